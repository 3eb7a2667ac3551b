"""What a modifier's `only` may name. `<element>` is any element that the group's files give."""

_ELEMENTS = ("fire", "wind", "lightning", "earth", "water")
_TOOLS = ("kunai", "shuriken", "windmill shuriken", "senbon", "smoke bomb", "poison smoke bomb")

TECHNIQUE_TAGS = ("ninjutsu", "taijutsu", "genjutsu", *_ELEMENTS, "<element>", "<name>")
BLOW_TAGS = (
    *TECHNIQUE_TAGS,
    *("melee", "unarmed", "weapon", "wielded", "thrown", "tool", "bomb", "area", "explosive tag", *_TOOLS),
    "<weapons>",
)
HARM_TAGS = (*BLOW_TAGS, "poison", "throw", "caltrops")
CHECK_TAGS = (
    *("taijutsu", "grapple", "grab", "hold", "throw", "escape"),
    *("resist", "reflex", "balance", "set trap", "spot"),
)
STAT_TAGS = tuple(dict.fromkeys((*BLOW_TAGS, *CHECK_TAGS)))
COST_TAGS = (*TECHNIQUE_TAGS, "substitution", "clone", "puppet", "summon", "focus", "imbue")
