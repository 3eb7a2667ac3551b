"""Cures and dispels. What one is worth depends on what ails its patient, so it is judged from its data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from kumite import Boost, DispelEffect, Effect, EffectGroup, Stack, Status
from kumite_ninpocho.engine.options import Condition, NinpochoEffect, Recurring, Wound
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter

# Each is a share of a round's damage.
A_POINT = 0.08  # Of accuracy or dodge, or a rank of a wound.
STOPPED = 0.8
ANY_OTHER = 0.1

HP_FOR_CP = 0.4
UNKNOWN_CHANCE = 0.3  # For a chance or a condition that depends on the fight.


class Remedy(NamedTuple):
    chance: float
    effect: NinpochoEffect | DispelEffect

    def eases(self, fight: Fight, ailments: Sequence[Status]) -> list[Status]:
        if isinstance(self.effect, DispelEffect):
            return self.effect.ends_among(fight, ailments)
        return self.effect.eases(ailments)

    def share_of(self, ailment: Status) -> float:
        """How much of it a use can be expected to take off."""
        if isinstance(self.effect, DispelEffect) or not isinstance(ailment, Wound):
            return self.chance
        return self.chance * min(1, self.effect.ranks_eased() / ailment.level)


def remedies_in(effects: Sequence[Effect], chance: float = 1) -> Iterator[Remedy]:
    for effect in effects:
        if effect.waits or effect.on != "target":
            continue
        odds = chance * (UNKNOWN_CHANCE if effect.condition else 1)
        if effect.chance is not None:
            odds *= float(effect.chance) / 100 if isinstance(effect.chance, int | Decimal) else UNKNOWN_CHANCE
        if isinstance(effect, DispelEffect) or (isinstance(effect, NinpochoEffect) and effect.ranks_eased()):
            yield Remedy(odds, effect)
        elif isinstance(effect, EffectGroup):
            yield from remedies_in(effect.effects, odds)
        else:
            yield from remedies_in([each for each in effect.parts() if each is not effect], odds)


def burden(fight: Fight, patient: Fighter, ailment: Status, damage: float, rounds: float) -> float:
    """The HP that it will cost, in a fight with this many rounds to go, and this much damage in each."""
    if until := ailment.until:
        rounds = min(rounds, float(until.left) / (ROUND_SECONDS if until.boundary == "second" else 1))
    if isinstance(ailment, Recurring):
        rounds = max(0, rounds - 1)  # The coming round's is taken before anyone acts.
    return rounds * _a_round(fight, patient, ailment, damage)


def _a_round(fight: Fight, patient: Fighter, ailment: Status, damage: float) -> float:
    if isinstance(ailment, Recurring):
        pool, amount = ailment.each_round(patient)
        return amount * (1 if pool == "hp" else HP_FOR_CP)
    if isinstance(ailment, Stack):
        return sum(_a_round(fight, patient, each, damage) for each in ailment.brought(fight))
    if isinstance(ailment, Boost):
        size = abs(float(ailment.value) - (ailment.stage == "times"))
        return damage * min(1, size * {"percent": 0.01, "times": 1}.get(ailment.stage, A_POINT))
    if isinstance(ailment, Wound):
        return damage * A_POINT * ailment.level
    return damage * (STOPPED if isinstance(ailment, Condition) else ANY_OTHER)
