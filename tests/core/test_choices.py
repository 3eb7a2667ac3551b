"""An entry's `choose`: the free post, the sheet's brackets, and a style's option on entering."""

import pytest

from kumite import Refusal, chosen
from kumite.testing import Table
from tests.core.sparring import Sparring

GRUDGE = {"choose": {"rival": "enemy"}}
FORM = {"style": "physical", "choose": {"effect": ["Red", "Red Thread", "Slow Drip"]}}
TECHNIQUES = {
    "ninpocho": {"kind": "ninjutsu", "rank": "E", "damage": 400},
    "d20_rp": {"kind": "ninjutsu", "rank": "D", "damage": 1},
    "pow_agl": {"kind": "ninjutsu", "chakra": 1},
}


def seated(*abilities, grudge=GRUDGE, **sheet):
    aiko = {"abilities": abilities, "team": "Leaf", **sheet}
    fighters = {"Aiko": aiko, "Ren": {}, "Mizuno Sora": {}, "Bo": {"team": "Leaf"}}
    return Table("ninpocho", fighters, abilities={"Grudge": grudge, "Form": FORM})


def rival(table):
    return chosen(table.fight, table["Aiko"], "Grudge", "rival")


def effect(table):
    return chosen(table.fight, table["Aiko"], "Form", "effect")


@pytest.mark.parametrize(
    ("ruleset", "rest"),
    [("ninpocho", "Grudge at Ren x10"), ("d20_rp", "Grudge at Ren"), ("pow_agl", "wait x6")],
)
def test_choosing_leaves_the_whole_turn(ruleset, rest):
    grudge = {"name": "Grudge", **TECHNIQUES[ruleset], **GRUDGE}
    table = Table(ruleset, {"Aiko": {"techniques": [grudge]}, "Ren": {}})
    assert rival(table.play(Aiko=["choose Ren for Grudge", rest])) == "Ren"
    assert "can't act" not in table.text()


@pytest.mark.parametrize("post", ["choose sora for grudge", "choose Sora as my rival", "choose Mizuno Sora"])
def test_a_post_may_name_the_entry_or_its_word_or_neither(post):
    assert rival(seated("Grudge").play(Aiko=post)) == "Mizuno Sora"


def test_a_ruleset_with_no_costs_has_choices_too():
    table = Table(Sparring, {"Aiko": {"techniques": [{"name": "Grudge", **GRUDGE}]}, "Ren": {}})
    assert rival(table.play(Aiko="choose Ren for Grudge")) == "Ren"


def test_a_post_goes_before_the_sheet():
    table = seated("Grudge (Sora)")
    assert rival(table) == "Mizuno Sora"
    assert rival(table.play(Aiko="choose Ren for Grudge")) == "Ren"


@pytest.mark.parametrize("entry", ["Grudge", "Grudge (Kaito)", "Grudge (Bo)"])
def test_an_unmade_choice_is_told_to_its_owner_alone(entry):
    table = seated(entry).play()
    assert rival(table) is None
    assert table.text("Aiko").count("Aiko has chosen no rival for Grudge") == 1
    assert "Grudge" not in table.text("Ren")


def test_a_choice_is_as_secret_as_its_sheet():
    table = seated("Grudge").play(Aiko="choose Ren for Grudge")
    assert "Aiko chooses Ren for Grudge" in table.text("Aiko")
    assert "Grudge" not in repr(table.report("Ren"))


def test_a_final_choice_stands_until_the_one_chosen_is_out():
    table = seated("Grudge (Ren)", grudge={**GRUDGE, "final_choice": True})
    with pytest.raises(Refusal, match="the rival is Ren until they are out"):
        table.play(Aiko="choose Sora for Grudge")
    assert rival(table.play(Aiko=["attack Ren", "choose Sora for Grudge"])) == "Ren"
    assert rival(table.play(Ren="yield").play(Aiko="choose Sora for Grudge")) == "Mizuno Sora"


@pytest.mark.parametrize(
    "post",
    [
        "enter Form (Red Thread)",
        "enter Form - red thread",
        "enter Form: Red Thread",
        "enter Form\n- Red Thread",
        "enter Form\n- Red Thread is the effect I want",
    ],
)
def test_a_styles_option_is_picked_on_entering(post):
    table = seated("Form (Slow Drip)").play(Aiko=post)
    assert effect(table) == "Red Thread"
    assert not table.reports


@pytest.mark.parametrize("note", ["not Red Thread this time", "Red Thread or Slow Drip, whichever is best"])
def test_a_note_that_only_mentions_an_option_picks_nothing(note):
    table = seated("Form").play(Aiko=f"enter Form\n- {note}")
    assert effect(table) is None
    assert "doesn't plainly choose" in table.reports[0].cause
    assert "has chosen no effect for Form" in table.text("Aiko")


def test_a_styles_option_changes_only_by_entering_again():
    table = seated("Form").play(Aiko="enter Form (Red)")
    with pytest.raises(Refusal, match="Red is chosen for Form already"):
        table.play(Aiko="choose Slow Drip for Form")
    assert effect(table.play(Aiko="enter Form (Slow Drip)")) == "Slow Drip"


def test_an_imported_sheets_brackets_are_its_choice():
    assert effect(seated("Form (Red Thread)", imported=True)) == "Red Thread"


@pytest.mark.parametrize(
    ("post", "said"),
    [
        ("choose Bo for Grudge", "Bo is an ally"),
        ("choose Kaito for Grudge", "no fighter 'Kaito'"),
        ("choose Ren for Grudje", "Did you mean 'Grudge'"),
        ("choose Ren", "may be for Grudge or Form"),
        ("enter Form (Blue)", "Choose Red, Red Thread or Slow Drip"),
    ],
)
def test_a_wrong_choice_is_refused_with_what_would_fit(post, said):
    with pytest.raises(Refusal, match=said):
        seated("Grudge", "Form").play(Aiko=post)


@pytest.mark.parametrize(
    ("entries", "grudge", "said"),
    [
        (["Form (Blue)"], GRUDGE, "Choose Red, Red Thread or Slow Drip"),
        (["Form (Red)", "Form (Slow Drip)"], GRUDGE, "twice"),
        (["Grudge"], {"choose": "enemy"}, "like {rival: enemy}"),
        (["Grudge"], {"choose": {"rival": "foe"}}, "not 'enemy', 'ally', 'technique' or a list"),
        (["Grudge"], {"choose": {"target": "enemy"}}, "already means something"),
        (["Grudge"], {"final_choice": True}, "is for an entry with a 'choose'"),
    ],
)
def test_a_mistake_in_a_file_is_refused(entries, grudge, said):
    with pytest.raises(Refusal, match=said):
        seated(*entries, grudge=grudge)
