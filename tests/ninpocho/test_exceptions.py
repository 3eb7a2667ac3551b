"""Exceptions to rules, as numbers that a plain modifier moves."""

import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod, times

HIDES = {"Aiko": {"check": 20}}


@pytest.mark.parametrize(("steps", "damage"), [(1, 300), (3, 400), (-1, 100), (-3, 0)])
def test_the_grade_of_a_half_hit_moves_from_either_side(steps, damage):
    for sheets in ((gifted(mod("hit_grade", steps)), None), (None, gifted(mod("hit_grade_taken", steps)))):
        assert hurt(dojo(*sheets, dice={"Aiko": {"attack": 5}}).play(Aiko="Ember")) == damage


@pytest.mark.parametrize(("steps", "face", "damage"), [(3, 3, 0), (-3, 7, 400)])
def test_a_miss_and_a_full_hit_keep_their_grade(steps, face, damage):
    table = dojo(gifted(mod("hit_grade", steps)), dice={"Aiko": {"attack": face}})
    assert hurt(table.play(Aiko="Ember")) == damage


def test_a_critical_bonus_adds_to_the_multiplier():
    table = dojo(gifted(mod("critical_bonus", 0.5)), dice={"Aiko": {"attack": 20}})
    assert hurt(table.play(Aiko="Ember")) == 1000


def test_a_critical_deals_no_less_than_a_plain_hit():
    table = dojo(ren=gifted(mod("critical_taken", -5)), dice={"Aiko": {"attack": 20}})
    assert hurt(table.play(Aiko="Ember")) == 400


def test_an_attack_can_keep_stealth():
    table = dojo(gifted(mod("keep_stealth", "100%", only="fire")), dice=HIDES).play(Aiko=["hide", "Ember"])

    assert "leaves stealth" not in table.text()
    assert "leaves stealth" in table.play(Aiko="Gust").text()


def test_stealth_survives_so_many_hits_a_round():
    table = dojo(gifted(mod("stealth_saves", 1))).play(Aiko="hide")
    table.play(Ren="Ember at Aiko").play(Ren="Ember at Aiko")
    assert hurt(table, "Aiko") == 800
    assert "leaves stealth" not in table.text()
    assert "leaves stealth" in table.play(Ren="Ember at Aiko x2").text()


def test_a_head_start_changes_timing_and_not_cost():
    table = dojo(gifted(mod("head_start", 1.5))).play(Aiko=["Ember", "Ember", "Ember"])
    assert (times(table), table.pool("Aiko", "ap")) == ([0, 0.5, 1.5], 7)


@pytest.mark.parametrize(("extra", "cost"), [("+50%", 125), ("+60", 130), (200, 150), ("-20%", 80)])
def test_only_what_a_special_action_adds_is_repriced(extra, cost):
    table = dojo(
        gifted(mod("special_cost", "-50%")), Art=jutsu(cp=100, damage=1, specials={"x": {"cp": extra}})
    )
    assert table.play(Aiko="Art (x)").lost("Aiko", "cp") == cost


def test_a_stance_past_its_limit_is_refused():
    with pytest.raises(Refusal, match="3 times at most"):
        dojo(gifted(mod("stance_steps", 1))).play(Aiko="defensive stance 4")


def test_a_plain_number_on_the_critical_multiplier_is_refused():
    with pytest.raises(Refusal, match="critical_bonus"):
        dojo(gifted(mod("critical_multiplier", 0.5)))
