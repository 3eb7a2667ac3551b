import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, jutsu, mod

HEXES = {f"Hex {n}": jutsu(ap=0.5, effects=[mod("stealth", -1, lasts="9 rounds")]) for n in "ABCDE"}


def hexed(victim="Ren", dice=None):
    rinse = technique("clearwater_rinse") | {"mastered": True}
    medic = {"team": "Leaf", "techniques": [rinse]} | gifted(mod("healing", "40%"))
    table = dojo(medic, {"team": "Leaf", "techniques": [rinse]}, {}, **HEXES)
    return table.play(Bo=[f"{name} at {victim}" for name in HEXES]).rig(dice or {})


def left(table, name="Ren"):
    return "".join(n for n in "ABCDE" if table.level(name, f"Hex {n}"))


@pytest.mark.parametrize(
    ("dice", "kept"), [({"chance": 11}, "ABC"), ({"chance": 10}, "AB"), ({"attack": 20}, "A")]
)
def test_the_newest_go_with_more_for_the_medical_buff_or_a_critical(dice, kept):
    assert left(hexed(dice={"Aiko": dice}).play(Aiko="Clearwater Rinse at Ren")) == kept


def test_on_their_own_body_a_master_has_only_rank_1():
    assert left(hexed("Aiko", {"Aiko": {"chance": 1}}).play(Aiko="Clearwater Rinse at Aiko"), "Aiko") == "ABC"


def test_nobody_is_rinsed_twice_in_a_round_even_by_two_medics():
    table = hexed().play(Aiko="Clearwater Rinse at Ren", Ren=["attack Bo", "Clearwater Rinse at Ren"])
    assert left(table) == "ABC"
    assert left(table.play(Aiko="Clearwater Rinse at Ren")) == "A"
