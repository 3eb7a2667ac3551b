"""The moderator's `adjust` changes one action of one post, and nothing else."""

import pytest

from kumite import Refusal
from kumite.testing import Table

TECHNIQUES = {
    "Ember": {"kind": "ninjutsu", "rank": "E", "subtype": "fire", "cp": 100, "damage": 400},
    "Wasps": {"kind": "genjutsu", "rank": "E", "subtype": "audial", "cp": 100, "damage": 100},
}


def ninpocho():
    sheets = {name: {"techniques": [*TECHNIQUES]} for name in ("Aiko", "Ren")}
    dice = {"*": {"attack": 15, "defence": 5, "chance": 100}}
    return Table("ninpocho", sheets, techniques=TECHNIQUES, dice=dice)


def test_it_falls_on_one_action_even_of_a_repeated_line():
    table = ninpocho().play(Aiko="Ember at Ren x3", moderator="adjust Aiko 2 +15% damage")
    assert table.total("damage") == [400, 460, 400]
    labels = [term.label for event in table.events() for each in event.working for term in each.terms]
    assert labels.count("moderator") == 1
    assert table.play(Aiko="Ember at Ren x3").total("damage") == [400] * 3


def test_it_stays_out_of_reactions_within_the_action():
    posts = {"Aiko": ["Ember at Ren", "if I am targeted, then Ember"], "Ren": "if I am targeted, then Ember"}
    table = ninpocho().play(posts, moderator="adjust Aiko 1 +15% damage")
    assert (table.total("damage", "Aiko"), table.total("damage", "Ren")) == ([400, 460], [400])


def test_a_conditional_can_be_adjusted():
    table = ninpocho().play(
        Aiko="if I am hit, then Ember", Ren="attack Aiko", moderator="adjust Aiko Ember +15% damage, -50% cp"
    )
    assert (table.lost("Ren", "hp"), table.lost("Aiko", "cp")) == (460, 50)


@pytest.mark.parametrize(
    ("change", "cost"), [("cp 300", 300), ("300cp", 300), ("-12% cp", 88), ("cp +5", 105)]
)
def test_a_cost_is_set_or_changed(change, cost):
    table = ninpocho().play(Aiko=["Ember at Ren"] * 2, moderator=f"adjust Aiko 1 {change}")
    assert table.lost("Aiko", "cp") == cost + 100


def test_a_rest_takes_what_an_adjusted_cost_leaves():
    table = ninpocho().play(
        Aiko=["Ember at Ren", "rest for the remaining AP"], moderator="adjust Aiko 1 ap 2"
    )
    assert table.pool("Aiko", "ap") == 0


def test_an_adjusted_ap_cost_counts_when_the_post_is_checked():
    with pytest.raises(Refusal, match="cost 11 AP"):
        ninpocho().play(Aiko="Ember at Ren x10", moderator="adjust Aiko 1 ap 2")
    table = ninpocho().play(Aiko="Ember at Ren x11", moderator="adjust Aiko 1 ap 0")
    assert table.lost("Aiko", "cp") == 1100


@pytest.mark.parametrize(
    ("post", "call", "why"),
    [
        ("if I am hit, then Ember", "adjust Aiko 1 +15% damage", "never happened"),
        ("Ember at Ren", "adjust Aiko 1 +5% healing", "worked out no number"),
    ],
)
def test_one_that_is_never_used_lapses_with_a_word(post, call, why):
    table = ninpocho().play(Aiko=post, moderator=call)
    assert [why in event.text for event in table.events("claim")] == [True]
    assert table.play(Aiko="Ember at Ren").total("damage") == [400]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("adjust Aiko 3 +2 accuracy", "1. Ember at Ren; 2. Ember at Ren"),
        ("adjust Aiko Ember +2 accuracy", "1 and 2 all fit"),
        ("adjust Aiko 1 +2 acuracy", "Did you mean 'accuracy'"),
        ("adjust Aiko +2 accuracy", "one of their actions"),
        ("adjust Ren 1 +2 accuracy", "no post waiting"),
        ("adjust Aiko 1 +2 accuracy --at 3", "Leave out"),
    ],
)
def test_a_call_that_fits_no_one_action_is_refused(call, words):
    with pytest.raises(Refusal, match=words):
        ninpocho().play(Aiko=["Ember at Ren"] * 2, moderator=call)


def test_with_private_sheets_nobody_else_reads_of_it():
    table = ninpocho().play(
        Aiko=["Wasps at Ren", "Ember at Ren (+2 accuracy from Grudge)"],
        moderator=["adjust Aiko Wasps +1 DC --why Veil", "accept Aiko"],
    )
    for viewer in ("public", "Ren"):
        assert not any(word in repr(table.report(viewer)) for word in ("Veil", "Grudge", "DC --", "adjust"))
    assert "Grudge" in repr(table.report("Aiko"))


def test_with_public_sheets_everyone_reads_of_it_as_the_action_is_played():
    dice = {"*": {"attack": 10, "defence": 10}}
    (plain,) = Table("d20_rp", dice=dice).play(Aiko="attack Ren").total("attack")
    table = Table("d20_rp", dice=dice).play(
        Aiko="attack Ren", moderator="adjust Aiko 1 +2 attack --why uphill"
    )
    assert table.total("attack") == [plain + 2]
    assert "The moderator adjusts this action: +2 attack (uphill)." in table.text("public")


def test_the_action_of_a_minion_that_has_yet_to_join_can_be_adjusted():
    twin = {"kind": "ninjutsu", "rank": "E", "cp": 10, "effects": [{"clone": 1, "hp": 200, "ap": 4}]}
    sheets = {"Aiko": {"techniques": ["Twin", "Ember"]}, "Ren": {}}
    dice = {"*": {"attack": 15, "defence": 5, "chance": 100}}
    table = Table("ninpocho", sheets, techniques={**TECHNIQUES, "Twin": twin}, dice=dice)
    post = ["Twin", "clone: Ember at Ren", "Ember at Ren"]
    table.play(Aiko=post, moderator="adjust Aiko 2 +15% damage")
    assert (sorted(table.total("damage")), table.total("damage", "Aiko")) == ([400, 460], [400])
