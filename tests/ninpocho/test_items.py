import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, faults, hurt, mod, times

BOMB = {"name": "Bomb", "type": "consumable", "damage": 200, "recovery": 3}


def test_an_item_takes_one_ap_rolls_ranged_and_runs_out():
    table = dojo({"items": [BOMB], "secondaries": {"ranged": 1}} | armed()).play(Aiko="use Bomb at Ren")
    assert (times(table), table.total("accuracy"), "3 weeks" in table.text()) == ([1], [16], True)
    with pytest.raises(Refusal, match="once a battle"):
        table.play(Aiko="use Bomb")


def test_an_item_in_recovery_is_refused_unless_another_shortens_it():
    sheet = {"items": [BOMB], "recovering": {"Bomb": 2}}
    with pytest.raises(Refusal, match="1 more week"):
        dojo(sheet).play(Aiko="use Bomb")
    kit = {"name": "Kit", "type": "passive", "shifts_recovery": {"Bomb": -1}}
    assert hurt(dojo(sheet | {"items": [BOMB, kit]}).play(Aiko="use Bomb")) == 200


def test_gear_works_until_it_is_destroyed():
    cloak = {"name": "Cloak", "type": "gear", "targetable": True, "effects": [mod("dodge", 2)]}
    assert dojo(ren={"items": [cloak]}).play(Aiko=["attack Ren's gear", "attack Ren"]).total("dodge") == [
        12,
        10,
    ]


def test_items_must_fit_the_stated_slots():
    sheet = {"items": [BOMB], "inventory_slots": 0}
    assert "inventory" in faults(dojo(sheet))
    assert "inventory" not in faults(dojo(sheet | {"class": {"bonuses": "+1 Miscellaneous Inventory slot"}}))
