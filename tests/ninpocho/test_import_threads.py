from pathlib import Path

import pytest

from kumite import Refusal
from kumite_ninpocho.ruleset import Ninpocho
from tests.docs import ROOT

CATALOGUE = ROOT / "examples/forum"
THREAD = (CATALOGUE / "thread.txt").read_text(encoding="utf-8")
IN_THREAD = ["bramble_cradle", "kiln_wall", "hailglass_fan", "rust_kiss", "sleeping_coal"]


def split(text, what="thread"):
    return Ninpocho().split_pasted(what, text)


def pasted(name):
    return Path(__file__).with_name("pasted").joinpath(f"{name}.txt").read_text(encoding="utf-8")


def texts(folder, stems="*"):
    paths = (path for stem in stems for path in sorted((CATALOGUE / folder).glob(f"{stem}.txt")))
    return [path.read_text(encoding="utf-8").strip() for path in paths]


def ends(entries):
    return [(each.what, each.text.splitlines()[0], each.text.splitlines()[-1]) for each in entries]


@pytest.mark.parametrize("what", ["thread", "technique"])
def test_a_page_gives_each_entry_with_none_of_the_board(what):
    assert [each.text for each in split(THREAD, what)] == texts("jutsu", IN_THREAD)


def test_a_page_whose_posts_have_no_numbers_is_cut_at_their_dates():
    unnumbered = "\n".join(line for line in THREAD.splitlines() if not line.startswith("#"))
    assert [each.text for each in split(unnumbered)] == texts("jutsu", IN_THREAD)


def test_a_phpbb_page_with_a_signature_and_two_jutsu_in_a_post():
    assert ends(split(pasted("thread_phpbb"))) == [
        ("", *["Please don't reply here, ask in the help forum."] * 2),
        ("technique", "Wick Snap", "Master Cost: 125 CP"),
        ("technique", "Tallow Rain", "Master Cost: 300 CP"),
        ("item", "Lamp Oil", "- The next fire jutsu on the target burns for longer."),
        ("ability", "Warm Hands - Ability", "Effect: The user never minds the cold."),
    ]


def test_a_reply_that_quotes_an_entry_is_no_entry():
    assert ends(split(pasted("thread_xenforo"))) == [
        ("technique", "Brine Lash", "- Needs open water"),
        ("technique", "Low Tide", "Master: 500 CP"),
        ("", "Thanks, approved.", "Thanks, approved."),
    ]


@pytest.mark.parametrize(("folder", "title"), [("jutsu", "Jutsu"), ("abilities", "Abilities")])
def test_one_post_may_hold_a_whole_library(folder, title):
    entries = texts(folder)
    assert [each.text for each in split(f"{title}\n#1\n" + "\n\n".join(entries))] == entries


@pytest.mark.parametrize("folder", ["jutsu", "abilities", "sheets"])
def test_a_text_of_one_entry_is_never_cut(folder):
    for text in texts(folder):
        assert [each.text for each in split(text, "technique")] == [text]


@pytest.mark.parametrize(
    ("title", "shown"),
    [("C Rank Jutsu", {"rank": "C"}), ("C and B Rank Jutsu", {}), ("C-Rank to A-Rank", {}), ("Jutsu", {})],
)
def test_the_title_shows_a_rank_only_if_it_names_just_one(title, shown):
    assert split(THREAD.replace("C Rank Jutsu", title))[0].shown == shown


def test_a_sheet_may_run_over_several_posts():
    post = "Aiko\nMember\nJoined\nFeb 9, 2013\nMar 4, 2013\n#{}\n{}\n"
    page = post.format(1, "Name: Aiko\nAgility: 90") + post.format(2, "Jutsu:\n- Ember") + "Contact us\nHelp"
    (sheet,) = split(page, "sheet")
    fields, left = Ninpocho().import_pasted("sheet", sheet.text)
    assert (fields["name"], fields["techniques"], left) == ("Aiko", ["Ember"], [])


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="10,000 lines"):
        split("a\n" * 10_001)
