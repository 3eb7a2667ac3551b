import pytest

from kumite import Refusal
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, jutsu

HOUND = "Aiko's Hound"
RANKS = pytest.mark.parametrize(
    ("mastered", "hp", "lower", "bite", "cp", "upkeep"),
    [(False, 2300, 3, 610, 820, 410), (True, 2875, 2, 760, 1020, 510)],
)


def called(mastered=False):
    hound = technique("furnace_hound") | {"mastered": mastered}
    aiko = {"rank": "B", "secondaries": {"ninjutsu": 9}, "techniques": [hound]}
    return dojo(aiko, Wave=jutsu(subtype="water", damage=500)).play(Aiko="Furnace Hound")


@RANKS
def test_the_hound_at_each_rank(mastered, hp, lower, bite, cp, upkeep):
    table = called(mastered).play(Aiko=["maintain Furnace Hound", "Hound: Bite at Ren x2"])
    assert (table.pool(HOUND, "hp"), hurt(table), table.lost("Aiko", "cp")) == (hp, 2 * bite, cp + upkeep)
    assert table.total("accuracy") == [15 + 9 - lower] * 2


def test_it_has_ap_for_two_bites():
    with pytest.raises(Refusal, match="gives 4"):
        called().play(Aiko=["maintain Furnace Hound", "Hound: Bite at Ren x3"])


def test_water_does_20_percent_more_to_it():
    table = called().play(Aiko="maintain Furnace Hound", Ren=[f"Wave at {HOUND}", f"Ember at {HOUND}"])
    assert hurt(table, HOUND) == 600 + 400
