import pytest

from tests.ninpocho.dojo import dojo, faults, gifted, hurt, mod


def some(count, **fields):
    return [{"name": f"Knack {n} {fields}", **fields} for n in range(count)]


@pytest.mark.parametrize(("rank", "slots"), [("E", 3), ("D", 5), ("C", 7), ("B", 9), ("A", 11), ("S", 11)])
def test_a_rank_has_so_many_slots_and_free_abilities_take_none(rank, slots):
    free = [{"name": "Shinobi 101"}, *some(1, free=True), *some(1, source="bloodline")]
    assert faults(dojo({"rank": rank, "abilities": some(slots) + free})) == ""
    assert "slots" in faults(dojo({"rank": rank, "abilities": some(slots + 1)}))


def test_a_kinjutsu_takes_three_slots():
    assert "take 8 slots" in faults(dojo({"abilities": some(5) + some(2, source="kinjutsu")}))


def test_the_first_branch_ability_is_free():
    assert faults(dojo({"branch": "anbu", "abilities": some(8, branch="anbu")})) == ""


@pytest.mark.parametrize(
    ("sheet", "damage"),
    [
        ({"branch": "main", "forced_out_days": 14}, 440),
        ({"branch": "main", "forced_out_days": 15}, 400),
        ({"branch": "anbu"}, 400),
    ],
)
def test_a_branch_ability_needs_its_branch(sheet, damage):
    assert hurt(dojo(sheet | gifted(mod("damage", "10%"), branch="main")).play(Aiko="Ember")) == damage


def test_a_class_bonus_gives_one_more_slot():
    assert "slots" not in faults(dojo({"abilities": some(8), "class": {"bonuses": "+1 Ability Slot"}}))


def test_a_fighter_has_one_shinobi_101():
    assert "has one" in faults(dojo({"abilities": some(2, grants="shinobi 101")}))
