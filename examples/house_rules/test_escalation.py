from pathlib import Path

import pytest

from kumite.testing import Table

RULE = Path(__file__).with_name("escalation.py")
DICE = {"Aiko": {"attack": 18, "damage": 1}, "Ren": {"defence": 1}}


def damage_in_round_three(ruleset, **rules):
    table = Table(ruleset, dice=DICE, **rules).play().play()
    return table.play(Aiko="attack Ren", Ren="take" if ruleset == "pow_agl" else "pass").total("damage")[0]


@pytest.mark.parametrize("ruleset", ["d20_rp", "ninpocho", "pow_agl"])
def test_each_late_round_adds_its_percent(ruleset):
    plain = damage_in_round_three(ruleset)
    rulings = {"escalates_from": 2, "escalates_by": "50%"}
    assert damage_in_round_three(ruleset, house_rules=[RULE], rulings=rulings) == 2 * plain > 0
    assert damage_in_round_three(ruleset, house_rules=[RULE]) == plain
