from collections import Counter

import pytest

from kumite import Refusal
from kumite.engine.dice import Dice
from kumite.sheets.given_dice import GivenDice


def test_one_pairs_dice_do_not_reshuffle_anothers():
    quiet, busy = Dice("seed"), Dice("seed")
    for _ in range(5):
        busy.face("Bo", "attack", 20, "Cy")
        busy.face("Aiko", "damage", 8, "Ren")
    assert [quiet.face("Aiko", "attack", 20, "Ren") for _ in range(9)] == [
        busy.face("Aiko", "attack", 20, "Ren") for _ in range(9)
    ]


def test_a_d20_is_fair():
    dice = Dice("fair")
    counts = Counter(dice.face("Aiko", "attack", 20) for _ in range(20_000))
    assert sorted(counts) == list(range(1, 21))
    # Chi-squared with 19 degrees of freedom passes 43.8 once in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 43.8


def test_each_round_and_seed_has_its_own_dice():
    def faces(seed, number):
        dice = Dice(seed)
        dice.begin_round(number)
        return tuple(dice.face("Aiko", "attack", 20) for _ in range(10))

    assert len({faces("a", 1), faces("a", 2), faces("b", 1), faces("a", 1)}) == 3


def test_given_faces_are_used_in_order_until_they_run_out():
    dice = GivenDice("seed", {"Aiko": {"attack": [3, 9], "damage": 4}})
    assert [dice.face("Aiko", "attack", 20) for _ in range(2)] == [3, 9]
    assert [dice.face("Aiko", "damage", 8) for _ in range(2)] == [4, 4]
    with pytest.raises(Refusal, match="ran out after 2"):
        dice.face("Aiko", "attack", 20)


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(Refusal, match="d8, which has no face 9"):
        GivenDice("seed", {"Aiko": {"damage": 9}}).face("Aiko", "damage", 8)
