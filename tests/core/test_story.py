"""Quotes, story and chat are shown as not played, and a slip in an action is never taken for them."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.core.sparring import Sparring
from tests.core.test_posts import read, understood


@pytest.mark.parametrize(
    "quoted",
    [
        '[QUOTE="Aiko, post: 41"]\nEmber at Ren\n[/QUOTE]\n',
        "[quote=Ren][quote=Aiko]pass[/quote]\nEmber at Ren[/quote]",
        "> Ember at Ren\n",
        ">> pass\n>Ember at Ren\n",
        "Ren said:\nBo Lee said:\npass\nClick to expand...\n\nEmber at Ren\nClick to expand...\n",
        "Ren wrote:\n> Ember at Ren\n",
    ],
)
def test_a_quote_is_shown_and_not_played(quoted):
    assert understood(f"{quoted}attack Ren") == [(None, "Ren")]
    assert ("Ember at Ren", "quoted") in [each[1:] for each in read(f"{quoted}attack Ren").unplayed]


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ("attack Ren\n[quote]\nEmber at Ren", "never closed", 1),
        ("Ember at Ren\n[/quote]\nattack Ren", "never opened", 1),
        ("Ren said:\nEmber at Ren\n\nattack Ren", "where the quote after 'Ren said:' ends", 0),
        ("Ember at Ren\nClick to expand...\nattack Ren", "where it starts", 1),
        ("[quote]attack Ren[/quote]", "no action outside a quote", 0),
        (">>> Ember at Ren\nattack Ren", "no action outside a quote", 0),
    ],
)
def test_a_quote_with_no_known_bounds_or_nothing_beside_it_is_refused(text, words, line):
    with pytest.raises(Refusal, match=words) as refusal:
        read(text)
    assert refusal.value.problems[0].where == ("Aiko", line)


@pytest.mark.parametrize(
    "marked",
    [
        "3ki: Ember at Ren",
        "Ember at Ren (3 Ki)",
        "[b]Ember at Ren[/b]",
        "**Ember at Ren**",
        "1. Ember at Ren",
        "- Ember at Ren",
        "Actions:\nEmber at Ren",
        "Standard: Ember at Ren",
        "0.0s - 1.0s: Ember [E-Rank] at Ren",
        "🔥 Ember at Ren",
    ],
)
def test_story_is_left_alone_where_actions_are_marked(marked):
    text = f"The rain thickens, and Aiko grins.\n{marked}\n\nattack Bo Lee\nThanks for waiting!"
    assert understood(text) == [("Ember", "Ren"), (None, "Bo Lee")]
    assert [each.text for each in read(text).unplayed] == [
        "The rain thickens, and Aiko grins.",
        "Thanks for waiting!",
    ]


@pytest.mark.parametrize(
    "story",
    [
        "Aiko attacks Ren with all the fury that she has left.",
        "Ren attacks Aiko",
        "If ;",
        '"Ember!"',
        '[b]"You will burn!"[/b]',
        "If I got anything wrong, tell me.",
        "When the dust settles, Aiko is still standing.",
        "((OOC: attack Ren next time?))",
        "Aiko | Health: 40/50 | Chakra: 12",
    ],
)
def test_story_is_never_interpreted(story):
    assert understood(f"{story}\n3ki: Ember at Ren") == [("Ember", "Ren")]


@pytest.mark.parametrize(
    "line",
    [
        "Embr at Ren",
        "Ember at Rne",
        "atack Ren",
        "Aiko attacks Rne",
        "Fireball at Ren",
        "If Ren moves, then Ember Strom",
        "If that misses:",
        "Otherwise",
        "2ki: a backflip",
        "[b]a backflip[/b]",
        "Standard: a backflip",
        "Actions:\npass\na backflip",
        "She ducks, and **attacks Ren** from below.",
    ],
)
def test_a_marked_or_nearly_right_line_is_refused(line):
    with pytest.raises(Refusal):
        read(f"{line}\n3ki: Ember at Ren")


def test_story_that_names_an_unused_technique_is_warned_of():
    (report,) = read("3ki: Ember at Ren\nHer Ember is nothing to the Ember Storm she dreams of.").reports
    assert ("names Ember Storm, which no action does" in report.cause, report.where) == (True, ("Aiko", 1))


def test_story_that_reads_as_the_marked_action_is_warned_of():
    (report,) = read("Aiko attacks Ren.\n1. attack Ren").reports
    assert "played as well" in report.cause


def test_only_the_poster_and_the_moderator_see_what_was_not_played():
    table = Table(Sparring).play(Aiko="My plan is a secret.\n1. attack Ren")
    assert "not played: 'My plan is a secret.'" in table.text("moderator")
    assert "secret" not in table.text("Ren")
