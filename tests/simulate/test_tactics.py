import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.core.sparring import Sparring

TECHNIQUES = {
    "Ember": {"damage": "3"},
    "Tap": {"damage": "1"},
    "Enemy Seeker": {"damage": "2"},
    "Daze": {"damage": "0", "effects": [{"status": "dazed"}]},
    "Focus": {"damage": "0", "effects": [{"modifier": "damage", "value": 1, "on": "self"}]},
}


def table(tactics, aiko=None, **others):
    sheet = {"team": "Leaf", "techniques": list(TECHNIQUES), "tactics": tactics, **(aiko or {})}
    idle = {name: {"tactics": "pass", **other} for name, other in (others or {"Ren": {}}).items()}
    return Table(Sparring, {"Aiko": sheet, **idle}, techniques=TECHNIQUES)


def used(played):
    events = [event for each in played.report().rounds for event in each.events if event.kind == "action"]
    return [event.text.removeprefix("Aiko uses ").rstrip(".") for event in events if event.actor == "Aiko"]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("my hp below 50%", False),
        ("My HP is at most 50 %", True),
        ("hp<11", True),
        ("ki >= 20", True),
        ("enemy hp above 15", False),
        ("the enemy's hp is over 14,5", True),
        ("Ren’s hp = 15", True),
        ("weakest enemy ki under 100%", False),
        ("ally hp below 100", False),
        ("my enemy hp below 100", True),
        ("round 1", True),
        ("round is after 1", False),
        ("enemies at least 2", False),
        ("allies 0", True),
        ("I am dazed", False),
        ("I'm not dazed", True),
        ("enemy isn't dazed", True),
        ("Ren is out", False),
        ("round 1 and my hp below 5", False),
        (["round 1", "my hp below 11"], True),
    ],
)
def test_a_condition_decides_whether_its_post_is_played(condition, holds):
    tactics = [{"if": condition, "post": "Ember at enemy"}, "Tap at enemy"]
    played = table(tactics, {"now": {"hp": 10}}, Ren={"now": {"hp": 15}}).finish(1)
    assert used(played) == ["Ember" if holds else "Tap"]


def test_conditions_follow_statuses_and_a_techniques_own_effect():
    tactics = [
        {"if": "enemy is not dazed", "post": "Daze at enemy"},
        {"when": "I have no Focus", "then": "Focus at enemy"},
    ]
    assert used(table(tactics).finish(3)) == ["Daze", "Focus", "a jab"]


def test_a_post_may_have_several_lines_and_a_technique_may_be_named_like_a_role():
    played = table([{"post": ["Enemy Seeker at the enemy", "Tap at Ren"]}]).finish(1)
    assert played.lost("Ren", "hp") == 3


@pytest.mark.parametrize(
    ("role", "hit"),
    [
        ("enemy", ["Bo"]),
        ("weakest enemy", ["Cho"]),
        ("strongest enemy", ["Ren"]),
        ("nearest enemy", ["Ren"]),
        ("all enemies", ["Ren", "Cho", "Bo"]),
        ("ally", ["Dai"]),
    ],
)
def test_a_role_stands_for_a_name(role, hit):
    others = {
        "Ren": {"grit": 30, "at": [1, 1]},
        "Cho": {"grit": 10, "at": [0, 5]},
        "Bo": {"at": [9, 0]},
        "Dai": {"team": "Leaf"},
    }
    played = table(f"Tap at {role}", {"at": [0, 0]}, **others).finish(1)
    assert [name for name in others if played.lost(name, "hp")] == hit


def test_a_post_whose_role_nobody_fills_gives_way_to_the_next():
    assert used(table(["Ember at weakest ally", "Tap at enemy"]).finish(1)) == ["Tap"]


def test_pass_is_a_tactic_and_not_a_want_of_one():
    assert used(table("pass").finish(2)) == []


def test_a_sheet_without_tactics_bears_nothing_for_them():
    assert Table(Sparring)["Aiko"].statuses == []


@pytest.mark.parametrize(
    ("tactic", "key", "said"),
    [
        ({"if": "round 900", "post": "Embr at enemy"}, "post", "Did you mean 'Ember'"),
        ({"post": "Embr at ally"}, "post", "Did you mean 'Ember'"),
        ({"post": "Ember at Rne"}, "post", "Did you mean 'Ren'"),
        ({"post": "Ember at weakest enmy"}, "post", "no fighter 'weakest enmy'"),
        ({"post": []}, "post", "posts nothing"),
        ({"if": "my hpp below 5", "post": "pass"}, "if", "Did you mean 'hp'"),
        ({"if": "enemy is dazzed", "post": "pass"}, "if", "Did you mean 'dazed'"),
        ({"if": "enmy hp below 5", "post": "pass"}, "if", "Did you mean 'enemy'"),
        ({"if": "my hp belwo 5", "post": "pass"}, "if", "not understood"),
        ({"if": ["round 1 or round 2", "allies 1"], "post": "pass"}, "if", "a tactic for each"),
        ({"iff": "round 1", "post": "pass"}, "iff", "Did you mean 'if'"),
    ],
)
def test_a_typo_is_refused_at_its_place_before_any_round(tactic, key, said):
    with pytest.raises(Refusal, match=said) as refused:
        table(["pass", tactic])
    assert refused.value.problems[0].where[:5] == ("fighters", 0, "tactics", 1, key)
