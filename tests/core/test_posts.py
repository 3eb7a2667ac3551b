import pytest

from kumite import Refusal
from kumite.posts import check_post
from kumite.testing import Table
from tests.core.sparring import Sparring


def read(text, **others):
    fighters = {"Aiko": {"techniques": ["Ember", "Ember Storm"]}, "Ren": {}, "Bo Lee": {}, **others}
    table = Table(Sparring, fighters, techniques={"Ember": {"ki": 3}, "Ember Storm": {}})
    return check_post(table.fight, table["Aiko"], text)


def understood(text, **others):
    return [(a.technique and a.technique.name, *a.targets) for a in read(text, **others).actions]


@pytest.mark.parametrize(
    "text",
    [
        "Ember at Ren\nattack Bo Lee",
        "EMBER  AT  ren.\r\n\r\nAttack\u00a0bo lee!",
        '[spoiler="Round 1"][b]Actions[/b]\n[list][*]Ember → Ren[*]attack Bo Lee[/list][/spoiler]',
        "## Aiko's round 2 actions\n1. **Ember** @Ren\n2) attack Bo Lee\n---\nTotal: 3 Ki",
        "- Ember on Ren\n- attack Bo Lee",
        "Offence:\n• 3ki: [url=https://example.org/e]Ember[/url] at Ren\n• “attack Bo Lee”\nKi used: 3/20",
        "[3 Ki] use Ember (3ki)\n- Aimed at Ren\nattack\n– this one is for bo lee",
        "Aiko: Ember 3ki at Ren\n[attack Bo Lee](https://example.org)",
    ],
)
def test_a_pasted_post_means_what_the_clean_one_does(text):
    assert understood(text) == [("Ember", "Ren"), (None, "Bo Lee")]
    assert not read(text).reports


@pytest.mark.parametrize("text", ["attack Ren x3", "3× attack Ren", "attack Ren (x 3)"])
def test_a_count_repeats_an_action(text):
    assert understood(text) == [(None, "Ren")] * 3


@pytest.mark.parametrize("text", ["[ " + "1ki " * 120, "( " * 24_000, "Ember at Ren (3 ki, 15 POW)"])
def test_a_tangle_of_brackets_is_refused(text):
    with pytest.raises(Refusal):
        read(text + "x")


def test_the_longest_technique_name_wins():
    assert understood("ember storm at Ren, and Bo Lee") == [("Ember Storm", "Ren", "Bo Lee")]


def test_a_name_that_looks_like_markup_can_be_targeted():
    assert understood("attack [b]\nattack @everyone", **{"[b]": {}, "@everyone": {}}) == [
        (None, "[b]"),
        (None, "@everyone"),
    ]


def test_a_wrong_stated_cost_is_reported():
    (report,) = read("pass\n2ki: Ember at Ren").reports
    assert "costs 3 Ki, not the 2 stated" in report.cause
    assert report.where == ("Aiko", 1)


def test_a_note_is_kept_for_the_moderator_alone():
    table = Table(Sparring).play(Aiko="attack Ren\n- a feint to the left")
    assert "a feint to the left" in table.text("moderator")
    assert "feint" not in table.text("Ren")


def test_pass_is_a_post_and_a_heading_alone_is_not():
    assert (read("pass").actions, read("pass").blank, read("Actions:").blank) == ([], False, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Embr at Ren", "Did you mean 'Ember'?"),
        ("atack Ren", "Did you mean 'attack [TARGET]'?"),
        ("attack Rne", "Did you mean 'Ren'?"),
        ("I sigh deeply", "not understood"),
        ("[s]Ember at Ren[/s]", "not understood"),
        ("# attack Ren", "not understood"),
        ("Ember at Ren and Ren", "twice"),
        ("Ember at Ren\n- attack Bo Lee", "looks like an action"),
        ("Ember\n- Ember Strom at Ren", "looks like an action"),
        ("Ember\n- at Ren, but not Bo Lee", "may not mean them"),
        ("Ren: attack Aiko", "doesn't command Ren"),
        ("attack " + "Ren " * 200, "500 characters"),
        ("pass\n" * 10_001, "50,000 characters"),
    ],
)
def test_a_line_is_never_skipped_or_guessed_at(text, words):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert words in str(refusal.value)


def test_every_bad_line_is_listed_with_its_place():
    with pytest.raises(Refusal) as refusal:
        read("Embr\n\nattack Ren\nflee")
    assert [problem.where for problem in refusal.value.problems] == [("Aiko", 0), ("Aiko", 3)]
