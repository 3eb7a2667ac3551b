import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, mod


def blazing(**keys):
    return dojo(gifted(mod("damage", "25%"), **{"mode": True} | keys))


def test_a_mode_holds_from_entering_to_leaving():
    assert hurt(blazing().play(Aiko=["Ember", "enter Gift", "Ember", "leave Gift", "Ember"])) == 1300


def test_each_entering_goes_a_stage_higher_and_pays_that_stages_cost():
    table = blazing(stages=3, cost={"cp": [10, 20, 40], "hp": "1%", "ap": 2}).play(Aiko="enter Gift x2")
    assert table.level("Aiko", "Gift") == 2
    assert [table.lost("Aiko", "cp"), table.lost("Aiko", "hp"), table.pool("Aiko", "ap")] == [30, 82, 6]
    assert table.play(Aiko="enter Gift stage 1").level("Aiko", "Gift") == 1
    with pytest.raises(Refusal, match="stages from 1 to 3"):
        table.play(Aiko="enter Gift 4")


def test_upkeep_is_paid_from_the_next_round_until_it_cannot_be():
    table = blazing(stages=2, upkeep={"cp": [1, 3000]}).play(Aiko="enter Gift 2")
    assert table.lost("Aiko", "cp") == 0
    assert table.play().lost("Aiko", "cp") == 3000
    assert (table.play().lost("Aiko", "cp"), table.level("Aiko", "Gift")) == (3000, 0)


def test_upkeep_never_takes_the_last_hp():
    table = blazing(upkeep={"hp": "50%"}).play(Aiko="enter Gift").play().play()
    assert (table.pool("Aiko", "hp"), table.level("Aiko", "Gift")) == (2050, 0)


def test_a_mode_may_end_by_itself():
    assert hurt(blazing(lasts="2 seconds").play(Aiko=["enter Gift", "Ember", "Ember"])) == 900


def test_one_of_a_group_holds_at_a_time():
    modes = [{"name": name, "mode": mode} for name, mode in (("A", "form"), ("B", "Form"), ("C", True))]
    table = dojo({"abilities": modes}).play(Aiko=["enter C", "enter A", "enter B"])
    assert [table.level("Aiko", name) for name in "ABC"] == [0, 1, 1]


def test_a_mode_entered_in_stealth_is_hidden():
    table = blazing(upkeep={"cp": 10}).play(Aiko=["hide", "enter Gift"]).play()
    assert "Gift" in table.text("Aiko")
    assert "Gift" not in table.text("Ren")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"mode": False, "stages": 2}, "mode: true"),
        ({"stages": 3, "upkeep": {"cp": [1, 2]}}, "one for each stage"),
        ({"upkeep": {"mana": 1}}, "mana"),
        ({"upkeep": {"cp": -1}}, "0 or more"),
    ],
)
def test_a_mistake_is_refused(keys, cause):
    with pytest.raises(Refusal, match=cause):
        blazing(**keys)
