import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

CUT = jutsu("taijutsu", subtype="slashing", damage=100, effects=[{"status": "bleeding"}])
SMASH = jutsu("taijutsu", subtype="bludgeoning", damage=400)


def savant(choice, weapon, **dice):
    entry = technique("arms_savant")["abilities"]["Arms Savant"]
    aiko = {"abilities": [{"name": "Arms Savant", **entry, "chosen": {"weapon": choice}}]} | armed(weapon)
    return dojo(aiko, {"max": {"hp": 10000}}, dice={"Aiko": dice}, Cut=CUT, Smash=SMASH)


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
