import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt


def thrown(special="", chance=100):
    sheet = {"rank": "B", "techniques": [technique("dune_javelin")]}
    return dojo(sheet, dice={"Aiko": {"chance": chance}}).play(Aiko=f"Dune Javelin {special}")


@pytest.mark.parametrize(
    ("special", "damage", "chance"),
    [("", 1950, 20), ("(aimed)", 1833, 20), ("(heavy)", 2067, 20), ("(two strikes)", 1950, 14)],
)
def test_it_can_be_reshaped(special, damage, chance):
    table = thrown(special)
    assert hurt(table) == damage
    assert f"{chance}% chance of suppression" in table.text()


def test_one_casting_suppresses_once():
    told = [len(thrown("(three strikes)", rolls).events()) for rolls in ([100] * 3, [1, 100, 100], [1] * 3)]
    assert told[0] < told[1] == told[2]
