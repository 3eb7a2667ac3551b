import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt


@pytest.mark.parametrize(("special", "undertow"), [("", True), ("(elver swarm)", False)])
def test_the_swarm_keeps_the_damage_and_gives_up_undertow(special, undertow):
    table = dojo({"rank": "A", "techniques": [technique("river_kings_coil")]}, {"max": {"hp": 9000}})
    table.play(Aiko=f"River King's Coil {special}")
    assert (hurt(table), "35% chance of Undertow" in table.text()) == (4350, undertow)
