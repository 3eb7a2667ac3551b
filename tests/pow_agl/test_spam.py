import pytest

from tests.pow_agl.ring import details, ring, stats


@pytest.mark.parametrize(("count", "each"), [(3, 20), (4, 17), (5, 14), (6, 11)])
def test_each_attack_past_the_third_takes_15_percent_off_all_of_them(count, each):
    table = ring(Ren=stats(20, 20)).play(Ren=["attack Aiko"] * count)
    assert details(table, "Aiko", "incoming") == [
        f"{number + 1}: Ren's attack, POW {each}, AGL {each}" for number in range(count)
    ]
    assert table.total("pow") == [each] * count


def test_spam_rounds_down_and_comes_after_a_restrains_bonus():
    table = ring(Ren=stats(20, 20)).play(Ren=["grab Aiko"] * 4)
    assert table.total("pow") == [21] * 4


def test_an_attack_that_is_skipped_is_no_spam():
    table = ring(Bo={"now": {"injury": 16}}).play(Aiko=["attack Ren"] * 3 + ["attack Bo"])
    assert table.total("pow", "Aiko") == [20] * 3


def test_the_count_starts_afresh_each_turn():
    table = ring(Ren=stats(99, 99)).play(Aiko=["attack Ren"] * 3).play(Aiko=["attack Ren"] * 3)
    assert table.total("pow", "Aiko") == [20] * 3
