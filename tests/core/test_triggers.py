import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

STING = {"damage": 7, "on": "all enemies"}
CRITICAL, MISS = {"Aiko": {"attack": 20}}, {"Aiko": {"attack": 1}, "Ren": {"defence": 20}}


def stings(when, post, dice=None, owner="Aiko", **more):
    """How often a trigger stings Bo, who stands by."""
    sheets = {"Aiko": {"now": {"hp": 3000}}, "Ren": {}}
    sheets[owner] |= gifted(STING | {"when": when})
    return hurt(dojo(sheets["Aiko"], sheets["Ren"], {}, dice=dice, **more).play(Aiko=post), "Bo") / 7


@pytest.mark.parametrize(
    ("when", "owner", "post", "dice", "times"),
    [
        ("I hit", "Aiko", "Ember at Ren x2", None, 2),
        ("I hit", "Aiko", "Ember at Ren", MISS, 0),
        ("I miss", "Aiko", "Ember at Ren", MISS, 1),
        ("I dodge", "Ren", "Ember at Ren", MISS, 1),
        ("when I'm hit", "Ren", "Ember at Ren", None, 1),
        ("I land a critical", "Aiko", "Ember at Ren", CRITICAL, 1),
        ("I land a critical", "Aiko", "Ember at Ren", None, 0),
        ("I take a critical", "Ren", "Ember at Ren", CRITICAL, 1),
        ("I inflict bound", "Aiko", "Snare at Ren", None, 1),
        ("I inflict bleeding", "Aiko", "Snare at Ren", None, 0),
        ("I suffer bound", "Ren", "Snare at Ren", None, 1),
        ("I heal someone", "Aiko", "Knit at Aiko", None, 1),
        ("I am healed", "Aiko", "Knit at Aiko", None, 1),
        ("my hp falls below 90%", "Ren", "Ember at Ren x3", None, 1),
        ("I lose each 10% of my hp", "Ren", "Wheel at Ren", None, 2),
        ("I use Gust", "Aiko", "Gust at Ren\nEmber at Ren", None, 1),
        ("a round starts or a round ends", "Ren", "pass", None, 2),
    ],
)
def test_each_trigger_goes_off_at_its_moment(when, owner, post, dice, times):
    assert stings(when, post, dice, owner) == times


def test_a_destroyed_clone_sets_off_its_makers_trigger():
    aiko = gifted({"when": "my clone is destroyed", "damage": 7, "on": "attacker"})
    table = dojo(aiko, Twin=jutsu(cp=10, effects=[{"clone": 1, "hp": 10}])).play(Aiko="Twin")
    clone = table.fight.minions(table["Aiko"])[0].name
    assert hurt(table.rig({"Ren": {"check": 20, "pick": 2}}).play(Ren=f"Ember at {clone}")) == 7


def test_triggers_that_feed_each_other_stop():
    thorns = gifted({"when": "I take damage", "damage": 10, "on": "all enemies"})
    table = dojo(thorns, thorns).play(Aiko="Ember at Ren")
    assert (hurt(table), hurt(table, "Aiko")) == (410, 10)


def test_answers_that_feed_each_other_stop():
    counter = gifted({"when": "I am hit", "post": "attack attacker"})
    table = dojo(counter, counter).play(Aiko="Ember at Ren")
    assert (hurt(table), hurt(table, "Aiko")) == (490, 90)


@pytest.mark.parametrize("viewer", ["public", "Aiko"])
def test_a_secret_ability_is_named_only_to_its_owner(viewer):
    effects = (
        {"damage": 50, "on": "attacker", "chance": 100},
        {"heal": 20},
        mod("dodge", -1, on="attacker"),
        {"post": "attack attacker"},
    )
    table = dojo(ren=gifted(*(each | {"when": "I am hit"} for each in effects))).play(Aiko="Ember at Ren")
    assert "Gift" in str(table.report("Ren"))
    assert "Gift" not in str(table.report(viewer))


def test_a_technique_leaves_a_trigger_for_as_long_as_it_lasts():
    spines = jutsu(cp=10, lasts="1 round", effects=[{"when": "I am hit", "damage": 25, "on": "attacker"}])
    table = dojo(Spines=spines).play(Ren="Spines", Aiko="Ember at Ren x3")
    taken = hurt(table, "Aiko")
    assert taken >= 50
    assert hurt(table.play().play(Aiko="Ember at Ren"), "Aiko") == taken


@pytest.mark.parametrize("ends", ["I hit", "my cp is below 4000"])
def test_what_an_effect_leaves_ends_on_a_trigger_or_a_condition(ends):
    poise = jutsu(cp=10, effects=[mod("damage", "50%", ends=ends, on="self")])
    played = dojo(Poise=poise).play(Aiko="Poise\nEmber at Ren x2")
    assert hurt(played) == (1000 if ends == "I hit" else 800)


def test_a_trigger_ends_its_style():
    style = gifted(mod("damage_reduction", "50%"), {"when": "I am hit", "end": True}, style="physical")
    assert hurt(dojo(ren=style).play(Ren="enter Gift").play(Aiko="Ember at Ren x2")) == 200 + 400


def test_an_ability_holds_and_answers_in_a_game_of_turns():
    gift = gifted(mod("damage_taken", -1), {"when": "I am hit", "damage": 2, "on": "attacker"})
    dice = {"*": {"initiative": 10, "attack": 15, "defence": 2, "damage": 3}}
    plain, table = (
        Table("d20_rp", {"Aiko": {}, "Ren": ren}).rig(dice).play(Aiko="attack Ren") for ren in ({}, gift)
    )
    assert (hurt(table), hurt(table, "Aiko")) == (hurt(plain) - 1, 2)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ({"when": "I dodg", "heal": 5}, "Did you mean 'I dodge'"),
        ({"when": "my mana falls below 5", "heal": 5}, "mana"),
        ({"when": "I hit", "damage": 5, "on": "attacker"}, "no attacker when I hit"),
        ({"when": "I hit", "damage": 5, "on": "rival"}, "can't fall on 'rival'"),
        ({"when": "I hit", "damage": 5, "lasts": "1 round"}, "happens once"),
        ({"when": "I inflict bleding", "heal": 5}, "Did you mean 'bleeding'"),
        ({"when": "it ends", "heal": 5}, "what a technique leaves"),
        ({"when": "I hit", "end": "Nothing Much"}, "to end"),
    ],
)
def test_a_mistake_is_refused(effect, words):
    with pytest.raises(Refusal, match=words):
        dojo(gifted(effect))
