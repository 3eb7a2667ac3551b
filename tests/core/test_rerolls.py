import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu

LUCK = {"when": "I miss", "reroll": "attack"}


def rolled(attack, defence=10):
    return {"Aiko": {"attack": attack}, "Ren": {"defence": defence}}


@pytest.mark.parametrize(("faces", "damage"), [([2, 15], 400), ([2, 3, 15], 0), ([15, 2], 400)])
def test_a_miss_is_rolled_again_once_against_the_same_defence(faces, damage):
    assert hurt(dojo(gifted(LUCK), dice=rolled(faces, [10, 20])).play(Aiko="Ember")) == damage


def test_a_use_is_spent_only_by_a_reroll():
    table = dojo(gifted(LUCK | {"uses": "2 per round"}), dice=rolled([15, 2, 2, 2, 15, 2, 15]))
    assert hurt(table.play(Aiko="Ember x4")) == 800


def test_a_miss_that_is_rerolled_into_a_hit_is_no_dodge():
    counter = gifted({"when": "I dodge", "damage": 50, "on": "attacker"})
    assert hurt(dojo(gifted(LUCK), counter, dice=rolled([2, 15])).play(Aiko="Ember"), "Aiko") == 0


@pytest.mark.parametrize(
    ("die", "dice"), [("defence", rolled([15, 20], [5, 19])), ("attack", rolled([15, 2], [10, 1]))]
)
def test_the_target_may_have_either_die_rolled_again_and_keeps_the_secret(die, dice):
    table = dojo(None, gifted({"when": "I am hit", "reroll": die}), dice=dice).play(Aiko="Ember")
    assert hurt(table) == 0
    assert ("Gift" in table.text("Ren"), "Gift" in table.text("Aiko")) == (True, False)


def test_on_an_attack_it_is_for_that_attack_alone():
    table = dojo(dice=rolled([2, 15, 2, 15]), Seeker=jutsu(damage=70, effects=[LUCK]))
    assert hurt(table.play(Aiko=["Seeker", "Ember"])) == 70


@pytest.mark.parametrize(
    ("condition", "face", "damage"),
    [
        ("natural 1", 1, 400),
        ("natural 1", 2, 0),
        ("margin at least -3", 7, 400),
        ("margin at least -3", 6, 0),
    ],
)
def test_a_condition_asks_the_face_or_the_margin(condition, face, damage):
    table = dojo(gifted(LUCK | {"if": condition}), dice=rolled([face, 15]))
    assert hurt(table.play(Aiko="Ember")) == damage


@pytest.mark.parametrize(("face", "damage"), [(15, 150), (14, 100)])
def test_an_attacks_own_effect_asks_the_margin(face, damage):
    crush = jutsu(damage=100, effects=[{"damage": 50, "if": "margin at least 5"}])
    assert hurt(dojo(dice=rolled(face), Crush=crush).play(Aiko="Crush")) == damage


@pytest.mark.parametrize(
    ("aiko", "ren", "dice", "hit"),
    [
        (gifted(LUCK), {}, rolled([2, 15], [10, 20]), True),
        (gifted(LUCK | {"if": "margin over -5"}), {}, rolled([2, 15]), False),
        ({}, gifted({"when": "I am hit", "reroll": "defence"}), rolled([15, 19], [5, 19]), False),
    ],
)
def test_it_plays_in_d20_rp(aiko, ren, dice, hit):
    table = Table("d20_rp", {"Aiko": aiko, "Ren": ren}, dice=dice).play(Aiko="attack Ren")
    assert bool(table.lost("Ren", "hp")) == hit


@pytest.mark.parametrize(
    ("ruleset", "keys", "words"),
    [
        ("pow_agl", {}, "no dice"),
        ("d20_rp", {"reroll": "atack"}, "attack"),
        ("ninpocho", {"when": "a round starts"}, "I miss"),
    ],
)
def test_one_that_could_never_happen_is_refused(ruleset, keys, words):
    with pytest.raises(Refusal, match=words):
        Table(ruleset, {"Aiko": gifted(LUCK | keys), "Ren": {}})


@pytest.mark.parametrize("when", [{}, {"when": "each hit"}])
def test_a_d20_rp_attacks_own_effect_asks_the_face(when):
    bolt = jutsu(name="Bolt", damage="1d4", effects=[{"damage": 3, "if": "natural at least 18", **when}])
    sheets = {"Aiko": {"techniques": [bolt]}, "Ren": {}}
    tables = (Table("d20_rp", sheets, dice=rolled(face, 1)).rig({"*": {"damage": 1}}) for face in (17, 18))
    low, high = (table.play(Aiko="Bolt at Ren").lost("Ren", "hp") for table in tables)
    assert high == low + 3
