import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt


@pytest.mark.parametrize(
    ("mastered", "damage", "cp", "chance"), [(False, 720, 245, 10), (True, 900, 305, 14)]
)
@pytest.mark.parametrize("over", [0, 1])
def test_its_damage_cost_and_chance_to_suppress(mastered, damage, cp, chance, over):
    aiko = {"techniques": [technique("gutter_torrent") | {"mastered": mastered}]}
    table = dojo(aiko, dice={"*": {"chance": chance + over}}).play(Aiko="Gutter Torrent at Ren")
    assert (hurt(table), table.lost("Aiko", "cp")) == (damage, cp)
    assert any("AP to suppression" in each.text for each in table.events("pool")) == (not over)
