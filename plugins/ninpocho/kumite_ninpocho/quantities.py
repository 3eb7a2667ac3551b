"""Every number that is worked out. A `modifier` effect or call can change any of them, by name."""

from functools import partial

from kumite import Quantity
from kumite_ninpocho.data.vocabulary import AIMS, SENSES, TECHNIQUE_TAGS

_CHECK_TAGS = (*AIMS, "taijutsu", "resisting", "resisting genjutsu", *(f"maintaining {aim}" for aim in AIMS))

_ROLLED = ("melee", "ranged", "ninjutsu accuracy")  # A Genjutsu DC stands in place of these.
_ACCURACY_TAGS = tuple(tag for tag in TECHNIQUE_TAGS if tag != "genjutsu accuracy")
_DC_TAGS = tuple(tag for tag in TECHNIQUE_TAGS if tag not in _ROLLED)
_ILLUSION_TAGS = (
    *("genjutsu", "senjutsu", "jutsu", "illusionary", "bloodline", "core ability", "kinjutsu"),
    *(*_ROLLED, "genjutsu accuracy", *SENSES, "<name>"),
)

_tagged = partial(Quantity, tags=TECHNIQUE_TAGS)  # It is worked out for a technique, and has its tags.
_untagged = partial(Quantity, tags=())
_rolled = partial(Quantity, caps={"add": 10})  # The cap is on buffs.
_auto = partial(_tagged, caps={"add": 20}, least=0)
_primary = partial(_tagged, caps={"add": 50}, least=0)
_reduction = partial(_tagged, caps={"add": 50}, least=0)

MAX_HP = _untagged("max_hp", "(HP modifier + level) x Stamina.", "nearest", least=1)
MAX_CP = _untagged("max_cp", "(CP modifier + level) x Chakra Control.", "nearest", least=0)
HP_MODIFIER = _untagged("hp_modifier", "The class's part of maximum HP.")
CP_MODIFIER = _untagged("cp_modifier", "The class's part of maximum CP.")
MAX_AP = _untagged("max_ap", "The AP of a round, worked out as it starts.", least=0)

ACCURACY = _rolled(
    "accuracy", "d20 + melee, ranged or ninjutsu accuracy. `about` is the Attack.", tags=_ACCURACY_TAGS
)
DODGE = _rolled(
    "dodge", "d20 + the dodge that answers the accuracy. `about` is the Attack.", tags=_ACCURACY_TAGS
)
DODGE_CAP = _untagged("dodge_cap", "How far the cap on bonuses to dodge is moved.")
GENJUTSU_DC = _rolled("genjutsu_dc", "d20 + Genjutsu DC.", tags=_DC_TAGS)
GENJUTSU_SAVE = _rolled("genjutsu_save", "d20 + Genjutsu save.", tags=_DC_TAGS)
STEALTH = Quantity("stealth", "d20 + stealth, cover and lighting.", tags=("hiding",))
AWARENESS = _untagged("awareness", "d20 + awareness.")
EXPOSURE = _untagged("exposure", "The hider's part of anyone's awareness of them.")
CHECK = Quantity("check", "d20 + a base accuracy, which accuracy buffs don't raise.", tags=_CHECK_TAGS)
CRITICAL_RANGE = _tagged(
    "critical_range", "How many faces under 20 are critical too.", caps={"add": 2}, least=0
)
CRITICAL_MULTIPLIER = _tagged("critical_multiplier", "What a critical multiplies by. The highest counts.")
CRITICAL_BONUS = _tagged("critical_bonus", "What is added to the critical multiplier, such as 0.5.")
CRITICAL_TAKEN = _tagged("critical_taken", "The target's part of the multiplier. The strongest counts.")
HIT_GRADE = _tagged("hit_grade", "Steps by which a partial hit is better: 3 makes it full, and -3 a miss.")
HIT_GRADE_TAKEN = _tagged("hit_grade_taken", "The target's part of those steps.")

DAMAGE = _tagged("damage", "One pool of one hit. `about` is the Attack.", "nearest", {"percent": 50}, least=0)
DAMAGE_TAKEN = _tagged("damage_taken", "The target's part of the damage bonus, under the same cap.")
HEALING = _tagged("healing", "HP that a technique or item gives back.", "nearest", least=0)
HEALING_RECEIVED = _tagged("healing_received", "The patient's part of the healing.")
BLEEDING_DAMAGE = _untagged("bleeding_damage", "The percent of maximum HP that bleeding takes a round.")
ONGOING_DAMAGE = _tagged("ongoing_damage", "The percent of its stated amount that a drain takes.", least=0)
POTENCY = _tagged("potency", "Steps of 1, or of 5%, by which a technique's modifiers are stronger.")

AP_COST = _tagged("ap_cost", "The AP that a technique costs. `about` is the action.", least=0)
TIMING = _tagged("timing", "How long a technique takes, in AP.", least=0)
CP_COST = _tagged(
    "cp_cost",
    "The CP that a technique costs, or its upkeep. `about` is the action, or None.",
    "nearest",
    least=0,
)
HANDLING_AP = _untagged("handling_ap", "The AP to equip or unequip a weapon.", least=0)
SUMMONING_TIME = _untagged("summoning_time", "How long a summoning takes, in AP.", least=0)
RETREAT_TIME = _untagged("retreat_time", "The seconds that a retreat takes.", least=0)
POISON_DURATION = _untagged("poison_duration", "The seconds that the user's lingering poisons last.", least=1)
FREE_STRIKES = _untagged("free_strikes", "How many basic strikes a round cost no AP.", "down", least=0)
HEAD_START = _untagged("head_start", "How many AP at the start of a round take no time.", least=0)
SPECIAL_COST = _tagged("special_cost", "The percent that is paid of a special action's extra CP.", least=0)
AUTO_DODGES = _untagged("auto_dodges", "How many activated auto-dodges a round, from 1.", "down", least=0)
STANCE_STEPS = _untagged("stance_steps", "The most steps of Defensive Stance, from 2.", "down", least=0)
STANCE_COST = _untagged("stance_cost", "The accuracy that each step costs, from 2.", least=0)
STANCE_DODGE = _untagged("stance_dodge", "The dodge that each step gives, from 1.", least=0)
FULL_SEALS = Quantity(
    "full_seals", "At 1, no shortcut to hand seals works.", least=0, tags=("one-handed", "no seals")
)
KEEP_STEALTH = _tagged("keep_stealth", "The chance to stay hidden after attacking.", least=0, most=100)
STEALTH_SAVES = _untagged("stealth_saves", "How often a round stealth survives a hit.", "down", least=0)

MINION_HP = _untagged("minion_hp", "The HP of a clone or creation, as it is made.", "nearest", least=1)
MINION_CP = _untagged("minion_cp", "The CP of a clone or creation, as it is made.", "nearest", least=0)
MINION_SECONDARIES = _untagged("minion_secondaries", "What a clone or creation has over its maker's.")
MINION_ACCURACY = _untagged("minion_accuracy", "What a clone or creation is made with, on its accuracy.")
MINION_DAMAGE = _untagged("minion_damage", "What a clone or creation is made with, on its damage.")

DAMAGE_REDUCTION = _reduction(
    "damage_reduction", "The percent taken off attacks other than Genjutsu (cap ours)."
)
GENJUTSU_REDUCTION = _reduction(
    "genjutsu_reduction", "The percent taken off Genjutsu damage (cap ours).", tags=_ILLUSION_TAGS
)
PIERCE = _tagged(
    "pierce",
    "Points off damage reduction (10 makes 40% into 30%), and as many percent more to a barrier.",
    least=0,
)
UNSTOPPABLE_DAMAGE = _tagged(
    "unstoppable_damage", "The percent of base damage that no reduction or barrier stops. 100 is all of it."
)
REFLECTION = _tagged("reflection", "The percent of an attack's unmodified damage sent back.", least=0)
AUTO_HIT = _auto("auto_hit", "The chance to hit without a dodge.")
AUTO_DODGE = _auto("auto_dodge", "The chance to avoid a whole attack.")
AUTO_FAIL = _auto("auto_fail", "The chance that a technique fails.")
AUTO_DETECT = _auto("auto_detect", "The chance to win an awareness check outright.", tags=())
SNEAK_CHANCE = _auto("sneak_chance", "The chance that an attack is a sneak attack.")
DISPERSAL = _untagged("dispersal", "The chance each round to lose each maintained technique.", least=0)
BLEEDING_CHANCE = _primary("bleeding_chance", "The chance to cause bleeding.")
SUPPRESSION_CHANCE = _primary("suppression_chance", "The chance to suppress.")
CALLED_SHOT_CHANCE = _primary("called_shot_chance", "The chance to injure a limb.")
MENDING_CHANCE = _primary("mending_chance", "The chance to mend a wound.", "down")
EFFECT_CHANCE = _tagged("effect_chance", "The chance of a secondary effect.", least=0, most=100)
CHANCE_SUFFERED = Quantity(
    "chance_suffered",
    "The target's part of the chance of any effect.",
    tags=(*TECHNIQUE_TAGS, "secondary effect"),
)
ESCAPE_CHANCE = _untagged("escape_chance", "The chance to break a bind.", least=0, most=100)


def _names(*quantities: Quantity) -> frozenset[str]:
    return frozenset(each.name for each in quantities)


# These are themselves percentages, so +5% adds 5.
IN_POINTS = _names(
    *(DAMAGE_REDUCTION, GENJUTSU_REDUCTION, PIERCE, REFLECTION, DISPERSAL, SNEAK_CHANCE),
    *(AUTO_HIT, AUTO_DODGE, AUTO_FAIL, AUTO_DETECT, ESCAPE_CHANCE, MENDING_CHANCE),
    *(BLEEDING_CHANCE, SUPPRESSION_CHANCE, CALLED_SHOT_CHANCE, EFFECT_CHANCE, CHANCE_SUFFERED),
    *(KEEP_STEALTH, UNSTOPPABLE_DAMAGE),
)
# What a style or a weapon gives only to the techniques that it is for.
OFFENCE = _names(
    *(ACCURACY, GENJUTSU_DC, DAMAGE, CRITICAL_RANGE, CRITICAL_MULTIPLIER, PIERCE, AUTO_HIT, POTENCY),
    *(BLEEDING_CHANCE, SUPPRESSION_CHANCE, CALLED_SHOT_CHANCE, EFFECT_CHANCE, AP_COST, TIMING, CP_COST),
    *(SNEAK_CHANCE, ONGOING_DAMAGE, CRITICAL_BONUS, HIT_GRADE, SPECIAL_COST, KEEP_STEALTH),
    UNSTOPPABLE_DAMAGE,
)
# More of these is worse for their owner.
BURDENS = _names(
    *(DAMAGE_TAKEN, BLEEDING_DAMAGE, CHANCE_SUFFERED, AUTO_FAIL, DISPERSAL, EXPOSURE),
    *(AP_COST, TIMING, CP_COST, HANDLING_AP, SUMMONING_TIME, RETREAT_TIME),
    *(CRITICAL_TAKEN, HIT_GRADE_TAKEN, SPECIAL_COST, STANCE_COST, FULL_SEALS),
)
# These bear on an attack against their owner.
DEFENCES = _names(
    *(DODGE, DODGE_CAP, GENJUTSU_SAVE, AUTO_DODGE, HIT_GRADE_TAKEN, CRITICAL_TAKEN, CHANCE_SUFFERED),
    *(DAMAGE_TAKEN, DAMAGE_REDUCTION, GENJUTSU_REDUCTION, REFLECTION),
)
COUNTS = _names(
    *(CRITICAL_RANGE, POTENCY, FREE_STRIKES, HEAD_START, FULL_SEALS, STEALTH_SAVES, MINION_SECONDARIES),
    *(CRITICAL_BONUS, CRITICAL_TAKEN, HIT_GRADE, HIT_GRADE_TAKEN, DODGE_CAP),
)
SET_ON_JOINING = _names(MAX_HP, MAX_CP, HP_MODIFIER, CP_MODIFIER)
# A technique's `boosts` never reach these.
BEYOND_A_USE = SET_ON_JOINING | _names(
    *(MAX_AP, STEALTH, AWARENESS, EXPOSURE, AUTO_DETECT, HEALING_RECEIVED, BLEEDING_DAMAGE, DISPERSAL),
    *(HANDLING_AP, SUMMONING_TIME, RETREAT_TIME, POISON_DURATION, ESCAPE_CHANCE, HEAD_START),
    *(DAMAGE_TAKEN, DAMAGE_REDUCTION, GENJUTSU_REDUCTION, REFLECTION, CHANCE_SUFFERED),
    *(DODGE_CAP, CRITICAL_TAKEN, HIT_GRADE_TAKEN, FREE_STRIKES, AUTO_DODGES, STEALTH_SAVES),
    *(STANCE_STEPS, STANCE_COST, STANCE_DODGE),
)
