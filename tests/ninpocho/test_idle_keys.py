"""Every key of a technique changes some fight, wherever it is written, and is refused where it couldn't."""

import pytest

from kumite import Refusal
from kumite_ninpocho.data.figures import Figures
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

ATTACK, HEAL, BUFF = {"cp": 100, "damage": 300}, {"heal": 300}, {"effects": [mod("dodge", 1)]}
CLONES = {"effects": [{"clone": 1}]}
TWICE = [{"Aiko": ["{}", "{}"], "Ren": ["rest 2", "Ember"]}, {"Ren": "Ember"}]
ANSWER = [{"Aiko": "if I am targeted, then {}", "Ren": "Sky"}]
# A value for each key, what else the technique needs, and the rounds that show the difference.
SWEEP = {
    **dict.fromkeys(("cp", "cp_percent", "surcharge", "damage"), (7, ATTACK, TWICE)),
    **dict.fromkeys(("ap", "timing", "damage_percent", "cp_damage", "hits"), (2, ATTACK, TWICE)),
    **dict.fromkeys(("heal", "heal_percent"), (7, HEAL, TWICE)),
    **dict.fromkeys(("free", "reflexive", "dodge", "stacks"), (True, BUFF, TWICE)),
    **{f"{key}_relative": ("1% of my max cp", ATTACK, TWICE) for key in ("cp", "damage", "cp_damage")},
    "heal_relative": ("1% of my max cp", HEAL, TWICE),
    "hits_a_target": (1, ATTACK | {"hits": 2}, TWICE),
    "targets": (2, ATTACK, [{"Aiko": "{} at Ren and Bo"}]),
    "subtype": ("fire", ATTACK, TWICE),
    "accuracy": (2, ATTACK, [{"Aiko": "{}"}]),
    "aim": ("melee", ATTACK, [{"Aiko": "{}"}]),
    "damage_type": ("physical", ATTACK, [{"Ren": "Wall"}, {"Aiko": "{}"}]),
    "past_barriers": ("bypass", ATTACK, [{"Ren": "Wall"}, {"Aiko": "{}"}]),
    "heals_illusions": (True, {"heal": 9000}, [{"Ren": "Sky"}, {"Aiko": "{}"}]),
    "alignment": ("holy", ATTACK, TWICE),
    "barrier": ({"hp": 50}, BUFF, TWICE),
    "bind": ({"escape": 5}, ATTACK, TWICE),
    "dodges_genjutsu": (True, {"dodge": True, "reflexive": True}, ANSWER),
    "anytime": (True, BUFF | {"reflexive": True}, TWICE),
    "offensive": (True, BUFF, TWICE),
    "seals": (0, ATTACK, [{"Ren": "Snare"}, {"Aiko": "{}"}]),
    "maintain": (5, BUFF, TWICE),
    "lasts": ("1s", BUFF, TWICE),
    "if": ("round at least 9", ATTACK, TWICE),
    "once_per": ("round", ATTACK, TWICE),
    "combo": ("wind", ATTACK, [{"Aiko": ["{}", "combo Gust"]}]),
    "boosts": ([mod("damage", "10%")], ATTACK, TWICE),
    "effects": ([mod("dodge", -1)], ATTACK, TWICE),
    "reminders": ("It hums.", ATTACK, TWICE),
}


def played(fields, rounds, post):
    aiko = gifted(mod("damage", "5%", only="fire")) | {"now": {"hp": 3000}}
    art = jutsu(mastered=True, **fields)
    table = dojo(aiko, bo={"team": "Aiko"} if "Bo" in str(rounds) else None, Art=art)
    try:
        for posts in rounds:
            lines = {name: [text] if isinstance(text, str) else text for name, text in posts.items()}
            table.play({name: [line.format(post) for line in text] for name, text in lines.items()})
    except Refusal as refusal:
        return str(refusal)
    return repr(table.steps)


def test_the_sweep_has_every_key():
    assert SWEEP.keys() == {field.alias or name for name, field in Figures.model_fields.items()}


@pytest.mark.parametrize("place", ["technique", "master", "special"])
@pytest.mark.parametrize("key", SWEEP)
def test_a_key_changes_a_fight(key, place):
    value, base, rounds = SWEEP[key]

    def fight(fields):
        placed = {"technique": fields, "master": {"master": fields}, "special": {"specials": {"odd": fields}}}
        return played(base | placed[place], rounds, "Art (odd)" if place == "special" else "Art")

    assert fight({key: value}) != fight({})


def test_the_same_fields_give_the_same_fight():
    assert played(ATTACK, TWICE, "Art") == played(ATTACK, TWICE, "Art")


@pytest.mark.parametrize(
    ("fields", "where"),
    [
        (HEAL | {"hits": 3}, ("hits",)),
        (HEAL | {"hits": 3, "reminders": "It hums."}, ("hits",)),
        (HEAL | {"damage_type": "physical"}, ("damage_type",)),
        (HEAL | {"past_barriers": "bypass"}, ("past_barriers",)),
        (HEAL | {"master": {"hits": 2}}, ("master", "hits")),
        (HEAL | {"boosts": [mod("damage", 5)]}, ("boosts", 0, "modifier")),
        (ATTACK | {"hits_a_target": 2}, ("hits_a_target",)),
        (ATTACK | {"lasts": "2 rounds"}, ("lasts",)),
        (ATTACK | {"maintain": 50}, ("maintain",)),
        (ATTACK | {"maintain": 50, "effects": [{"status": "bleeding"}]}, ("maintain",)),
        (ATTACK | {"stacks": True}, ("stacks",)),
        (ATTACK | {"heals_illusions": True}, ("heals_illusions",)),
        (ATTACK | {"dodges_genjutsu": True}, ("dodges_genjutsu",)),
        (ATTACK | {"free": True, "ap": 2}, ("ap",)),
        (ATTACK | {"combo": "fier"}, ("combo",)),
        (ATTACK | {"specials": {"odd": {"anytime": True}}}, ("specials", "odd", "anytime")),
        (ATTACK | {"specials": {"odd": {"barrier": {"hp": 5}}}}, ("specials", "odd", "barrier")),
        (ATTACK | {"boosts": [mod("damage", 5, chance=5)]}, ("boosts", 0, "chance")),
        (ATTACK | {"boosts": [mod("stealth", 5)]}, ("boosts", 0, "modifier")),
        (
            ATTACK | {"effects": [{"extra_damage": 5, "type": "physical", "chance": 5}]},
            ("effects", 0, "chance"),
        ),
        (ATTACK | {"master": {"damage": "+15%"}}, ("master",)),
        (ATTACK | {"master": {"damage": "+100"}}, ("master",)),
        (ATTACK | {"boosts": [mod("critical_range", "10%")]}, ("boosts", 0, "value")),
        (CLONES | {"targets": 2}, ("targets",)),
        ({"lasts": "9s", "effects": [mod("dodge", 1, lasts="5s")]}, ("lasts",)),
        ({"bind": {"ap": 2}}, ("bind", "ap")),
        ({"barrier": {"single": True, "resists": "physical"}}, ("barrier", "resists")),
        ({"effects": [{"status": "suppression", "lasts": "5s"}]}, ("effects", 0, "lasts")),
        ({"effects": [{"cure": "stunned", "ranks": 2}]}, ("effects", 0, "ranks")),
        ({"effects": [{"check": "chosen", "effects": [{"recoil": 5}]}]}, ("effects", 0, "effects", 0)),
        ({"effects": [{"swap": "fier", "accuracy": "melee"}]}, ("effects", 0, "swap")),
        ({"effects": [{"clone": 1, "can": "tajutsu"}]}, ("effects", 0, "can")),
    ],
)
def test_a_key_that_could_do_nothing_is_refused_at_its_place(fields, where):
    with pytest.raises(Refusal) as refused:
        dojo(Art=jutsu(**fields))
    assert refused.value.problems[0].where == ("techniques", "Art", *where)


@pytest.mark.parametrize(
    ("section", "fields", "cause"),
    [
        ("items", {"type": "gear", "cp": 5}, "'cp' would do nothing"),
        ("items", {"type": "gear", "uses": 2}, "'uses' would do nothing"),
        ("items", HEAL | {"targetable": True}, "'targetable' would do nothing"),
        ("items", ATTACK | {"type": "trap", "targets": 2}, "'targets' would do nothing"),
        ("items", {"type": "poison", "poison": "injury", "lasts": "9s", "cp": 5}, "'cp' would do nothing"),
        ("items", {"type": "augment", "effects": [mod("max_hp", 5)]}, "set as a fighter joins"),
        ("abilities", {"style": "chakra", "effects": [mod("max_hp", 5)]}, "set as a fighter joins"),
        ("abilities", BUFF | {"style": "chakra", "only": "fire"}, "narrows a style's offence"),
        ("abilities", {"style": "chakra", "only": "fier"}, "Did you mean 'fire'"),
        ("abilities", {"effects": [mod("dodge", -1, on="target")]}, "falls on its owner"),
        ("weapons", {"type": "slashing", "also": "slashing"}, "slashing already"),
    ],
)
def test_so_is_one_of_an_item_ability_or_weapon(section, fields, cause):
    with pytest.raises(Refusal, match=cause):
        dojo({section: [{"name": "Thing", **fields}]})


def test_a_key_stands_if_it_matters_at_one_rank():
    assert hurt(dojo(Art=jutsu(**ATTACK, hits_a_target=1, master={"hits": 2})).play(Aiko="Art")) == 300


@pytest.mark.parametrize("target", ["", " at me", " at Ren", " at Bo"])
def test_costs_and_reminders_alone_load_and_go_at_anyone(target):
    art = jutsu(cp=85, maintain=40, lasts="4 rounds", accuracy=-1, reminders="It hums.")
    table = dojo({"team": "Leaf"}, bo={"team": "Leaf"}, Art=art).play(Aiko=f"Art{target}").play()
    assert table.lost("Aiko", "cp") == 125


def test_upkeep_is_paid_for_what_only_a_reminder_keeps_up():
    art = jutsu(cp=85, maintain=40, effects=[{"status": "bleeding"}], reminders="They stay pinned.")
    assert dojo(Art=art).play(Aiko="Art").play().lost("Aiko", "cp") == 125
