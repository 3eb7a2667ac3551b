import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

CUT = jutsu("taijutsu", subtype="slashing", cp=10, damage=100)


def holding(echo=True, dice=None, sheet=None, **cut):
    aiko = armed(augments=having("echo_edge")["items"] if echo else []) | (sheet or {})
    return dojo(aiko, dice={"*": dice or {}}, Cut=CUT | cut, Snap=jutsu(cp=10, damage=100, seals=1))


@pytest.mark.parametrize(("hits", "damage"), [(1, 112), (3, 336)])
def test_full_hits_get_one_echo_worth_12_percent_of_their_sum(hits, damage):
    table = holding(hits=hits).play(Aiko="Cut at Ren")
    assert hurt(table) == damage
    assert table.text().count("free attack") == 1


@pytest.mark.parametrize("rolls", [[15, 1], [5, 15]])
def test_the_echo_may_miss_and_a_partial_hit_has_none(rolls):
    plain = holding(False, {"attack": rolls[:1]}).play(Aiko="Cut at Ren")
    assert hurt(holding(dice={"attack": rolls}).play(Aiko="Cut at Ren")) == hurt(plain)


def test_no_effect_rides_on_it():
    table = holding(effects=[{"when": "each hit", "damage": 1000}]).play(Aiko="Cut at Ren")
    assert hurt(table) == 1112


def test_it_is_free_and_a_round_may_have_many():
    table, plain = (holding(echo).play(Aiko=["Cut at Ren"] * 2) for echo in (True, False))
    assert hurt(table) == 224
    assert [table.lost("Aiko", pool) for pool in ("ap", "cp")] == [
        plain.lost("Aiko", pool) for pool in ("ap", "cp")
    ]


@pytest.mark.parametrize("echo", [True, False])
@pytest.mark.parametrize(
    ("post", "sheet"),
    [
        ("Snap at Ren", {}),
        ("Ember at Ren", {"abilities": [{"name": "Nimble", "grants": "one handed seals"}]}),
    ],
)
def test_its_holder_makes_no_one_handed_seals(echo, post, sheet):
    text = holding(echo, sheet=sheet).play(Aiko=post).text()
    assert ("drops Blade" in text) == echo
    assert "free attack" not in text


def test_an_attack_without_the_weapon_has_no_echo():
    table = holding(kind="ninjutsu", subtype="fire", seals=0).play(Aiko="Cut at Ren")
    assert hurt(table) == 100
    assert "drops Blade" not in table.text()
