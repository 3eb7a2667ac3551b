"""Every number that is worked out. A `modifier` effect or call can change any of them, by name."""

from kumite import Quantity

_BUFFS = 10
_AUTO = 20
_PRIMARY = 50

MAX_HP = Quantity("max_hp", "(HP modifier + level) x Stamina, as the fighter joins.", "nearest", least=1)
MAX_CP = Quantity(
    "max_cp", "(CP modifier + level) x Chakra Control, as the fighter joins.", "nearest", least=0
)
HP_MODIFIER = Quantity("hp_modifier", "The class's part of maximum HP.")
CP_MODIFIER = Quantity("cp_modifier", "The class's part of maximum CP.")
MAX_AP = Quantity("max_ap", "The AP of a round, worked out as it starts.", least=0)

ACCURACY = Quantity(
    "accuracy", "d20 + melee, ranged or ninjutsu accuracy. `about` is the Attack.", caps={"add": _BUFFS}
)
DODGE = Quantity(
    "dodge", "d20 + the dodge that answers the accuracy. `about` is the Attack.", caps={"add": _BUFFS}
)
GENJUTSU_DC = Quantity("genjutsu_dc", "d20 + Genjutsu DC.", caps={"add": _BUFFS})
GENJUTSU_SAVE = Quantity("genjutsu_save", "d20 + Genjutsu save.", caps={"add": _BUFFS})
STEALTH = Quantity("stealth", "d20 + stealth, cover and lighting.")
AWARENESS = Quantity("awareness", "d20 + awareness.")
EXPOSURE = Quantity("exposure", "The hider's part of anyone's awareness of them.")
CHECK = Quantity("check", "d20 + a base accuracy, which accuracy buffs don't raise.")
CRITICAL_RANGE = Quantity(
    "critical_range", "How many faces under 20 are critical too.", caps={"add": 2}, least=0
)
CRITICAL_MULTIPLIER = Quantity("critical_multiplier", "What a critical multiplies by. The highest counts.")

DAMAGE = Quantity(
    "damage", "One pool of one hit. `about` is the Attack.", "nearest", {"percent": 50}, least=0
)
DAMAGE_TAKEN = Quantity("damage_taken", "The target's part of the damage bonus, under the same cap.")
HEALING = Quantity("healing", "HP that a technique or item gives back.", "nearest", least=0)
HEALING_RECEIVED = Quantity("healing_received", "The patient's part of the healing.")
BLEEDING_DAMAGE = Quantity("bleeding_damage", "The percent of maximum HP that bleeding takes a round.")
ONGOING_DAMAGE = Quantity("ongoing_damage", "The percent of its stated amount that a drain takes.", least=0)
POTENCY = Quantity("potency", "Steps of 1, or of 5%, by which a technique's modifiers are stronger.")

AP_COST = Quantity("ap_cost", "The AP that a technique costs. `about` is the Jutsu.", least=0)
TIMING = Quantity("timing", "How long a technique takes, in AP.", least=0)
CP_COST = Quantity(
    "cp_cost",
    "The CP that a technique costs, or its upkeep. `about` is the Jutsu, or None.",
    "nearest",
    least=0,
)
HANDLING_AP = Quantity("handling_ap", "The AP to equip or unequip a weapon.", least=0)
SUMMONING_TIME = Quantity("summoning_time", "How long a summoning takes, in AP.", least=0)
RETREAT_TIME = Quantity("retreat_time", "The seconds that a retreat takes.", least=0)
POISON_DURATION = Quantity("poison_duration", "The seconds that the user's lingering poisons last.", least=1)
FREE_STRIKES = Quantity("free_strikes", "How many basic strikes a round cost no AP.", "down", least=0)

DAMAGE_REDUCTION = Quantity(
    "damage_reduction", "The percent taken off attacks other than Genjutsu (cap ours).", None, {"add": 50}, 0
)
GENJUTSU_REDUCTION = Quantity(
    "genjutsu_reduction", "The percent taken off Genjutsu damage (cap ours).", None, {"add": 50}, 0
)
PIERCE = Quantity("pierce", "The percent of damage reduction that an attack bypasses.", least=0)
REFLECTION = Quantity("reflection", "The percent of an attack's unmodified damage sent back.", least=0)
AUTO_HIT = Quantity("auto_hit", "The chance to hit without a dodge.", None, {"add": _AUTO}, 0)
AUTO_DODGE = Quantity("auto_dodge", "The chance to avoid a whole attack.", None, {"add": _AUTO}, 0)
AUTO_FAIL = Quantity("auto_fail", "The chance that a technique fails.", None, {"add": _AUTO}, 0)
AUTO_DETECT = Quantity(
    "auto_detect", "The chance to win an awareness check outright.", None, {"add": _AUTO}, 0
)
SNEAK_CHANCE = Quantity(
    "sneak_chance", "The chance that an attack is a sneak attack.", None, {"add": _AUTO}, 0
)
DISPERSAL = Quantity("dispersal", "The chance each round to lose each maintained technique.", least=0)
BLEEDING_CHANCE = Quantity("bleeding_chance", "The chance to cause bleeding.", None, {"add": _PRIMARY}, 0)
SUPPRESSION_CHANCE = Quantity("suppression_chance", "The chance to suppress.", None, {"add": _PRIMARY}, 0)
CALLED_SHOT_CHANCE = Quantity(
    "called_shot_chance", "The chance to injure a limb.", None, {"add": _PRIMARY}, 0
)
MENDING_CHANCE = Quantity("mending_chance", "The chance to mend a wound.", "down", {"add": _PRIMARY}, 0)
EFFECT_CHANCE = Quantity("effect_chance", "The chance of a secondary effect.", least=0, most=100)
CHANCE_SUFFERED = Quantity("chance_suffered", "The target's part of the chance of any effect.")
ESCAPE_CHANCE = Quantity("escape_chance", "The chance to break a bind.", least=0, most=100)

# These are themselves percentages, so +5% adds 5.
IN_POINTS = frozenset(
    each.name
    for each in (
        *(DAMAGE_REDUCTION, GENJUTSU_REDUCTION, PIERCE, REFLECTION, DISPERSAL, SNEAK_CHANCE),
        *(AUTO_HIT, AUTO_DODGE, AUTO_FAIL, AUTO_DETECT, ESCAPE_CHANCE, MENDING_CHANCE),
        *(BLEEDING_CHANCE, SUPPRESSION_CHANCE, CALLED_SHOT_CHANCE, EFFECT_CHANCE, CHANCE_SUFFERED),
    )
)
# What a style or a weapon gives only to the techniques that it is for.
OFFENCE = frozenset(
    each.name
    for each in (
        *(ACCURACY, GENJUTSU_DC, DAMAGE, CRITICAL_RANGE, CRITICAL_MULTIPLIER, PIERCE, AUTO_HIT, POTENCY),
        *(BLEEDING_CHANCE, SUPPRESSION_CHANCE, CALLED_SHOT_CHANCE, EFFECT_CHANCE, AP_COST, TIMING, CP_COST),
        *(SNEAK_CHANCE, ONGOING_DAMAGE),
    )
)
# More of these is worse for their owner.
BURDENS = frozenset(
    each.name
    for each in (
        *(DAMAGE_TAKEN, BLEEDING_DAMAGE, CHANCE_SUFFERED, AUTO_FAIL, DISPERSAL, EXPOSURE),
        *(AP_COST, TIMING, CP_COST, HANDLING_AP, SUMMONING_TIME, RETREAT_TIME),
    )
)
SET_ON_JOINING = frozenset(each.name for each in (MAX_HP, MAX_CP, HP_MODIFIER, CP_MODIFIER))
