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


@pytest.mark.parametrize(("check", "kept"), [(10, 0), (9, 1)])
def test_anothers_genjutsu_must_win_a_check_for_the_sense(check, kept):
    table = dojo(bo={}, dice={"Bo": {"check": check}}).play(Aiko="Haze at Ren").play(Bo="Sky at Ren")
    assert (hurt(table), table.level("Ren", "genjutsu")) == (500, kept)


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


@pytest.mark.parametrize(("second", "check"), [("Aiko", 10), ("Bo", 9), ("Bo", 10)])
def test_the_record_does_not_show_that_two_genjutsu_share_a_sense(second, check):
    def seen(sense):
        blur = jutsu("genjutsu", subtype=sense, damage=100, maintain=10, effects=[mod("accuracy", -1)])
        table = dojo(bo={}, dice={"Bo": {"check": check}}, Blur=blur).play(Aiko="Haze at Ren")
        return table.play({second: "Blur at Ren"}).events(viewer="Ren")

    assert seen("visual") == seen("audial")


def test_a_genjutsu_whose_target_hides_meanwhile_loses_no_more_time():
    table = dojo(Slow=jutsu("genjutsu", "C", damage=1)).play(Aiko=["Slow", "Ember"], Ren="stealth")
    assert times(table) == [2]


def test_a_cancel_that_ends_nothing_says_so_to_its_user():
    assert "nothing ends" in dojo().play(Ren="cancel").text("Ren")


def test_a_senjutsu_of_a_sense_takes_that_senses_slot_and_moves():
    sage = jutsu("senjutsu", subtype="visual", effects=[mod("dodge", -1)])
    table = dojo({"senses": {"visual": "knowledge"}}, Sage=sage).play(
        Aiko=["Haze", "Sage (overload)", "attack"]
    )
    assert table.total("dodge") == [5 + 5 - 2]


def test_a_genjutsu_that_is_resisted_takes_no_ap_from_the_round_that_starts():
    table = dojo(dice=STRONG, Lull=jutsu("genjutsu", maintain=0, effects=[mod("ap", -2)])).play(Aiko="Lull")
    rounds = [(table.play().level("Ren", "genjutsu"), table["Ren"].pools["ap"].max) for _ in range(3)]
    assert rounds == [(1, 10 + 1 - 2), (1, 10 + 1 - 2), (0, 10 + 1)]
