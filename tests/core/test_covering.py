import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def pair(ren=None, bo=None, **cover):
    """Bo is on Ren's side."""
    shield = jutsu(cp=10, reflexive="ends" in cover, effects=[cover])
    return dojo(
        {}, ren, {"team": "Ren"} | (bo or {}), Shield=shield, Spit=jutsu(cp=1, effects=[{"damage": 9}])
    )


def test_a_share_of_what_the_allys_defences_leave_goes_to_the_user():
    table = pair(gifted(mod("dr", "50%")), cover="25%", lasts="2 rounds").play(Bo="Shield at Ren")
    table.play(Aiko="Ember at Ren")
    assert (hurt(table), hurt(table, "Bo")) == (150, 50)


def test_a_conditional_takes_one_attack_for_an_ally():
    table = pair(cover="100%", ends="I am attacked")
    table.play(Aiko=["Ember at Ren", "Gust at Ren"], Bo="if Ren is targeted, then Shield at Ren")
    assert (hurt(table), hurt(table, "Bo")) == (300, 400)


def test_two_who_cover_each_other_pass_it_on_once():
    table = pair(cover="100%", lasts="2 rounds").play(Bo="Shield at Ren", Ren="Shield at Bo")
    table.play(Aiko="Ember at Ren")
    assert (hurt(table), hurt(table, "Bo")) == (0, 400)


def test_the_fallen_cover_nobody():
    table = pair(bo={"now": {"hp": 100}}, cover="100%", lasts="2 rounds").play(Bo="Shield at Ren")
    assert hurt(table.play(Aiko=["Ember at Ren", "Gust at Ren"])) == 300


def test_passive_and_cp_damage_stay_with_the_ally():
    table = pair(cover="100%", lasts="3 rounds").play(Bo="Shield at Ren", moderator="status Ren bleeding")
    assert (hurt(table.play(Aiko=["Sap at Ren", "Spit at Ren"])), hurt(table, "Bo")) == (82 + 9, 0)


def test_covering_oneself_is_refused_or_told():
    with pytest.raises(Refusal, match="Nobody can cover themselves"):
        pair(cover="50%", on="self")
    assert "covers nobody" in pair(cover="50%", lasts="1 round").play(Bo="Shield").text()


@pytest.mark.parametrize(("ruleset", "pool"), [("d20_rp", "hp"), ("pow_agl", "injury")])
def test_an_ability_covers_its_side_in_the_other_rulesets(ruleset, pool):
    sheets = {
        "Aiko": gifted({"when": "a round starts", "on": "all allies", "cover": "25%", "lasts": "1 round"}),
        "Bo": {"team": "Aiko"},
        "Ren": gifted({"when": "a round starts", "on": "all enemies", "damage": 4}),
    }
    table = Table(ruleset, sheets)
    before = {name: table.pool(name, pool) for name in ("Aiko", "Bo")}
    table.play()
    assert [abs(table.pool(name, pool) - was) for name, was in before.items()] == [5, 3]
