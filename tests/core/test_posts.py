import pytest

from kumite import Refusal
from kumite.posts.posts import check_post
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
        "Opening gambit:\n1 - *Ember* on Ren (Ki: 3)\nb) then I attack Bo Lee\nConditionals: None\n3/20 Ki",
        "Main action: Use “Ember” | Ren https://example.org/e\n[img]a.png[/img]\n2.) attack\nTarget: Bo Lee",
        "Ember at Ren\n- 3 Ki\nNote: use the left hand\nattack Bo Lee\n- the same as Ren did",
        "Aiko: Ember 3ki at Ren\n[attack Bo Lee](https://example.org)",
    ],
)
def test_a_pasted_post_means_what_the_clean_one_does(text):
    assert understood(text) == [("Ember", "Ren"), (None, "Bo Lee")]
    assert not read(text).reports


@pytest.mark.parametrize("text", ["attack Ren x3", "3× attack Ren", "attack Ren (x 3)", "attack Ren\n- x3"])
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


def test_a_name_in_a_note_is_no_target_unless_it_is_aimed_at():
    post = read("Ember\n- to keep Ren away")
    assert post.actions[0].targets == ()
    assert "names Ren, who is not taken as a target" in post.reports[0].cause


def test_a_repeated_actions_cost_may_be_for_one_or_for_all():
    assert [len(read(f"{ki}ki: Ember x2 at Ren").reports) for ki in (3, 6, 5)] == [0, 0, 1]


def test_a_heading_can_give_the_lines_below_to_a_minion():
    table = Table(Sparring)
    table.fight.join(table["Aiko"].sheet.but(name="Toad"), table["Aiko"])
    post = check_post(
        table.fight, table["Aiko"], "Toad's actions:\nattack Ren\n## Aiko\nattack Ren\n1ki: Toad: attack"
    )
    assert [action.actor for action in post.actions] == ["Toad", "Aiko", "Toad"]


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
        ("[s]Ember at Ren[/s]", "struck through"),
        ("# attack Ren", "not understood"),
        ("Ember at Ren and Ren", "twice"),
        ("Ember at Ren\n- attack Bo Lee", "looks like an action"),
        ("Ember\n- Ember Strom at Ren", "looks like an action"),
        ("Ember\n- at Ren, but not Bo Lee", "may not mean them"),
        ("Ember\n- aim at Ren while Bo Lee looks away", "may not mean them"),
        ("Ember\n- hits Ren and Zed", "may not mean them"),
        ("Ember at Ren\n- wide, so also Bo Lee", "aims at Bo Lee, but its action doesn't"),
        ("Ember at Ren\n- then atack Bo", "looks like an action"),
        ("Ember at Ren\n- only if he moves", "looks like an action"),
        ("If I am hit:\nEmber at Ren", "not understood"),
        ("Next round:\nEmber at Ren", "not understood"),
        ("Ren's actions:\nEmber at Ren", "not understood"),
        ("1ki Vanish:", "not understood"),
        ("Conditionals:\nEmber at Ren", "has no condition"),
        ("attack Lea", "Did you mean 'Bo Lee'?"),
        ("Ren: attack Aiko", "doesn't command Ren"),
        ("attack " + "Ren " * 200, "500 characters"),
        ("Ember at Ren" + "\n- for luck" * 21, "20 notes"),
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
