import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

SHOT = "called shot Ren arms with Blade"
SMASH = jutsu("taijutsu", subtype="bludgeoning", damage=400)


def ringing(**dice):
    table = dojo(having("anvil_form") | armed("bludgeoning"), bo={}, dice={"Aiko": dice}, Smash=SMASH)
    return table.play(Aiko="enter Anvil Form (Ringing Blow)")


def criticals(table):
    return ["critical" in event.text for event in table.events("action") if "Smash" in event.text]


@pytest.mark.parametrize(("roll", "level"), [(26, 1), (27, 0)])
def test_a_called_shots_penalty_is_6_percent_more_likely(roll, level):
    assert ringing(chance=roll).play(Aiko=SHOT).level("Ren", "arms") == level


def test_after_a_called_shot_the_next_blow_on_that_person_is_critical_on_19():
    table = ringing(attack=19).play(
        Aiko=["Smash at Ren", SHOT, "Smash at Bo", "Smash at Ren", "Smash at Ren"]
    )
    assert criticals(table) == [False, False, True, False]


def test_a_miss_does_not_spend_it():
    table = ringing(attack=[19, 1, 19]).play(Aiko=[SHOT, "Smash at Ren", "Smash at Ren"])
    assert hurt(table) > 90 + 400


def test_it_pays_off_once_a_round():
    table = ringing(attack=19).play(Aiko=[SHOT, "Smash at Ren", SHOT, "Smash at Ren"])
    assert criticals(table) == [True, False]
    assert criticals(table.play(Aiko="Smash at Ren")) == [True]
