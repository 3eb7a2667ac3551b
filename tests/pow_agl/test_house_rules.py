from types import ModuleType

import pytest

from kumite.testing import Table
from tests.pow_agl.ring import ring

MECHANICS = [each.name for each in Table("pow_agl").rules.mechanics if each.name.startswith("pow_agl.")]


def rule(source):
    module = ModuleType("rule")
    exec(f"from kumite import *\n{source}", vars(module))
    return module


def without(mechanic):
    return [rule(f"REPLACES = '{mechanic}'")]


@pytest.mark.parametrize("mechanic", MECHANICS)
def test_a_fight_still_plays_with_any_mechanic_switched_off(mechanic):
    table = ring(house_rules=without(mechanic), Aiko={"at": [0, 0]}, Ren={"at": [9, 0]}).finish(2)
    assert table.fight.over or table.fight.round == 3


def test_switching_a_mechanic_off_removes_just_its_rule():
    spammed = ring(house_rules=without("pow_agl.spam")).play(Ren=["attack Aiko"] * 4)
    assert spammed.total("pow") == [10] * 4
    bear = {"Bear": {"kind": "buff", "chakra": 5, "pow": 7, "tree": "body"}}
    stacked = ring(bear, house_rules=without("pow_agl.trees")).play(Ren=["Ox", "Bear", "attack Aiko"])
    assert stacked.total("pow") == [22]
    far = ring(house_rules=without("pow_agl.ranges"), Aiko={"at": [0, 0]}, Ren={"at": [99, 0]})
    assert far.play(Aiko="attack Ren").pool("Ren", "injury") == 2


def test_a_house_rule_can_change_the_tier_table_alone():
    table = ring(house_rules=[rule("@hook\ndef tier_of(leftover):\n    return 1 if leftover < 30 else 5")])
    assert table.play(Aiko="attack Ren", Ren="take").pool("Ren", "injury") == 1
