"""What a modifier's `only` may name, by number. `<element>` is any that the group's files give."""

_ANY_TECHNIQUE = ("fire", "wind", "lightning", "earth", "water", "<element>", "<name>")
_ARMS = ("melee", "unarmed", "weapon", "wielded", "thrown", "tool", "<weapons>")
_BLADES = ("kunai", "shuriken", "windmill shuriken", "senbon")
_BOMBS = ("bomb", "smoke bomb", "poison smoke bomb")
_BLASTS = ("area", "explosive tag")

TECHNIQUE_TAGS = ("ninjutsu", "taijutsu", "genjutsu", *_ANY_TECHNIQUE)
GENJUTSU_TAGS = ("genjutsu", *_ANY_TECHNIQUE)
BLOCK_TAGS = ("ninjutsu", "taijutsu", *_ANY_TECHNIQUE, *_ARMS, *_BLADES, *_BOMBS)
DODGE_TAGS = (*BLOCK_TAGS, *_BLASTS)
BLOW_TAGS = (*DODGE_TAGS, "genjutsu")
DAMAGE_TAGS = (*TECHNIQUE_TAGS, *_ARMS, *_BLADES, *_BLASTS)
HARM_TAGS = (*DAMAGE_TAGS, "poison", "throw", "caltrops")
COST_TAGS = (*TECHNIQUE_TAGS, "substitution", "clone", "puppet", "summon", "focus", "imbue")

_GRAPPLES = ("grapple", "grab", "hold", "throw", "escape")
CHECK_TAGS = ("taijutsu", *_GRAPPLES, "resist", "reflex", "balance", "set trap", "spot")
STAT_TAGS = {
    "str": (*BLOCK_TAGS, *_GRAPPLES),
    "dex": (*DODGE_TAGS, *_GRAPPLES, "reflex", "balance"),
    "int": (*GENJUTSU_TAGS, "tool", *_BLASTS, "resist", "set trap"),
    "wis": (*BLOW_TAGS, "resist", "set trap", "spot"),
}
