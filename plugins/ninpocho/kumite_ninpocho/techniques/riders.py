"""The kit's effects that hold others, and dispelling, with Ninpocho's chances and its idea of a debuff.

A named effect is the same whoever inflicts it, so neither potency nor a critical changes it (ours).
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kumite import (
    ApplyEffect,
    Catalogue,
    DispelEffect,
    Effect,
    EffectGroup,
    GrantEffect,
    Quantity,
    Refusal,
    Stack,
    Status,
    ThisHitEffect,
    Use,
)
from kumite_ninpocho.engine.landings import land_inner
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, OverTime, TechniqueOption
from kumite_ninpocho.engine.records import Fight
from kumite_ninpocho.quantities import BURDENS, EFFECT_CHANCE, MENDING_CHANCE


def _refuse_options(effects: Sequence[Effect]) -> None:
    for effect in effects:
        if isinstance(effect, TechniqueOption):
            cause = f"A {effect.key} effect belongs to the whole technique, so it can't go in another."
            raise Refusal(cause, "Put it in the technique's own 'effects'.")


class _Container(NinpochoEffect):
    def _inner(self) -> list[NinpochoEffect]:
        return [each for each in self.parts() if isinstance(each, NinpochoEffect) and each is not self]

    def check_plays(self, catalogue: Catalogue) -> None:
        super().check_plays(catalogue)
        _refuse_options(self._inner())

    def hostile(self) -> bool:
        return self.on == "target" and any(each.hostile() for each in self._inner())

    def restores_hp(self) -> bool:
        return any(each.restores_hp() for each in self._inner())

    def land(self, use: Use, effects: Sequence[Effect]) -> None:
        land_inner(use, effects)


class Group(_Container, EffectGroup):
    """`{chance: 20%, effects: [...]}` lands them all on one roll. The first decides the kind of chance."""

    key = "effects"

    def odds(self, fight: Fight) -> Quantity:
        first = self.effects[0]
        return first.odds(fight) if isinstance(first, NinpochoEffect) and not first.chance else EFFECT_CHANCE

    def apply(self, use: Use) -> None:
        EffectGroup.apply(self, use)


class Apply(_Container, ApplyEffect):
    """`{apply: Singe, chance: 5%}` inflicts the effect that some entry `defines` under that name."""

    key = "apply"

    def odds(self, fight: Fight) -> Quantity:
        mends = {each.odds(fight) is MENDING_CHANCE for each in self._inner()} == {True}
        return MENDING_CHANCE if mends else EFFECT_CHANCE

    def inner_use(self, use: Use, stack: Stack | None) -> Use:
        use = super().inner_use(use, stack)
        if not isinstance(use, EffectContext):
            return use
        return replace(
            use, potency=0, critical=False, stacks=stack is not None, lasts=None if stack else use.lasts
        )

    def apply(self, use: Use) -> None:
        ApplyEffect.apply(self, use)


class Granted(GrantEffect, NinpochoEffect):
    """`{action: Pull Free, cost: {ap: 1}, effects: [{end: true}]}` lets its bearer post `Pull Free`."""

    key = "action"

    def check_plays(self, catalogue: Catalogue) -> None:
        super().check_plays(catalogue)
        _refuse_options(self.effects)

    def hostile(self) -> bool:
        """What its user or anyone could do to the bearer makes it an attack."""
        harms = any(isinstance(each, NinpochoEffect) and each.hostile() for each in self.effects)
        return harms and self.lands_on == "target" and self.by != "bearer"

    def trait(self, label: str) -> Status:
        return self.as_status(label)


class ThisHit(ThisHitEffect, NinpochoEffect):
    """`{when: each hit, chance: 20%, this_hit: +6%}` changes the base damage of the hit that set it off."""

    key = "this_hit"


class Dispel(DispelEffect, NinpochoEffect):
    """`{dispel: 2}` ends the two newest debuffs."""

    key = "dispel"
    burdens = BURDENS

    def is_debuff(self, fight: Fight, status: Status) -> bool:
        return not status.gain if isinstance(status, OverTime) else super().is_debuff(fight, status)
