import pytest

from tests.ninpocho.dojo import dojo, jutsu, mod, times

HEX = jutsu(effects=[mod("dodge", -1, chance=30)])


@pytest.mark.parametrize(
    ("aiko", "ren", "odds"),
    [({}, {"armor": "light"}, 25), ({}, {"armor": "Heavy Armor"}, 20), ({"armor": "no armor"}, {}, 35)],
)
def test_armor_changes_the_chance_of_secondary_effects(aiko, ren, odds):
    assert f"{odds}% chance" in dojo(aiko, ren, Hex=HEX).play(Aiko="Hex").text()


def test_light_armor_turns_a_graze_into_a_miss():
    assert dojo(ren={"armor": "light"}, dice={"Ren": {"defence": [15, 14]}}).play(Aiko=["Ember"] * 2).total(
        "damage"
    ) == [200]


def test_heavy_armor_gives_hp_and_reduction_for_chakra():
    table = dojo(ren={"armor": "heavy"}).play(Aiko="Wheel", Ren="Ember")
    assert (table.pool("Ren", "hp"), table.lost("Ren", "cp")) == (3650, 115)


def test_no_armor_is_faster_and_no_cheaper():
    table = dojo({"armor": "no armor"}).play(Aiko=["Ember", "attack"])
    assert (times(table), table.pool("Aiko", "ap")) == ([0.75, 1.25], 8.25)
