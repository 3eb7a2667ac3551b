import re

import pytest

from kumite.testing import Table
from kumite_app.formats.by_name import MARKUPS
from kumite_app.formats.cutting import Group, Text, cut
from tests.core.sparring import Sparring
from tests.ninpocho.dojo import dojo, jutsu

CAPS = {"bbcode": 10_000, "phpbb": 10_000, "markdown": 10_000, "discord": 2_000}


@pytest.fixture(scope="module")
def long_fight():
    sturdy = {"max": {"hp": 900_000}}
    table = dojo(sturdy, sturdy, Hail=jutsu(damage=10, hits=20))
    for _ in range(3):
        table.play(Aiko=["Hail at Ren"] * 10, Ren=["Hail at Aiko"] * 10)
    return table.report("moderator")


@pytest.fixture(scope="module")
def long_note():
    table = Table(Sparring, {"Aiko": {"at": [0, 0]}, "Ren": {"at": [9, 9]}})
    return table.play(moderator="note " + "🔥*[/plain]|" * 900).finish().report()


def stands_alone(post, form):
    if form in ("markdown", "discord"):
        live = re.sub(r"\\.", "", post)
        return "\\" not in live and all(live.count(mark) % 2 == 0 for mark in ("*", "||", "```"))
    opened = []
    for closing, tag in re.findall(r"\[(/?)([a-z]+)[^\[\]]*\]", re.sub(r"\[plain\].*?\[/plain\]", "", post)):
        if not closing:
            opened.append(tag)
        elif not opened or opened.pop() != tag:
            return False
    return not opened


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("form", CAPS)
@pytest.mark.parametrize("fight", ["long_fight", "long_note"])
def test_each_post_fits_and_stands_alone(request, fight, form, full):
    posts = MARKUPS[form].posts(request.getfixturevalue(fight), full)
    assert len(posts) > 1
    for number, post in enumerate(posts, 1):
        assert len(post.encode("utf-16-le")) <= 2 * CAPS[form]
        assert stands_alone(post, form)
        assert f"{number} of {len(posts)}" in post.splitlines()[0]
        assert "The moderator's view" in post


@pytest.mark.parametrize("form", CAPS)
def test_nothing_is_lost(long_fight, long_note, form):
    assert MARKUPS[form](long_note).count("🔥") == 900
    assert MARKUPS[form](long_fight).count("uses Hail") == 60
    assert MARKUPS[form](long_fight, True).count("d20 (") == 60 * 20 * 2


def test_a_cut_falls_between_actions_and_the_round_is_named_again(long_fight):
    posts = MARKUPS["bbcode"].posts(long_fight)
    assert all(post.count("uses Hail") == post.count("[spoiler") for post in posts)
    assert "Round 1, continued" in posts[1]


def test_a_short_result_is_one_post_with_no_number():
    (post,) = MARKUPS["bbcode"].posts(dojo().play(Aiko="Ember at Ren").report("public"))
    assert post.startswith("[size=5][b]Round 1[/b][/size]")


def test_words_are_cut_at_a_space_and_each_piece_gets_the_tags():
    assert cut(Group([Text("one two three", str.upper)], "", "<", ">"), 10) == ["<ONE TWO>", "<THREE>"]
