"""Conditions and triggers that look back at who did what."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def bonus(condition):
    return gifted(mod("damage", "25%", **{"if": condition}))


@pytest.mark.parametrize(
    ("condition", "ren", "bo"),
    [("target is my last target", 400 + 500, 400), ("target is not my last target", 400 + 400, 500)],
)
def test_the_last_target_is_that_of_the_attack_before(condition, ren, bo):
    table = (
        dojo(bonus(condition), {}, {}).play(Aiko="Ember at Ren").play(Aiko=["Ember at Ren", "Ember at Bo"])
    )
    assert (hurt(table), hurt(table, "Bo")) == (ren, bo)


def test_a_technique_may_need_the_same_target():
    chase = jutsu(cp=10, damage=100, **{"if": "target is my last target"})
    table = dojo({}, {}, {}, Chase=chase).play(Aiko=["Ember at Ren", "Ember at Bo"])
    table.play(Aiko=["Chase at Ren", "Chase at Bo"])
    assert (hurt(table), hurt(table, "Bo")) == (400, 500)


@pytest.mark.parametrize(("ruleset", "pool"), [("ninpocho", "hp"), ("d20_rp", "hp"), ("pow_agl", "injury")])
@pytest.mark.parametrize(
    ("owner", "when", "stung"), [("Aiko", "I change target", 1), ("Ren", "I am targeted", 2)]
)
def test_aiming_sets_triggers_off_in_every_ruleset(ruleset, pool, owner, when, stung):
    sting = gifted(
        {"when": when, "damage": 1, "on": "rival"}, choose={"rival": "enemy"}, chosen={"rival": "Cy"}
    )
    table = Table(ruleset, {"Aiko": {}, "Ren": {}, "Bo": {}, "Cy": {}} | {owner: sting})
    table.rig({"*": {"attack": 2, "defence": 19}})
    before = table.pool("Cy", pool)
    for name in ("Ren", "Ren", "Bo"):
        table.play(Aiko=f"attack {name}")
    assert abs(table.pool("Cy", pool) - before) == stung


def test_a_bonus_ends_on_a_change_of_target():
    rhythm = gifted(mod("damage", "25%", when="I hit", stacks=4, ends="I switch targets"))
    table = dojo(rhythm, {}, {}).play(Aiko=["Ember at Ren x2", "Ember at Bo"])
    assert (hurt(table), hurt(table, "Bo")) == (400 + 500, 400)


@pytest.mark.parametrize(
    ("condition", "posts", "holds"),
    [
        ("I did not attack this round", {"Aiko": "Wall"}, True),
        ("I didn't attack this round", {"Aiko": "Ember"}, False),
        ("I did not act this round", {"Aiko": "Wall"}, False),
        ("I have not acted this round", {"Aiko": "pass"}, True),
        ("I have not acted this round", {"Aiko": "if Ren attacks me, then Log"}, True),
        ("I hit this round", {"Aiko": "Ember"}, True),
        ("I was hit this round", {"Aiko": "Ember"}, False),
        ("I was hit this round", {"Ren": "Ember"}, True),
        ("I have not been attacked this round", {"Ren": "Ember"}, False),
        ("I took damage this round", {"Ren": "Ember"}, True),
        ("I dodged this round", {"Ren": "Ember"}, False),
        ("I did not attack last round", {}, False),
        ("my hp is below my cp", {"Ren": "Ember"}, True),
        ("my hp is not below my cp", {"Ren": "Ember"}, False),
        ("enemies over allies", {}, True),
        ("allies at least enemies", {}, False),
    ],
)
def test_what_a_round_has_held(condition, posts, holds):
    table = dojo(gifted({"when": "a round ends", "if": condition, "damage": 7, "on": "all enemies"}))
    assert hurt(table.play(**posts)) % 100 == 7 * holds


def test_last_round_is_only_the_one_before():
    table = dojo(bonus("I did not attack last round")).play(Aiko="Ember").play().play(Aiko="Ember x2")
    assert hurt(table.play(Aiko="Ember")) == 400 + 500 + 500 + 400


def test_an_effect_falls_on_whoever_last_hurt_me():
    spite = gifted({"when": "a round ends", "damage": 7, "on": "my last attacker"})
    table = dojo(spite, {}, {}).play().play(Ren="Ember at Aiko").play(Bo="Ember at Aiko").play()
    assert (hurt(table), hurt(table, "Bo")) == (7, 14)


@pytest.mark.parametrize(("victim", "stung"), [("Bo", 7), ("Aiko", 0)])
@pytest.mark.parametrize("when", ["an ally is hit", "an ally is attacked"])
def test_an_ally_is_attacked(when, victim, stung):
    aiko = gifted({"when": when, "damage": 7, "on": "attacker"}) | {"team": "Leaf"}
    assert hurt(dojo(aiko, {}, {"team": "Leaf"}).play(Ren=f"Ember at {victim}")) == stung


def test_damage_taken_is_a_count():
    aiko = gifted({"when": "I take damage", "if": "damage taken over 500", "damage": 7, "on": "attacker"})
    assert hurt(dojo(aiko).play(Ren=["Ember", "Wheel"])) == 7


@pytest.mark.parametrize(("ends", "rounds"), [("this round ends", 1), ("the next round ends", 2)])
def test_an_effect_lasts_to_the_end_of_a_round(ends, rounds):
    table = dojo(Roar=jutsu(cp=10, effects=[mod("damage", "25%", ends=ends, on="self")]))
    table.play(Aiko=["Roar", "Ember"]).play(Aiko="Ember").play(Aiko="Ember")
    assert hurt(table) == 1200 + 100 * rounds


def test_an_unknown_deed_is_refused():
    with pytest.raises(Refusal, match="no deed 'danced'"):
        dojo(bonus("I danced this round"))


@pytest.mark.parametrize(("post", "damage"), [("Ember", 50), ("Haze", 0)])
def test_a_genjutsu_does_not_tell_its_victim_that_they_are_targeted(post, damage):
    wary = gifted({"when": "I am targeted", "damage": 50, "on": "attacker"})
    assert hurt(dojo(ren=wary).play(Aiko=post), "Aiko") == damage


@pytest.mark.parametrize(
    "condition",
    [
        "target attacked last round",
        "target hit last round",
        "I was attacked last round",
        "I was hit last round",
        "target is my last attacker",
    ],
)
@pytest.mark.parametrize(("post", "damage"), [("Gust", 500), ("Sky", 400)])
def test_a_victim_cannot_look_back_at_a_genjutsu(condition, post, damage):
    table = dojo(ren=bonus(condition)).play(Aiko=post).play(Ren="Ember")
    assert hurt(table, "Aiko") == damage


@pytest.mark.parametrize("condition", ["I attacked last round", "target was hit last round"])
def test_a_caster_can_look_back_at_their_own_genjutsu(condition):
    assert hurt(dojo(bonus(condition)).play(Aiko="Haze").play(Aiko="Ember")) == 500
