from pathlib import Path

import pytest

from kumite.testing import Table

RULE = Path(__file__).with_name("no_partial_hits.py")


def damage(attack, *house_rules):
    """The two are evenly matched, and Ren always rolls 10."""
    dice = {"Aiko": {"attack": attack}, "*": {"defence": 10, "chance": 100}}
    return Table("ninpocho", house_rules=house_rules, dice=dice).play(Aiko="attack Ren").lost("Ren", "hp")


@pytest.mark.parametrize(("attack", "hits"), [(9, False), (10, True), (11, True)])
def test_a_partial_hit_becomes_a_miss_or_a_full_one(attack, hits):
    full = damage(15)
    assert 0 < damage(attack) < full
    assert damage(attack, RULE) == (full if hits else 0)
