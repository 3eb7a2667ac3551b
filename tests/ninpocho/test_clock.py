import gc

import pytest

from kumite import Refusal
from kumite_ninpocho.engine.records import Attack, Cast
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod, times


@pytest.mark.parametrize(("rank", "ap"), [("E", 1), ("D", 1.5), ("C", 2), ("B", 2.5), ("A", 3), ("S", 3.5)])
def test_rank_sets_the_ap_and_taijutsu_is_a_quarter_less(rank, ap):
    table = dojo({"rank": "S"}, Nin=jutsu(rank=rank), Tai=jutsu("taijutsu", rank)).play(Aiko=["Nin", "Tai"])
    assert times(table) == [ap, 2 * ap - 0.25]


def test_one_ap_carries_over_and_speeds_the_clock():
    assert times(dojo().play().play(Aiko="Wheel")) == [1.82]


def test_neither_cost_nor_timing_falls_under_half_an_ap_without_initiative():
    assert times(dojo(gifted(mod("ap_cost", -0.75))).play(Aiko="Ember")) == [0.5]
    assert times(dojo(gifted(mod("ap_cost", -0.75), grants="initiative")).play(Aiko="Ember")) == [0.25]


@pytest.mark.parametrize(("most", "left"), [(10, 5), (12, 6), (8, 5)])
def test_effects_take_at_most_half_the_ap_and_leave_five(most, left):
    assert (
        dojo({"max": {"ap": most}}).play(moderator="modifier Aiko max_ap -9")["Aiko"].pools["ap"].max == left
    )


def test_actions_at_one_instant_all_happen():
    low = {"now": {"hp": 400}}
    assert dojo(low, low).play(Aiko="Ember", Ren="Ember").fight.state == "drawn"


def test_an_attack_goes_before_a_barrier_or_healing_of_its_instant():
    assert hurt(dojo().play(Aiko=["attack", "attack"], Ren="Wall")) == 180
    assert dojo(ren={"now": {"hp": 400}}).play(Aiko="Wheel", Ren="Knit").pool("Ren", "hp") == -120


def test_a_round_of_duration_is_ten_seconds():
    table = dojo(Hex=jutsu(effects=[mod("dodge", -1, lasts="1 round")])).play(Aiko="Hex")
    assert table.play(Aiko=["attack", "attack"]).total("dodge") == [9, 10]


def test_a_post_over_the_rounds_ap_is_refused():
    with pytest.raises(Refusal, match="cost 12 AP"):
        dojo().play(Aiko=["Wheel"] * 6)


def test_a_timed_call_lands_at_its_second():
    table = dojo().play(Aiko=["Ember", "Ember"], moderator="modifier Ren dodge 3 --at 1.5")
    assert table.total("dodge") == [10, 13]


def test_a_round_leaves_no_loop_of_records_for_the_garbage_collector():
    table = dojo()
    gc.collect()
    gc.disable()
    try:
        table.play(Aiko="Ember", Ren="attack Aiko")
        assert hurt(table)
        assert not [
            each for each in gc.get_objects() if type(each) in (Attack, Cast) and each.user is table["Aiko"]
        ]
    finally:
        gc.enable()
