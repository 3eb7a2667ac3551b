import pytest

from kumite import Refusal
from kumite.posts.posts import read_post
from tests.pow_agl.ring import ring


def read(text):
    table = ring()
    return [action.describe() for action in read_post(table.fight, table["Aiko"], text).actions]


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("Dodge, then punch Ren", "dodge\nattack Ren"),
        ("I take the hit and attack Ren", "take\nattack Ren"),
        ("Action 1: Block. Action 2: Flare at Ren", "block\nFlare at Ren"),
        ("Dodge, then punch Ren twice; hide", "dodge\nattack Ren\nattack Ren\nhide"),
    ],
)
def test_a_line_may_hold_several_actions(line, plain):
    assert read(line) == read(plain)


@pytest.mark.parametrize("line", ["Dodge, then gloat", "Ward and Flare at Ren", "punch Ren, then hide\n- Ox"])
def test_a_line_is_not_split_where_that_would_be_a_guess(line):
    with pytest.raises(Refusal):
        read(line)


def test_a_hint_is_in_plain_words():
    with pytest.raises(Refusal, match=r"'block for NAME \.\.\.'"):
        read("blok Ren")
