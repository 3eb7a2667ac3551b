import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, times


def slowed(mastered=False):
    aiko = {"rank": "B", "techniques": [technique("treacle_hour") | {"mastered": mastered}]}
    return dojo(aiko).play(Aiko="Treacle Hour at Ren", Ren="rest 10")


@pytest.mark.parametrize(("mastered", "damage", "cp"), [(False, 430, 460 + 230), (True, 540, 580 + 290)])
def test_its_damage_and_cost_for_a_round(mastered, damage, cp):
    table = slowed(mastered).play()
    assert (hurt(table), table.lost("Aiko", "cp")) == (damage, cp)


@pytest.mark.parametrize(("mastered", "second"), [(False, 1.25), (True, 1.5)])
def test_the_victims_jutsu_are_slower_and_cost_no_more(mastered, second):
    table = slowed(mastered).play(Ren="Ember at Aiko")
    assert (times(table, "Ren"), table.pool("Ren", "ap")) == ([second], 9)


def test_it_lasts_20_seconds_at_most():
    table = slowed().play().play().play().play()
    assert hurt(table) == 2 * 430


@pytest.mark.parametrize("mastered", [False, True])
@pytest.mark.parametrize(("round_", "rest", "works"), [(4, 1, False), (5, 5, False), (6, 4, True)])
def test_the_victim_is_safe_for_30_seconds_after_it_runs_out(mastered, round_, rest, works):
    table = slowed(mastered)
    for _ in range(round_ - 2):
        table.play()
    before = table.lost("Aiko", "cp")
    assert (table.play(Aiko=[f"rest {rest}", "Treacle Hour at Ren"]).lost("Aiko", "cp") > before) == works


def test_dropping_it_makes_only_that_victim_safe():
    aiko = {"rank": "B", "techniques": [technique("treacle_hour")]}
    table = dojo(aiko, None, {}).play(Aiko="Treacle Hour at Ren", Ren="rest 10")
    table.play(Aiko="drop Treacle Hour")
    before = table.lost("Aiko", "cp")
    assert table.play(Aiko="Treacle Hour at Ren").lost("Aiko", "cp") == before
    assert table.play(Aiko="Treacle Hour at Bo").lost("Aiko", "cp") == before + 460


@pytest.mark.parametrize(
    ("mastered", "faces", "extra"),
    [(False, [20, 21, 21], 0.25), (True, [28, 27, 28], 0.25), (False, [21] * 3, 0), (False, [1] * 3, 0.5)],
)
def test_each_jutsu_may_really_cost_more_twice_a_round_at_most(mastered, faces, extra):
    table = slowed(mastered).rig({"Aiko": {"chance": faces}}).play(Ren="Ember at Aiko x3")
    assert table.pool("Ren", "ap") == 7 - extra


def test_a_basic_strike_never_costs_more():
    plain, unlucky = (slowed().rig({"Aiko": {"chance": face}}).play(Ren="attack Aiko") for face in (100, 1))
    assert unlucky.pool("Ren", "ap") == plain.pool("Ren", "ap")


def test_the_limit_is_the_victims_whomever_they_aim_at():
    aiko = {"rank": "B", "techniques": [technique("treacle_hour")]}
    table = dojo(aiko, None, {}).play(Aiko="Treacle Hour at Ren", Ren="rest 10").rig({"Aiko": {"chance": 1}})
    assert table.play(Ren=["Ember at Aiko x2", "Ember at Bo x2"]).pool("Ren", "ap") == 5.5
