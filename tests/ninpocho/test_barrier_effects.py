"""A barrier that carries effects, or is weak to an element."""

import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

THORNS = [{"when": "I am attacked", "damage": 50, "on": "attacker"}, mod("damage_taken", "x2")]


def test_a_barrier_with_a_drawback_is_no_attack():
    shell = jutsu(cp=100, barrier={"hp": 600}, lasts="3 rounds", effects=THORNS)
    table = dojo(Shell=shell, dice={"Aiko": {"attack": 1}}).play(Aiko="Shell").play(Ren="Ember at Aiko")
    assert (hurt(table, "Aiko"), hurt(table)) == (0, 50)


@pytest.mark.parametrize("kept", [{"maintain": 50}, {"lasts": "5 rounds"}])
def test_its_effects_and_upkeep_end_when_it_breaks(kept):
    shell = jutsu(cp=100, barrier={"hp": 100}, effects=THORNS, **kept)
    table = dojo(Shell=shell).play(Aiko="Shell").play(Ren="Ember at Aiko")
    hers, his, cp = hurt(table, "Aiko"), hurt(table), table.lost("Aiko", "cp")
    table.play(Ren="Ember at Aiko")
    assert (hurt(table, "Aiko") - hers, hurt(table)) == (400, his)
    assert table.lost("Aiko", "cp") <= cp


@pytest.mark.parametrize(("attack", "breaks"), [("Ember", True), ("Gust", False)])
def test_it_takes_more_from_the_element_that_it_is_weak_to(attack, breaks):
    hedge = jutsu(cp=100, barrier={"hp": 400, "weak_to": {"fire": "100%"}})
    table = dojo(Hedge=hedge).play(Aiko="Hedge").play(Ren=f"{attack} at Aiko")
    assert bool(hurt(table, "Aiko")) is breaks


def test_to_hit_a_barrier_is_not_to_miss():
    table = dojo(ren=gifted({"when": "I miss", "damage": 7})).play(Aiko="Wall").play(Ren="Ember at Aiko")
    assert hurt(table) == 0


@pytest.mark.parametrize("kept", [{}, {"maintain": 50}, {"lasts": "5 rounds"}])
@pytest.mark.parametrize("barrier", [{"hp": 100}, {"hp": 300}, {"hp": 900, "single": True}])
def test_the_blow_that_ends_it_sets_off_its_effects_and_an_ability_once_each(barrier, kept):
    shell = jutsu(cp=100, barrier=barrier, effects=THORNS[:1], **kept)
    aiko = gifted({"when": "I am attacked", "damage": 7, "on": "attacker"})
    assert hurt(dojo(aiko, Shell=shell).play(Aiko="Shell").play(Ren="Ember at Aiko")) == 57


@pytest.mark.parametrize("kept", [{}, {"maintain": 50}])
def test_only_the_blow_that_breaks_it_sets_off_my_barrier_breaks(kept):
    shards = [{"when": "my barrier breaks", "if": "incoming is fire", "damage": 50, "on": "attacker"}]
    table = dojo(Shell=jutsu(cp=100, barrier={"hp": 500}, effects=shards, **kept)).play(Aiko="Shell")
    assert [hurt(table.play(Ren="Ember at Aiko")) for _ in range(3)] == [0, 50, 50]


@pytest.mark.parametrize("kept", [{}, {"maintain": 50}])
@pytest.mark.parametrize(("on", "bearer", "other"), [("attacker", "Ren", "Aiko"), ("self", "Aiko", "Ren")])
def test_what_its_breaking_leaves_outlasts_it(on, bearer, other, kept):
    dust = [mod("damage", "x2", when="my barrier breaks", on=on, lasts="3 rounds")]
    table = dojo(Shell=jutsu(cp=100, barrier={"hp": 300}, effects=dust, **kept))
    table.play(Aiko="Shell").play(Ren="Ember at Aiko").play(**{bearer: f"Ember at {other}"})
    assert hurt(table, other) == 800
