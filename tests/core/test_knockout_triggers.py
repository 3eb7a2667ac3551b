"""`I knock someone out` and `an ally is knocked out`."""

import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu


@pytest.mark.parametrize(("hp", "stung"), [(100, 7), (1000, 0)])
def test_the_victor_and_the_ally_hear_of_a_knockout(hp, stung):
    aiko = gifted({"when": "I knock someone out", "damage": 7})
    bo = gifted({"when": "an ally is knocked out", "damage": 7}) | {"team": "Reds"}
    table = dojo(aiko, {"now": {"hp": hp}, "team": "Reds"}, bo).play(Aiko="Ember at Ren")
    assert (hurt(table, "Aiko"), hurt(table, "Bo")) == (stung, stung)


def test_on_an_attack_it_means_that_attack():
    reap = jutsu(cp=100, damage=400, effects=[{"when": "I knock someone out", "damage": 7, "on": "self"}])
    assert hurt(dojo({}, {"now": {"hp": 100}}, {}, Reap=reap).play(Aiko="Reap at Ren"), "Aiko") == 7
