"""The scenes and values that the sweep tries in pow_agl."""

from tests.sweep.playing import Refused, scene

NAME, DICE = "pow_agl", {"chance": 50}
SHEET = {"max": {"injury": 200}}
OWN_WORDS = {"<tree>": "gear", "<damage_type>": "crushing"}
SWEPT_ELSEWHERE = REFUSED_SCENES = ()
UNWATCHED = {"hold": {"restraining"}}  # No hook is asked. tests/core/test_modifiers.py plays it.


def art(kind="ninjutsu", **fields):
    return {"kind": kind, "chakra": 5, **fields}


TECHNIQUES = {
    "Bolt": art(pow=8, agl=5, range=20),
    "Chop": art("physical", pow=8, agl=5),
    "Vines": art(pow=12, agl=5, restrain=True),
    "Wall": art(pow=30),
    "Dash": art("physical", move=9),
    "Poise": art("buff", pow=3),
    "Haze": art("genjutsu", sol=5, range=20, effects=[{"modifier": "pow", "value": -3}]),
    "Spark": art(pow=8, range=20, seals=True),
    "Gift": art("buff", ongoing={"rank": "A", "chakra": 9}),
}
APART = {"Aiko": {"at": [0, 0]}, "Ren": {"at": [25, 0]}, "Bo": {"at": [26, 0], "team": "Ren"}}
CLOSE = {"Aiko": {"at": [0, 0]}, "Ren": {"at": [1, 0]}, "Bo": {"at": [2, 0], "team": "Ren"}}
SCENES = (
    scene({"Aiko": ["Bolt at Ren"] * 3, "Ren": "block"}, Aiko={"max": {}}, Ren={"max": {}}),
    scene({"Aiko": "Vines at Ren", "Ren": ["block", "wait", "wait", "wait"]}),
    scene({"Aiko": "Vines at Ren", "Ren": "block"}, {"Ren": "break out"}, {"Ren": ["wait"] * 3}),
    scene(
        "Poise",
        {"Aiko": "Chop at Ren", "Ren": "block"},
        {"moderator": "status Aiko disarmed", "Aiko": "Chop at Ren"},
        "Chop at Ren",
        Aiko={"weapon": "Axe"},
        Ren={"weapon": "Axe"},
    ),
    scene({"Aiko": "Bolt (restrain) at Ren", "Ren": "block"}),
    scene("Bolt at Ren", "move toward Ren with Dash", "move toward Ren", **APART),
    scene({"Aiko": "attack Ren", "Ren": "dodge away from Aiko"}, "Bolt at Ren", **CLOSE),
    scene(
        {"Aiko": "Blast at Ren", "Ren": "block with Wall"},
        entries={"Blast": art(pow=9, range=20, area=5)},
        **CLOSE,
    ),
    scene({"Aiko": "hide", "Ren": "search"}),
    scene({"Aiko": "Haze at Ren", "Ren": "attack Aiko"}, **CLOSE),
    scene({"Aiko": "Spark at Ren", "Ren": "cancel"}, **CLOSE),
    scene("Gift (ongoing)"),
)


def _used_every_way(fields):
    posts = [
        {"Aiko": "Art at Ren", "Ren": "block"},
        {"moderator": "lift Ren restrained", "Ren": "attack Aiko"},
        {"Aiko": "block with Art", "Ren": "attack Aiko"},
        {"Aiko": ["dodge with Art", "Art (restrain) at Ren"]},
        {"Aiko": "move away from Ren with Art"},
    ]
    return scene(
        *posts,
        entries={"Art": art(pow=12, agl=5, range=20, move=3, damage_type="crushing", **fields)},
        **CLOSE,
    )


TAG_SCENES = [_used_every_way(each) for each in ({}, {"kind": "infused", "tree": "gear"}, {"restrain": True})]

HURT = {"now": {"injury": 9, "chakra": 50}}
WEAK = {
    "abilities": [{"name": "Frail", "effects": [{"modifier": "damage_taken", "value": 1, "only": "thrown"}]}]
}
EFFECT_SCENES = [
    scene(
        *[{"Aiko": "Art at Ren"}] * 2,
        {},
        {"Ren": "attack Aiko"},
        entries={"Art": art(pow=9, agl=5)},
        Aiko=HURT,
        Ren=HURT | WEAK,
    ),
    scene(
        {"Aiko": "Art at Ren"},
        *[{"Aiko": "Spark at Ren", "Ren": ["cancel", "Spark at Aiko"]}] * 3,
        entries={"Art": art(pow=9, agl=5)},
    ),
]
EFFECTS = {
    "effects": ({"effects": [{"damage": 2}]}, {}),
    "apply": ({"apply": "Mark", "definition": {}}, {"definition": {"effects": [{"damage": 2}]}}),
    "this_hit": ({"this_hit": "+2"}, {}),
    "immune": ({"immune": "healing"}, {}),
    "cover": ({"cover": 50}, {"on": Refused("self")}),
    "forbid": ({"forbid": "ninjutsu"}, {}),
    "dispel": ({"dispel": 1}, {}),
    "modifier": ({"modifier": "pow", "value": -3}, {"value": 2, "only": "ninjutsu", "cap": -5, "stacks": 2}),
    "status": ({"status": "restrained"}, {"level": 2}),
    "damage": ({"damage": 2}, {"pool": "chakra", "type": "thrown"}),
    "cancel": ({"cancel": "melee", "lead": 30}, {"lead": 0}),
    "waive": ({"waive": "chakra"}, {"only": "buff", "uses": 1, "cooldown": "2 turns"}),
    "heal": ({"heal": 2}, {"pool": "chakra"}),
}
TECHNIQUE_KEYS = {
    **dict.fromkeys(("chakra", "actions", "pow", "agl", "range", "area"), ("Bolt", 2)),
    **dict.fromkeys(("manual", "restrain"), ("Bolt", True)),
    **dict.fromkeys(("sol", "upkeep"), ("Poise", 2)),
    "reminders": ("Bolt", "It hums."),
    "kind": ("Bolt", "physical"),
    "type": ("Poise", "external"),
    "seals": ("Spark", False),
    "split": ("Poise", 4),
    "ongoing": ("Gift", {"rank": "A", "chakra": 1}),
    "rank": ("Vines", "S"),
    "tree": ("Poise", "skills"),
    "convertible": ("Bolt", False),
    "damage_type": ("Vines", "crushing"),
    "barrier": ("Wall", True),
    "move": ("Dash", 3),
    "weapon": ("Chop", True),
    "lasts": ("Poise", "1 turn"),
    "effects": ("Bolt", [{"damage": 1}]),
}
SHEET_NEEDS = {}
SHEET_KEYS = {
    "team": "Leaf",
    "now": {"chakra": 50},
    "max": {"chakra": 500},
    "at": [0, 1],
    "stats": {"pow": 9, "agl": 9, "sol": 9},
    "chakra": 70,
    "weapon": {"name": "Axe", "pow": 4},
    "techniques": [],
    "abilities": [{"name": "Grit", "effects": [{"modifier": "pow", "value": 2}]}],
}
