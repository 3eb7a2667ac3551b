"""Several effects that share one chance, condition or trigger."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from kumite.sheets.definitions import MOST_EFFECTS
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import AnyEffect, Effect
from kumite.words import listed


class Container(Effect):
    """An effect that lands others."""

    def land(self, use: Use, effects: Sequence[Effect]) -> None:
        """Try each of them. A ruleset overrides this to work out their chances."""
        for effect in effects:
            use.fight.apply(effect, use)


class EffectGroup(Container):
    """`{chance: 20%, effects: [...]}` lands all of those effects on one roll."""

    key = "effects"
    honours = ("chance", "on")
    effects: tuple[AnyEffect, ...] = Field(min_length=1, max_length=MOST_EFFECTS)

    def parts(self) -> tuple[Effect, ...]:
        return tuple(part for effect in self.effects for part in effect.parts())

    @property
    def per_hit(self) -> bool:
        return super().per_hit or any(each.per_hit for each in self.effects)

    def acts_before_damage(self) -> bool:
        return True

    def outcome(self) -> str:
        return listed(each.outcome() for each in self.effects if each.chance is None) or "an effect"

    def apply(self, use: Use) -> None:
        self.land(replace(use, target=self.bearer(use)), self.effects)
