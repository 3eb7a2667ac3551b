import random
from collections import Counter

import pytest

from kumite_app.simulate.noise import paired, wilson


@pytest.mark.parametrize(
    ("wins", "fights", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(wins, fights, interval):
    assert wilson(wins, fights) == pytest.approx(interval, abs=1e-4)


def test_the_paired_test_of_wins_is_mcnemars():
    # Chi squared is (|25 - 10| - 1)^2 / 35 = 5.6, and its tail with one degree of freedom is 0.01796.
    shift = paired({1: 25, -1: 10, 0: 965})
    assert (shift.difference, shift.beyond_noise) == (0.015, True)
    assert shift.p_value == pytest.approx(0.01796, abs=1e-5)


@pytest.mark.parametrize("size", [1, 7])
def test_five_pairs_that_all_lean_one_way_are_too_few_and_six_are_enough(size):
    # By chance, n pairs agree 2 times in 2^n: 6.3% for five, and 3.1% for six.
    assert [paired({size: pairs, 0: 100}).beyond_noise for pairs in (0, 5, 6)] == [False, False, True]


def test_a_rule_that_only_reshuffles_is_taken_for_real_about_one_time_in_twenty():
    coin = random.Random(1)
    alarms = sum(paired(Counter(coin.choices([-1, 0, 1], k=300))).beyond_noise for _ in range(1000))
    assert 20 < alarms < 65
