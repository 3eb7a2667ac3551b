"""The ways in which players name each other and word an action."""

import pytest

from kumite import Refusal
from kumite.posts.posts import read_post
from kumite.short_fighter_names import choose_name
from kumite.testing import Table
from tests.core.test_posts import understood

OTHERS = {"Mizuno Sora": {}, "Mizuno Kai": {}, "Bjørn": {}, "Łukasz Weiß": {}}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sora", "Mizuno Sora"),
        ("Sora Mizuno", "Mizuno Sora"),
        ("Bjorn", "Bjørn"),
        ("lukasz weiss", "Łukasz Weiß"),
    ],
)
def test_a_short_name_will_do_in_a_post_and_in_a_command(typed, meant):
    assert understood(f"attack {typed}\nattack\nTarget: {typed}", **OTHERS) == [(None, meant)] * 2
    assert choose_name(typed, OTHERS) == meant


def test_a_shared_word_is_refused_with_those_it_may_mean():
    with pytest.raises(Refusal, match="may mean Mizuno Sora or Mizuno Kai"):
        understood("attack Mizuno", **OTHERS)


def test_a_whole_name_wins_and_a_minion_does_not_share_its_makers():
    assert choose_name("sora", ["Mizuno Sora", "Sora"]) == "Sora"
    assert choose_name("Sora", ["Mizuno Sora", "Mizuno Sora's Toad", "Mizuno Sora Clone 1"]) == "Mizuno Sora"


@pytest.mark.parametrize(
    "text",
    [
        "Aiko casts Ember at Ren",
        "*fires Ember at Ren*",
        "I will use Ember @ Ren ((hope it hits))",
        "Ember, Target: Ren",
        "Ember\nat Ren",
        "Target: Ren\nEmber",
        "Ember at Ren\n- not at Bo Lee",
        "Ember at Ren\n- going for Bo Lee next round",
    ],
)
def test_a_wording_means_what_the_plain_one_does(text):
    assert understood(text) == [("Ember", "Ren")]


@pytest.mark.parametrize("second", ["Ember again", "Ember at Ren again", "again"])
def test_again_keeps_the_target(second):
    assert understood(f"Ember at Ren\n{second}") == [("Ember", "Ren")] * 2


def read_in(ruleset, text):
    d20 = ruleset == "d20_rp"
    sheet = {"weapons": ["Katana", "Tanto"]} if d20 else {}
    techniques = {
        "Heron": {"kind": "taijutsu", "rank": "C"} if d20 else {"kind": "taijutsu", "chakra": 2, "pow": 2},
        **({} if d20 else {"Ox Form": {"kind": "buff", "chakra": 5, "pow": 5}}),
    }
    kai = {"team": "Leaf", "techniques": [*techniques], **sheet}
    table = Table(ruleset, {"Kai Mizuno": kai, "Bo": {"team": "Leaf"}, "Ren Sato": {}}, techniques=techniques)
    return read_post(table.fight, table["Kai Mizuno"], text)


@pytest.mark.parametrize(
    ("ruleset", "text", "meant"),
    [
        ("d20_rp", "Kai attacks Ren w/ his katana", "attack Ren Sato with Katana"),
        ("d20_rp", "attack Ren\n- Weapon: Katana", "attack Ren Sato with Katana"),
        ("d20_rp", "attack\n- dual wielding Katana and Tanto", "attack Ren Sato with Katana and Tanto"),
        ("d20_rp", "attack Ren\n- not using my Katana", "attack Ren Sato"),
        ("d20_rp", "attack Ren\n- using Heron this time", "Heron at Ren Sato"),
        ("d20_rp", "I throw three kunai at Sato", "use 3 kunai at Ren Sato"),
        ("d20_rp", "Move action: close in on Ren", "move toward Ren Sato"),
        ("pow_agl", "block 1\n- boosted by Heron", "block 1 with Heron"),
        ("pow_agl", "block\n- no Heron this time", "block"),
        ("pow_agl", "block\n- the second one", "block 2"),
        ("pow_agl", "block Sato's attack", "block Ren Sato's attack"),
        ("pow_agl", "Ox Form\nTarget: Bo", "Ox Form at Bo"),
        ("pow_agl", "Kai runs at Ren", "move toward Ren Sato"),
    ],
)
def test_each_rulesets_notes_and_wordings(ruleset, text, meant):
    assert [action.describe() for action in read_in(ruleset, text).actions] == [meant]


def test_a_note_that_mistypes_a_weapon_is_refused():
    with pytest.raises(Refusal, match="Did you mean 'Katana'"):
        read_in("d20_rp", "attack Ren\n- with Katanna")


def test_a_chatty_note_that_names_a_weapon_is_warned_of():
    post = read_in("d20_rp", "attack Ren\n- my Katana stays in its sheath")
    assert post.actions[0].describe() == "attack Ren Sato"
    assert "names Katana, but is not played" in post.reports[0].cause
