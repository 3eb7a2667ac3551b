"""The scenes and values that the sweep tries in ninpocho."""

from kumite_ninpocho.data.figures import Figures
from kumite_ninpocho.data.vocabulary import AIMS, SENSES, TECHNIQUE_TAGS
from tests.ninpocho import dojo
from tests.ninpocho.dojo import armed, jutsu, mod
from tests.sweep.playing import Refused, scene

NAME, SHEET, DICE = "ninpocho", {}, dojo.DICE | {"chance": 50}
OWN_WORDS = dict.fromkeys(("<subtype>", "<element>", "<advanced_elements>", "<affinities>", "<sense>"), "ink")
OWN_WORDS["<name>"] = "art"
EFFECTS_ELSEWHERE = {"this_hit"}  # It is refused on the scenes' technique, which deals no damage.
SWEPT_ELSEWHERE = set(Figures.model_fields)  # In tests/ninpocho/test_idle_keys.py.
UNWATCHED = {}

CHANCES = [
    {"status": "bleeding", "chance": 20},
    {"status": "suppression", "chance": 20},
    {"status": "arms", "chance": 20},
    {"cure": "bleeding", "chance": 20},
    mod("awareness", -2, chance=90),
    {"drain": 10},
]
TECHNIQUES = dojo.TECHNIQUES | {
    "Storm": jutsu(cp=100, damage=100, effects=CHANCES),
    "Gash": jutsu("taijutsu", subtype="slashing", cp=10, damage=100),
    "Prime": jutsu(
        cp=100, damage=100, mastered=True, master={"damage": 200}, specials={"wide": {"damage": 50}}
    ),
}
HURT = {"now": {"hp": 2000, "cp": 3000}}
VENOM = {
    "name": "Venom",
    "type": "poison",
    "poison": "injury",
    "lasts": "2 rounds",
    "effects": [{"drain": 10}],
}
TOAD = {"summoning": 1, "contracts": [{"name": "Toad", "rank": "D", "techniques": []}]}
SCENES = (
    scene({"Aiko": ["Ember", "attack Ren"], "Ren": ["rest 5", "Kick"]}),
    scene("Storm", "Storm", {"moderator": "status Ren bleeding"}, {}),
    scene("Ember", dice={"Aiko": {"attack": 20}}),
    scene("Ember", dice={"Aiko": {"attack": 19}}, Ren=dojo.gifted(mod("damage_reduction", 20))),
    scene("Sky", "Haze", {"Aiko": "maintain Haze", "Ren": "cancel"}),
    scene("Knit", Aiko=HURT),
    scene("hide", {"Ren": "search"}, "Ember"),
    scene("Snare", {"Ren": "escape"}),
    scene("Glow", "maintain Glow"),
    scene("equip Blade", "attack Ren with Blade", Aiko=armed(equipped=False)),
    scene("retreat", "continue retreating"),
    scene("summon Toad", Aiko=TOAD),
    scene(
        "coat Blade with Venom", "attack Ren with Blade", {}, {}, {}, {}, Aiko=armed() | {"items": [VENOM]}
    ),
    scene("call my companion", Aiko={"companion": {"name": "Cub", "rank": "D"}}),
    scene({"Aiko": "if Ren uses Kick, then Ember", "Ren": "Kick"}),
    scene("take Pill", Aiko={"items": [{"name": "Pill", "type": "consumable", "heal": 50}]}),
    scene("Ember", Aiko=armed()),
    scene("Art", entries={"Art": jutsu(damage=10, seals=1)}, Aiko=armed()),
    scene("channel fire", "Ember", Aiko=armed() | {"affinities": {"fire": "minor"}}),
    scene("Gash", Aiko=armed(effect="bleeding")),
    *(
        scene("Art at Ren", entries={"Art": jutsu(effects=[{"check": aim, "effects": [{"drain": 5}]}])})
        for aim in AIMS
    ),
    scene("Prime", "Prime (wide)"),
    scene({"Aiko": ["Art", "clone 1: Ember at Ren"]}, entries={"Art": jutsu(effects=[{"clone": 1}])}),
    scene("Art (dear)", entries={"Art": jutsu(cp=100, damage=10, specials={"dear": {"cp": "+50%"}})}),
    scene("Ember", dice={"Aiko": {"attack": 5}}),
    scene("defensive stance 2", {"Aiko": "Ember", "Ren": "Ember"}),
    scene({"Aiko": "if I am targeted, then Log", "Ren": "Ember"}),
    scene("hide", {"Ren": "Ember at Aiko"}),
    scene("Ember", Aiko=dojo.gifted(mod("head_start", 0.5))),
)
REFUSED_SCENES = (
    scene("Ember (control)"),
    scene("Sky (mental focus)"),
    scene("channel ice", Aiko=armed()),
    scene("if Ren uses Moonfall, then Ember"),
)


def _carrier(tag):
    """A technique that has the tag."""
    for key, tags in {
        "kind": ("ninjutsu", "taijutsu", "genjutsu", "medical", "senjutsu", "item"),
        "source": ("bloodline", "core ability", "kinjutsu"),
        "damage_type": ("physical", "elemental", "illusionary", "slashing", "piercing"),
    }.items():
        if tag in tags:
            return {key: tag} | ({"subtype": "fire"} if tag == "senjutsu" else {})
    return {"aim": tag.split()[0]} if tag in ("melee", "ranged") or "accuracy" in tag else {"subtype": tag}


def _used_every_way(fields):
    attack = jutsu(cp=10, damage=10, heal=10, effects=CHANCES) | fields
    illusion = attack | {"kind": "genjutsu", "damage_type": "illusionary", "aim": "genjutsu"} | fields
    subtype = fields.get("subtype")
    if subtype in SENSES:
        arts = [illusion, illusion | {"aim": "melee", "damage_type": "physical"}]
    elif subtype and "kind" not in fields:
        arts = [attack, attack | {"aim": "genjutsu"}]
    else:
        arts = [attack, illusion | ({"subtype": "will"} if subtype else {})]
    armored = dojo.gifted(mod("damage_reduction", 10))
    return [
        scene(
            *("Art at Ren", "Art at Ren", "hide", "Art (dear) at Ren"),
            entries={"Art": art | {"specials": {"dear": {"cp": "+50%"}}}},
            dice={"Aiko": {"attack": [19, 20, 2]}},
            Ren=armored,
        )
        for art in arts
    ]


TAG_SCENES = (
    [
        each
        for tag in dict.fromkeys(OWN_WORDS.get(tag, tag) for tag in TECHNIQUE_TAGS)
        for each in _used_every_way(_carrier(tag))
    ]
    + [
        scene(
            "Art",
            {"Aiko": "maintain Art", "Ren": "Art"},
            entries={"Art": jutsu(maintain=5, effects=[{"terrain": aim}])},
        )
        for aim in AIMS
    ]
    + [scene("Art at Ren", entries={"Art": jutsu("senjutsu", subtype="will", damage=10)})]
)

WEAK = dojo.gifted(mod("damage_taken", "20%", only="fire, elemental")) | {
    "secondaries": {"ranged_dodge": 9, "genjutsu_save": 2}
}
EFFECT_SCENES = [
    scene(
        {"moderator": "status Aiko bleeding 3", "Aiko": "Art"},
        "Art",
        {"Aiko": "Kick", "Ren": "Ember"},
        {},
        entries={"Art": jutsu(cp=10, **fields)},
        Aiko=HURT,
        Ren=HURT | WEAK,
    )
    for fields in ({}, {"offensive": True})
]
CONSTRUCT = {"hp": 77, "cp": 77, "ap": 2.5, "secondaries": -3, **dojo.gifted(mod("max_ap", 1))}
EFFECTS = {
    "effects": ({"effects": [{"damage": 20}]}, {}),
    "apply": ({"apply": "Mark", "definition": {}}, {"definition": {"effects": [{"damage": 20}]}}),
    "immune": ({"immune": "healing"}, {}),
    "cover": ({"cover": 50}, {"on": Refused("self")}),
    "forbid": ({"forbid": "ninjutsu"}, {}),
    "dispel": ({"dispel": 1}, {}),
    "modifier": (mod("accuracy", -3), {"value": 2, "only": "ninjutsu", "cap": -5, "stacks": 2}),
    "status": ({"status": "bleeding"}, {"level": 3}),
    "damage": ({"damage": 20}, {"pool": "cp", "type": "fire"}),
    "heal": ({"heal": 20}, {"pool": "cp"}),
    "clone": (
        {"clone": 2, "hp": 50},
        CONSTRUCT | {"can": ["taijutsu"], "rank": "E", "mastered": False, "split": True},
    ),
    "creation": (
        {"creation": "Hound", "hp": 50},
        CONSTRUCT | {"actions": [{"name": "Bite", **jutsu(damage=5)}], **armed()},
    ),
    "weapon": ({"weapon": {"name": "Shard", "type": "slashing"}}, {}),
    "called_shot": ({"called_shot": "arms"}, {"called_shot": "legs", "chances": [0, 0, 0]}),
    "cure": ({"cure": "bleeding"}, {"ranks": 2}),
    "alignment": ({"alignment": "holy"}, {}),
    "recoil": ({"recoil": 20}, {}),
    "counts_as": ({"counts_as": "chakra armor"}, {}),
    "extra_damage": (
        {"extra_damage": 20, "type": "physical"},
        {"type": "elemental", "element": "fire", "only": "genjutsu"},
    ),
    "drain": ({"drain": 20}, {"pool": "cp"}),
    "regain": ({"regain": 20}, {"pool": "cp"}),
    "check": ({"check": "ninjutsu", "effects": [{"drain": 5}]}, {"effects": [{"drain": 9}]}),
    "swap": ({"swap": "unarmed", "accuracy": "ranged"}, {"accuracy": "genjutsu", "subtype": "fire"}),
    "temporary": ({"temporary": "hp", "amount": 20}, {"amount": 50}),
    "arena": ({"arena": True}, {}),
    "terrain": ({"terrain": "ninjutsu"}, {}),
}
TECHNIQUE_KEYS = {
    "manual": ("Ember", True),
    "kind": ("Prime", "taijutsu"),
    "rank": ("Ember", "C"),
    "level": ("Gash", 2),
    "source": ("Ember", "kinjutsu"),
    "requires": ("Kick", "slashing"),
    "master": ("Prime", {"damage": 300}),
    "specials": ("Prime", {"wide": {"damage": 70}}),
    "mastered": ("Prime", False),
}
_BRANCH = dojo.gifted(mod("damage", "5%"), branch="anbu")
_PILL = {"name": "Pill", "type": "consumable", "heal": 50, "recovery": 2}
SHEET_NEEDS = {
    "branch": _BRANCH,
    "forced_out_days": _BRANCH | {"branch": "anbu"},
    **{key: {"items": [_PILL]} for key in ("inventory_slots", "recovering")},
}
SHEET_KEYS = {
    **dict.fromkeys(("level", "hp", "cp", "power_level"), 9),
    "team": "Leaf",
    "now": {"hp": 5},
    "max": {"hp": 50},
    "at": [0, 1],
    "rank": "S",
    "stats": dict.fromkeys(("agility", "stamina", "taijutsu", "ninjutsu", "genjutsu", "chakra_control"), 200),
    "armor": "heavy",
    "class": {"name": "Monk", "hp": 60, "cp": 30},
    "secondaries": {"ninjutsu": 9},
    "branch": "anbu",
    "forced_out_days": 99,
    "inventory_slots": 0,
    "recovering": {"Pill": 0},
    "affinities": {"fire": "major"},
    "advanced_elements": {"ice": {"of": ["water", "wind"]}},
    "senses": {"visual": "mastery"},
    "snapshots": ["Moonfall"],
    "summoning": 0,
    "contracts": [],
    "companion": {"name": "Pup", "rank": "D"},
    "techniques": [],
    "items": [],
    "alignment": "holy",
    **armed(),
    **dojo.gifted(mod("damage", "5%")),
}
