import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

SWAP = "if I am targeted, then Straw Double"
MORE = {
    "Spire": jutsu(rank="B", cp=800, damage=1500),
    "Hail": jutsu(cp=200, damage=100, hits=3),
    "Mirror": jutsu(cp=0, effects=[{"clone": 1, "hp": 300, "ap": 1}]),
    "Hen": jutsu(cp=0, dodge=True, reflexive=True, uses="1 per round", shares="swaps"),
}


def table_with(mastered=False, items=({"name": "Kawarimi Target", "type": "gear"},), ren=None):
    known = [technique("straw_double") | {"mastered": mastered}, "Mirror", "Hen"]
    aiko = {"techniques": known, "items": list(items), **gifted(mod("auto_dodges", 1))}
    return dojo(aiko, {"rank": "B", **(ren or {})}, **MORE)


def swapped(table, attack, post=SWAP):
    table.play(Aiko=post, Ren=attack)
    return hurt(table, "Aiko"), table.lost("Aiko", "cp")


@pytest.mark.parametrize(
    ("mastered", "attack", "expected"),
    [
        (False, "Wheel at Aiko", (0, 500)),
        (False, "Spire at Aiko", (1500, 0)),
        (True, "Spire at Aiko", (0, 1000)),
        (False, "attack Aiko", (0, 0)),
        (False, "Hail at Aiko", (0, 250)),
        (False, "Sky at Aiko", (500, 0)),
        (False, "Spire at Aiko\nEmber at Aiko", (1500, 125)),
    ],
)
def test_what_it_dodges_and_at_what_cost(mastered, attack, expected):
    assert swapped(table_with(mastered), attack) == expected


def test_it_needs_a_stand_in():
    assert swapped(table_with(items=()), "Ember at Aiko") == (400, 0)
    table = table_with(items=()).play(Aiko="Mirror").rig({"*": {"pick": 1}})
    assert swapped(table, "Ember at Aiko") == (0, 125)


def test_it_is_no_help_against_a_sneak_attack():
    table = table_with(ren=gifted(mod("sneak_chance", "100%", cap="100%")))
    assert swapped(table, "Ember at Aiko")[1] == 0


def test_it_is_no_help_when_bound():
    table = table_with().play(Ren="Snare at Aiko")
    assert swapped(table, "Ember at Aiko") == (400, 0)


def test_another_swap_uses_up_the_round():
    assert swapped(table_with(), "Ember at Aiko x2", f"if I am targeted, then Hen\n{SWAP}") == (400, 0)


def test_it_cools_down_for_a_whole_round():
    table = table_with()
    assert swapped(table, "Ember at Aiko x2") == (400, 125)
    assert swapped(table, "Ember at Aiko") == (800, 125)
    assert swapped(table, "Ember at Aiko") == (800, 250)
