import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

CUT = jutsu("taijutsu", subtype="slashing", damage=100, effects=[{"status": "bleeding"}])
SMASH = jutsu("taijutsu", subtype="bludgeoning", damage=400)
FLURRY = SMASH | {"damage": 100, "hits": 2}


def savant(choice, weapon, **dice):
    entry = technique("arms_savant")["abilities"]["Arms Savant"]
    aiko = {"abilities": [{"name": "Arms Savant", **entry, "chosen": {"weapon": choice}}]} | armed(weapon)
    return dojo(aiko, {"max": {"hp": 10000}}, dice={"Aiko": dice}, Cut=CUT, Smash=SMASH, Flurry=FLURRY)


@pytest.mark.parametrize(
    ("choice", "cuts", "bled"),
    [("Slashing", 1, 108), ("Slashing", 2, 232), ("Slashing", 7, 700), ("Bludgeoning", 2, 200)],
)
def test_each_bleeding_rank_makes_bleeding_8_percent_worse_up_to_40(choice, cuts, bled):
    table = savant(choice, "slashing").play(Aiko=f"Cut at Ren x{cuts}").play()
    assert hurt(table) == cuts * 100 + bled


@pytest.mark.parametrize(("choice", "carried"), [("Bludgeoning", 120), ("Slashing", 0)])
def test_30_percent_of_a_missed_blow_goes_onto_the_next_that_lands(choice, carried):
    table = savant(choice, "bludgeoning", attack=[1, 15, 15]).play(Aiko="Smash at Ren x3")
    assert hurt(table) == 800 + carried


def test_another_kind_of_attack_neither_gets_nor_spends_it():
    table = savant("Bludgeoning", "bludgeoning", attack=[1, 15, 15])
    assert hurt(table.play(Aiko=["Smash at Ren", "Ember at Ren", "Smash at Ren"])) == 800 + 120


def test_each_missed_hit_of_a_flurry_carries_its_own_share():
    table = savant("Bludgeoning", "bludgeoning", attack=[1, 1, 15])
    assert hurt(table.play(Aiko=["Flurry at Ren", "Smash at Ren"])) == 400 + 2 * 30
