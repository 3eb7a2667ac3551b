import re

import pytest

from kumite.reports.record import Sum, Term
from kumite.testing import Table
from kumite_app.formats import FORMAT_NAMES
from kumite_app.formats.by_name import FORMATS, MARKUPS
from kumite_app.formats.map import draw_map
from kumite_app.formats.text import as_text
from kumite_app.formats.working import arithmetic
from tests.core.sparring import Sparring

HOSTILE = ["[b]", "@everyone", "\x1b[31mRed", "[/plain][url=x]y", "*a*_b_<i>`c`"]


@pytest.fixture(scope="module")
def hostile():
    return (
        Table(Sparring, {name: {"at": [place, 0]} for place, name in enumerate(HOSTILE)})
        .finish(2)
        .report("public")
    )


@pytest.mark.parametrize("form", FORMATS)
def test_an_escape_code_never_reaches_the_output(hostile, form):
    assert "\x1b" not in FORMATS[form](hostile)


def test_an_escape_code_is_spelt_out_in_a_terminal_too(hostile):
    text = as_text(hostile, terminal=True)
    assert "\\x1b[31mRed" in text
    assert "\x1b[31mRed" not in text
    assert "█" in text


@pytest.mark.parametrize("form", ["bbcode", "phpbb"])
def test_bbcode_has_only_our_own_tags_and_all_are_closed(hostile, form):
    live = re.sub(r"\[plain\].*?\[/plain\]", "", FORMATS[form](hostile))
    opened = []
    for closing, tag in re.findall(r"\[(/?)([a-z]+)[^\[\]]*\]", live):
        assert tag in {"b", "size", "color", "list", "code"} | ({"spoiler"} if form == "bbcode" else set())
        if closing:
            assert opened.pop() == tag
        else:
            opened.append(tag)
    assert not opened
    assert "@everyone" not in live


def test_markdown_pings_nobody_and_styles_nothing(hostile):
    text = FORMATS["markdown"](hostile)
    assert "@everyone" not in text
    assert r"\*a\*\_b\_\<i\>\`c\`" in text
    assert r"\[b\]" in text


def test_the_working_is_arithmetic_that_gives_the_total():
    terms = [
        Term("1d8", 3, "die", "1d8 (3)"),
        Term("STR", 1),
        Term("Ox Form", 5, counts=False),
        Term("rage", 50, "percent", source="fury", house_rule=True),
        Term("critical", 2, "times"),
        Term("armor", 25, "reduce"),
        Term("wood", -1, "after"),
    ]
    assert arithmetic(Sum("damage", "Aiko", 8, terms)) == (
        "(1d8 (3) + 1 STR) × (100% + 50% rage (fury)) × 2 critical × (100% - 25% armor) - 1 wood = 8"
        " (outranked: 5 Ox Form)"
    )


def test_the_map_is_to_scale():
    table = Table(Sparring, {"Aiko": {"at": [0, 0]}, "Ren": {"at": [30, 4]}, "Ash": {"at": [10, 0]}})
    drawn = draw_map(table.report().start)
    assert [row.replace(" ", "") for row in drawn.rows] == [
        "...............R",
        "................",
        "A....B..........",
    ]
    assert drawn.legend.startswith("One step is 2 m. A Aiko (0, 0)")


def test_commands_offer_every_format():
    assert tuple(FORMATS) == FORMAT_NAMES


@pytest.mark.parametrize("form", ["markdown", "discord"])
@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("- Ren - wins", "\\- Ren - wins"),
        ("  + Ren", "  \\+ Ren"),
        ("12. Ren", "12\\. Ren"),
        ("3) Ren", "3\\) Ren"),
        ("-3 to dodge", "-3 to dodge"),
        ("1.5 AP", "1.5 AP"),
    ],
)
def test_a_users_text_opens_no_list(form, text, escaped):
    assert MARKUPS[form].escape(text) == escaped
