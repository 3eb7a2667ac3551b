"""The scenes and values that the sweep tries in d20_rp."""

from tests.sweep.playing import Refused, scene

NAME = "d20_rp"
DICE = {"initiative": 10, "attack": 19, "defence": 2, "damage": 2, "check": 10, "chance": 50, "duration": 1}
SHEET = {"max": {"hp": 300, "chakra": 300}, "weapons": [{"name": "Staff", "size": "medium"}]}
OWN_WORDS = {"<element>": "ice", "<name>": "art", "<weapons>": "staff"}
SWEPT_ELSEWHERE, UNWATCHED = (), {}


def art(kind="ninjutsu", **fields):
    return {"kind": kind, "rank": "D", **fields}


TECHNIQUES = {
    "Spark": art(seals=8),
    "Dream": art("genjutsu", seals=2),
    "Kindle": art(damage=0, effects=[{"modifier": "damage", "value": 2, "only": "fire", "on": "self"}]),
    "Flint": art(element="fire"),
    "Perch": art(chakra="passive"),
}
STRONG = {"Aiko": {"check": 20}}
FOCUS = {"feats": ["chakra focus", "chakra focus speed", "master speed"], "widget": True}
SCENES = (
    scene({"Aiko": "attack Ren", "Ren": "attack Aiko with Staff"}, "attack Ren with Staff", Aiko={"max": {}}),
    scene(*({"Ren": f"defend by {way}", "Aiko": "attack Ren"} for way in ("block", "dodge", "substitution"))),
    scene("Kindle", "Flint at Ren", "Spark at Ren", "Flint at Ren"),
    scene("Spark at Ren and Bo", Bo={}, entries={"Spark": art(seals=8, targets=2)}),
    scene("Dream at Ren", {"Ren": "escape"}),
    scene("grapple Ren", "hold Ren", {"Ren": "escape"}, "throw Ren", dice=STRONG),
    scene("Perch", {"moderator": "set Aiko 0 chakra"}, {}),
    scene(
        "imbue Staff",
        "attack Ren with Staff",
        "summon",
        Aiko={"imbue": 4, "summon": {"name": "Toad", "hp": 20}},
    ),
    scene("deploy Doll", Aiko={"puppets": ["Doll"]}),
    scene({"Ren": "clone 1"}, "attack Ren", {"Ren": "throw smoke bomb at Aiko"}, "attack Ren"),
    scene("clone 1", "clone replacement", {"Ren": "attack Aiko"}, {"Ren": "attack Aiko"}),
    scene("focus speed", "master speed", Aiko=FOCUS),
    scene(*["throw 3 kunai at Ren"] * 1),
    scene("shunshin 100 feet attack Ren"),
    scene("set caltrops at Ren", "set explosive tag trap at Ren", "detonate", dice=STRONG),
)
REFUSED_SCENES = (scene(*["throw 3 kunai at Ren"] * 3),)

_THROWN = (
    "kunai",
    "shuriken",
    "windmill shuriken",
    "senbon",
    "smoke bomb",
    "poison smoke bomb",
    "explosive tag",
)
_TOOLS = {"tools": dict.fromkeys(_THROWN, 9)}
_ELEMENTS = ("fire", "wind", "lightning", "earth", "water", "ice")
_ARTS = {
    "Art" if (kind, element) == ("ninjutsu", "ice") else f"{element} {kind}": art(
        kind, element=element, seals=1, damage="1d4"
    )
    for kind in ("ninjutsu", "taijutsu", "genjutsu")
    for element in _ELEMENTS
}
_ATTACKS = (
    *(f"throw {tool} at Ren" for tool in _THROWN),
    "attack Ren with Staff",
    "attack Ren with a kunai",
    "attack Ren",
)
TAG_SCENES = [
    scene(*({"Ren": f"defend by {way}", "Aiko": post} for post in posts), entries=_ARTS, Aiko=_TOOLS)
    for way in ("block", "dodge", "substitution")
    for posts in (_ATTACKS, [f"{name} at Ren" for name in _ARTS], ["Art at Ren"])
] + [
    *(scene("Art at Ren", entries={"Art": art(kind)}) for kind in ("genjutsu", "taijutsu")),
    *(scene(f"{name} at Ren", entries=_ARTS) for name in _ARTS if "genjutsu" in name),
    scene("Art at Ren", entries={"Art": art("genjutsu", element="ice")}),
]

HURT = {"now": {"hp": 90, "chakra": 90}}
WEAK = {
    "abilities": [
        {"name": "Frail", "effects": [{"modifier": "damage_taken", "value": 1, "only": "taijutsu"}]}
    ]
}
EFFECT_SCENES = [
    scene(
        *["Art at Ren"] * 2,
        {},
        {},
        {"Ren": "attack Aiko"},
        entries={"Art": art()},
        Aiko=HURT,
        Ren=HURT | WEAK,
    )
]
EFFECTS = {
    "effects": ({"effects": [{"damage": 2}]}, {}),
    "apply": ({"apply": "Mark", "definition": {}}, {"definition": {"effects": [{"damage": 2}]}}),
    "this_hit": ({"this_hit": "+50%"}, {}),
    "immune": ({"immune": "healing"}, {}),
    "cover": ({"cover": 50}, {"on": Refused("self")}),
    "forbid": ({"forbid": "ninjutsu"}, {}),
    "dispel": ({"dispel": 1}, {}),
    "modifier": (
        {"modifier": "attack", "value": -3},
        {"value": 2, "only": "ninjutsu", "cap": 1, "stacks": 2},
    ),
    "status": ({"status": "stunned"}, {"level": Refused(2)}),
    "damage": ({"damage": 2}, {"pool": "chakra", "type": "taijutsu"}),
    "heal": ({"heal": 2}, {"pool": "chakra"}),
}
TECHNIQUE_KEYS = {
    **dict.fromkeys(("seals", "damage", "chakra", "control"), ("Spark", 30)),
    **dict.fromkeys(("manual", "combo"), ("Spark", True)),
    "reminders": ("Spark", "It hums."),
    "kind": ("Spark", "genjutsu"),
    "rank": ("Spark", "C"),
    "targets": ("Spark", 1),
    "element": ("Flint", "wind"),
    "traps": ("Dream", False),
    "footing": ("Perch", 40),
    "effects": ("Spark", [{"damage": 1}]),
}
SHEET_NEEDS = {
    "chakra_control": {"techniques": [{"name": "Spark", **art(control=2)}]},
    "bloodline": {"max": {}},
}
SHEET_KEYS = {
    "abilities": [{"name": "Grit", "effects": [{"modifier": "attack", "value": 2}]}],
    **dict.fromkeys(("sharingan", "blind"), True),
    **dict.fromkeys(("level", "crit_range", "chakra_control", "extra_sets", "replacements_today"), 9),
    **{key: [] for key in ("weapons", "techniques", "puppets")},
    "team": "Leaf",
    "now": {"hp": 5},
    "max": {"hp": 50},
    "at": [0, 1],
    "rank": "kage",
    "mods": {"str": 9},
    "bloodline": "strong",
    "imbue": 8,
    "feats": ["weapon focus"],
    "widget": False,
    "tools": {"kunai": 1},
    "summon": {"name": "Newt", "hp": 30},
}
