"""Staying up after a knockout blow."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

SURVIVE = {"when": "I would be knocked out", "survive": 1, "uses": "1 per battle"}
HEAL = {"when": "my hp falls below 1", "heal": "1 - 100% of my hp", "uses": "1 per battle"}


@pytest.mark.parametrize("effect", [SURVIVE, HEAL])
def test_the_first_knockout_blow_leaves_one_hp_and_the_second_fells(effect):
    table = dojo({}, gifted(effect) | {"now": {"hp": 100}}).play(Aiko="Ember at Ren")
    assert (table["Ren"].pools["hp"].now, table["Ren"].out) == (1, False)
    assert table.play(Aiko="Ember at Ren")["Ren"].out


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl"])
def test_every_ruleset_plays_it(ruleset):
    grit = gifted(SURVIVE)
    table = Table(ruleset, {"Aiko": {}, "Ren": grit})
    fight, ren = table.fight, table["Ren"]
    gauge = fight.ruleset.gauges[0]
    pool = ren.pools[gauge.name]
    fight.hurt(ren, pool.max * 3, "a rockfall")
    assert (pool.now, ren.out) == (pool.max - 1 if gauge.counts_up else 1, False)
    fight.hurt(ren, 1, "a pebble")
    assert ren.out


def test_surviving_crosses_no_line_that_was_already_crossed():
    ren = gifted(SURVIVE, {"when": "my hp falls below 200", "damage": 7, "on": "attacker"})
    assert hurt(dojo({}, ren | {"now": {"hp": 100}}).play(Aiko="Ember at Ren"), "Aiko") == 0


def test_it_needs_its_trigger():
    with pytest.raises(Refusal, match="knockout blow"):
        dojo({}, gifted({"when": "I am hit", "survive": 1}))


def test_pierce_takes_points_off_damage_reduction():
    drill = jutsu(cp=100, damage=400, boosts=[mod("pierce", 10)])
    assert hurt(dojo({}, gifted(mod("damage_reduction", 40)), Drill=drill).play(Aiko="Drill at Ren")) == 280


def test_a_group_lends_its_trigger_to_survive():
    group = {"when": "I would be knocked out", "effects": [{"survive": 5}, {"damage": 7, "on": "attacker"}]}
    table = dojo(gifted(group) | {"now": {"hp": 100}}).play(Ren="Ember")
    assert (table.pool("Aiko", "hp"), table.lost("Ren", "hp")) == (5, 7)
