import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo

WEAPONS = [{"name": name, "type": "slashing", "equipped": True} for name in ("Blade", "Knife")]


def splintered():
    table = dojo(having("smiths_resin") | {"weapons": WEAPONS})
    return table.play(moderator="status Aiko weapon 3")


def test_it_takes_a_rank_off_a_weapon():
    assert splintered().play(Aiko="Smith's Resin").level("Aiko", "weapon") == 2


def test_it_takes_two_off_a_named_weapon():
    assert splintered().play(Aiko="Smith's Resin (named weapon)").level("Aiko", "weapon") == 1


def test_it_mends_one_weapon_only():
    table = splintered().rig({"Ren": {"attack": 19, "chance": 1}}).play(Ren="called shot Aiko weapon: Knife")
    table.play(Aiko="Smith's Resin")
    assert {each.weapon: each.level for each in table["Aiko"].statuses if each.name == "weapon"} == {
        "Blade": 2,
        "Knife": 1,
    }


def test_it_has_three_uses():
    table = splintered().play(Aiko="Smith's Resin x3")
    assert table.level("Aiko", "weapon") == 0
    with pytest.raises(Refusal, match="3 times a battle"):
        table.play(Aiko="Smith's Resin")
