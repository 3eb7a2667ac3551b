import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, hurt, jutsu, mod, times

STRONG = {"Ren": {"check": 11}}


def rounds_held(table):
    return sum(table.play().level("Ren", "genjutsu") for _ in range(5))


@pytest.mark.parametrize(
    ("dice", "rounds"),
    [
        ({}, 5),
        (STRONG, 2),
        (STRONG | {"Aiko": {"attack": 20}}, 3),
        ({"Ren": {"check": 11, "defence": 15}}, 0),
    ],
)
def test_a_genjutsu_is_checked_once_its_free_rounds_are_over(dice, rounds):
    assert rounds_held(dojo(dice=dice).play(Aiko="Haze")) == rounds


def test_others_learn_only_that_a_genjutsu_was_used():
    text = dojo().play(Aiko="Haze").play(Aiko="Ember").text("Ren")
    assert ("uses a Genjutsu" in text, "Haze" in text) == (True, False)


@pytest.mark.parametrize(
    ("casts", "dice", "left"),
    [(1, {}, 1), (1, {"defence": 15}, 0), (2, {"chance": 25}, 0), (2, {"chance": 26}, 1)],
)
def test_cancel_needs_awareness_from_a_partial_hit_or_a_repeat(casts, dice, left):
    table = dojo(dice={"Ren": dice}).play(Aiko=["Haze"] * casts, Ren=["Wall", "Wall", "cancel"])
    assert table.level("Ren", "genjutsu") == left


def test_a_sense_holds_one_genjutsu_and_a_caster_frees_their_own():
    more = {
        name: jutsu("genjutsu", subtype=sense, effects=[mod("dodge", -1)])
        for name, sense in (("Blur", "visual"), ("Hum", "audial"))
    }
    assert dojo(**more).play(Aiko=["Haze", "Blur", "Hum", "attack"]).total("dodge") == [8]


@pytest.mark.parametrize(("check", "lost"), [(10, 500), (9, 0)])
def test_anothers_genjutsu_must_win_a_check_for_the_sense(check, lost):
    table = dojo(bo={}, dice={"Bo": {"check": check}}).play(Aiko="Haze at Ren").play(Bo="Sky at Ren")
    assert (hurt(table), table.level("Ren", "genjutsu")) == (lost, 0 if lost else 1)


def test_a_genjutsu_at_a_hidden_target_is_skipped_at_no_cost_with_its_combo():
    table = dojo().play(Ren="stealth").play(Aiko=["Sky", "combo Sky", "Wall"])
    assert (times(table), table.lost("Aiko", "cp")) == ([1.36], 200)


def test_nobody_casts_one_on_themselves():
    with pytest.raises(Refusal, match="oneself"):
        dojo().play(Aiko="Sky at me")


def test_a_victim_may_choose_not_to_resist():
    table = dojo(dice=STRONG).play(Aiko="Haze").play().play()
    assert table.play(Ren="don't resist").level("Ren", "genjutsu")


def test_one_in_place_goes_on_through_a_barrier_and_a_partial_hit_drains_its_share():
    table = dojo(dice={"Ren": {"defence": 15}}, Gnaw=jutsu("genjutsu", effects=[{"drain": 100}]))
    assert hurt(table.play(Aiko="Gnaw", Ren="Wall").play()) == 50
