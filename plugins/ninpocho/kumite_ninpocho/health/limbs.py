"""What a sprained, fractured or broken limb does, and how it mends. Each level replaces the one before.

A medical technique may mend the worst limb, at a chance of the HP healed over 50, 75 or 100. A hurt head's
chance to disperse each maintained technique is rolled as each round starts (ours).
"""

from __future__ import annotations

from decimal import Decimal

from kumite import Amount, Modifier, ModifierTo, Number, Stage, hook, modifies, try_chance
from kumite_ninpocho import hooks
from kumite_ninpocho.data.vocabulary import LIMB_LEVELS
from kumite_ninpocho.engine.action_points import lose_ap
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.numbers import Modifying, pick, work
from kumite_ninpocho.engine.options import Wound
from kumite_ninpocho.engine.over_time import rest_chance
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.quantities import AP_COST, CALLED_SHOT_CHANCE, MENDING_CHANCE

# For each limb: a number, its stage, and its change at each level.
PENALTIES: dict[str, tuple[tuple[str, Stage, tuple[Amount, ...]], ...]] = {
    "arms": (("accuracy", "add", (-1, -2, -3)),),
    "legs": (("dodge", "add", (-1, -2, -3)), ("retreat_time", "add", (0, 0, 10))),
    "head": (("genjutsu_dc", "add", (-2, Decimal("-2.5"), -3)), ("dispersal", "add", (10, 20, 30))),
    "hands": (("auto_fail", "add", (5, 10, 15)),),
    "neck": (("cp_cost", "percent", (10, 15, 20)),),
    "heart": (("bleeding_damage", "percent", (10, 15, 20)),),
}
SEAL_AP = (Decimal("0.1"), Decimal("0.2"), Decimal("0.3"))
STUMBLE_CHANCE = (10, 20, 30)
HP_A_PERCENT = (50, 75, 100)


class Limb(Wound, Modifying):
    """A limb at level 1, 2 or 3: sprained, fractured or broken."""

    highest_level = 3
    odds = CALLED_SHOT_CHANCE

    def detail(self) -> str:
        return LIMB_LEVELS[self.level - 1]

    def modifiers(self, fighter: Fighter) -> list[ModifierTo]:
        label = f"{self.detail()} {self.name}"
        return [
            ModifierTo(
                number, values[self.level - 1], label, stage, ("jutsu",) if number == "auto_fail" else ()
            )
            for number, stage, values in PENALTIES.get(self.name, ())
        ]

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        limb = self.take_hold(fight, fighter)
        fight.tell("status", "{actor}'s {limb}: {state}.", fighter, limb=self.name, state=limb.detail())
        hooks.limb_worsens(fight, fighter)


class Arms(Limb):
    """Less accuracy."""

    name = "arms"


class Legs(Limb):
    """Less dodge, and a slower retreat once broken."""

    name = "legs"


class Head(Limb):
    """Less Genjutsu DC, and maintained techniques may disperse."""

    name = "head"


class Neck(Limb):
    """Chakra costs more."""

    name = "neck"


class Hands(Limb):
    """Seals cost more AP, and jutsu may fail."""

    name = "hands"

    @modifies(AP_COST)
    def slow_seals(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if isinstance(number.about, UseTechnique) and hooks.seals_needed(fight, fighter, number.about):
            number.add(SEAL_AP[self.level - 1], f"{self.detail()} hands")


class Feet(Limb):
    """May stumble and lose 1 AP as a round starts."""

    name = "feet"

    @hook
    def round_starts(self, fight: Fight) -> None:
        fighter = fight.fighters[self.bearer]
        if not fighter.out and try_chance(fight, fighter, STUMBLE_CHANCE[self.level - 1], "to stumble"):
            lose_ap(fight, fighter, 1, "a stumble")


class Heart(Limb):
    """Bleeds more, and at no less than this rank."""

    name = "heart"

    @hook
    def beyond_healing(self, fight: Fight, fighter: Fighter, what: str) -> int | None:
        return self.level if what == "bleeding" else None


def _cures_called_shots(attack: Attack) -> bool:
    """A technique's own chance to mend them takes the place of the one that its healing gives."""
    parts = (part for effect in attack.cast.technique.effects for part in effect.parts())
    cures = (part.written().get("cure", "") for part in parts)
    return any("called shot" in cure or "limb" in cure for cure in cures)


@hook
def healed(fight: Fight, fighter: Fighter, attack: Attack, amount: Amount) -> None:
    limbs = fighter.all(Limb)
    if limbs and attack.cast.technique.kind == "medical" and not _cures_called_shots(attack):
        limb = max(limbs, key=lambda each: each.level)
        chance = work(
            fight, attack.user, MENDING_CHANCE, [Modifier(amount // HP_A_PERCENT[limb.level - 1], "healing")]
        )
        if try_chance(fight, attack.user, chance, f"to mend the {limb.name}", fighter, attack.cast.seen_by):
            limb.ease(fight, fighter, 2 if attack.critical else 1)


@hook
def rested(fight: Fight, fighter: Fighter, ap: Amount) -> None:
    limbs = fighter.all(Limb)
    if limbs and try_chance(fight, fighter, rest_chance(fight, fighter, ap), "to mend a limb"):
        limbs[pick(fight, fighter, len(limbs))].ease(fight, fighter, 1)
