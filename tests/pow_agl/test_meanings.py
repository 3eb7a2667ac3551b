"""A line does what its words say, and a technique does all that it lists."""

import pytest

from kumite.engine.dice import Dice
from kumite.saving import restore, save
from tests.pow_agl.ring import ring

HEX = {"Hex": {"kind": "buff", "chakra": 1, "pow": -15, "effects": [{"status": "injury", "level": 1}]}}
BRACE = {"kind": "buff", "chakra": 1, "pow": 10, "lasts": "1 round"}


def test_a_technique_that_only_hides_its_user_attacks_nobody():
    mist = {"kind": "ninjutsu", "chakra": 1, "effects": [{"status": "stealth", "on": "self"}]}
    table = ring({"Mist": mist}).play(Aiko="Mist")
    assert (table.pool("Ren", "injury"), table.level("Aiko", "stealth")) == (0, 1)


@pytest.mark.parametrize("answer", ["block", "dodge Hex", []])
def test_a_buff_on_an_enemy_can_be_answered(answer):
    table = ring(HEX).play(Ren="Hex at Aiko").play(Aiko=answer)
    assert (table.pool("Aiko", "injury"), table.level("Aiko", "buff")) == (0, 0)


def test_a_buff_that_gets_through_takes_hold_and_leaves_no_injury_of_its_own():
    table = ring(HEX).play(Aiko="Hex at Ren", Ren="block")
    assert table.pool("Ren", "injury") == 1
    assert "Hex takes hold of Ren (-15 POW)" in table.text()


@pytest.mark.parametrize("answer", ["block with Mist", "dodge with Mist"])
def test_an_answer_that_falls_short_still_has_its_effects(answer):
    mist = {"kind": "ninjutsu", "chakra": 1, "effects": [{"status": "stealth", "on": "self"}]}
    assert ring({"Mist": mist}).play(Aiko="attack Ren", Ren=answer).level("Ren", "stealth") == 1


def test_a_weapon_style_ends_when_the_weapon_drops():
    style = {"Edge": {"kind": "buff", "chakra": 1, "pow": 5, "weapon": True}}
    table = ring(style, Aiko={"weapon": "Sword"}, Ren={"weapon": "Axe"}).play(Aiko="Edge")
    assert table.play(moderator="status Aiko disarmed", Aiko="attack Ren").total("pow", "Aiko") == [20]


@pytest.mark.parametrize(("lasts", "injuries"), [("1 round", [0, 2]), ("1d4 rounds", [0, 0, 2])])
def test_a_buff_for_some_rounds_helps_that_many_turns_of_answers(lasts, injuries):
    table = ring({"Brace": BRACE | {"lasts": lasts}}, dice={"*": {"duration": 2}}).play(Ren="Brace")
    assert [table.play(Aiko="attack Ren", Ren="block").pool("Ren", "injury") for _ in injuries] == injuries


def test_a_call_for_a_round_meets_each_turn_once():
    table = ring().play(moderator="modifier Aiko pow 1 for 1 round --before Ren")
    assert [table.play(Aiko="attack Ren").total("pow", "Aiko") for _ in range(2)] == [[21], [20]]


def test_a_stored_fight_that_states_no_basic_cost_was_begun_at_one():
    table = ring()
    saved = save(table.fight)
    assert restore(table.rules, saved, Dice("")).rulings.basic_cost == 5
    assert restore(table.rules, saved | {"rulings": {}}, Dice("")).rulings.basic_cost == 1


def test_a_stored_duration_that_ends_as_a_place_comes_round_still_ends():
    table = ring({"Brace": BRACE}).play(Ren="Brace")
    saved = save(table.fight)
    dict(saved["statuses"])["buff"]["until"] = ["round_place", 1, "Ren"]
    del dict(saved["statuses"])["clock"]["ended"]
    fight = restore(table.rules, saved, Dice(""))
    fight.step({})
    assert "buff" not in [status.name for status in fight.fighters["Ren"].statuses]
