import pytest

from tests.ninpocho.dojo import armed, dojo, jutsu, mod, times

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


@pytest.mark.parametrize("status", ["bleeding", "suppression", "arms"])
@pytest.mark.parametrize(
    ("aiko", "ren", "post", "odds"),
    [
        ({}, {"armor": "heavy"}, "Cut", 30),
        ({"armor": "no armor"}, {}, "Cut", 45),
        ({"class": {"hp": 45, "cp": 45, "bonuses": ["+5% Secondary Effect Chance"]}}, {}, "Cut", 45),
        ({"affinities": {"fire": "minor"}}, {"armor": "heavy"}, "Cut (debilitate)", 45),
        ({"affinities": {"fire": "minor"}}, {}, "Cut (debilitate)", 50),
    ],
)
def test_a_wound_that_a_technique_lists_is_a_secondary_effect(status, aiko, ren, post, odds):
    cut = jutsu(subtype="fire", effects=[{"status": status, "chance": 40}])
    assert f"{odds}% chance" in dojo(aiko, ren, Cut=cut).play(Aiko=post).text()


def test_a_weapons_chance_is_beyond_armors_reach():
    assert "10% chance" in dojo(armed(effect="bleeding"), {"armor": "heavy"}).play(Aiko="attack").text()


def test_armor_moves_a_chance_that_comes_after_a_check():
    trip = jutsu(effects=[{"check": "ninjutsu", "effects": [{"status": "stunned", "chance": 30}]}])
    assert "20% chance of being stunned" in dojo(ren={"armor": "heavy"}, Trip=trip).play(Aiko="Trip").text()
