import pytest

from kumite import Refusal
from kumite.posts.posts import read_post
from tests.d20_rp.dojo import dojo


def read(text, weapons=("Katana",), **others):
    table = dojo(Aiko={"weapons": [{"name": name} for name in weapons]}, **others)
    return read_post(table.fight, table["Aiko"], text).actions


@pytest.mark.parametrize("line", ["slash Ren", "Katana attack on Ren"])
def test_a_weapon_attack_in_other_words(line):
    assert [each.describe() for each in read(line)] == ["attack Ren with Katana"]


@pytest.mark.parametrize(
    ("line", "way"),
    [
        ("Dodge", "dodge"),
        ("If Ren attacks me I use substitution", "substitution"),
        ("If I'm attacked, I block", "block"),
    ],
)
def test_a_defence_in_other_words(line, way):
    assert [each.way for each in read(line)] == [way]


def test_what_could_mean_two_things_is_refused():
    with pytest.raises(Refusal, match="which weapon"):
        read("slash Ren", ("Katana", "Tanto"))
    with pytest.raises(Refusal, match="not only Ren"):
        read("If Ren attacks me I use substitution", Bo={})


def test_the_echo_keeps_a_named_stat():
    assert read("Attack Ren using Dex")[0].describe() == "attack Ren using DEX"
