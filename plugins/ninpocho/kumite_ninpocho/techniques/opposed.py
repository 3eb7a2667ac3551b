"""Effects that need a check as well as a hit. In a chosen check, each side rolls its best accuracy."""

from typing import Annotated, Literal

from pydantic import Field

from kumite import AnyEffect, Catalogue, Effect, Refusal, Use, one_of
from kumite_ninpocho.data.vocabulary import AimName
from kumite_ninpocho.engine.checks import Side, best_aim, contest, resisting
from kumite_ninpocho.engine.landings import land_inner
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, TechniqueEffect
from kumite_ninpocho.engine.round_state import round_state


class Opposed(NinpochoEffect):
    """`{check: ninjutsu, effects: [...]}` lands those effects if the user wins the check."""

    key = "check"
    honours = ("chance",)
    kind: Annotated[
        Literal["ninjutsu", "genjutsu", "melee", "ranged", "taijutsu", "chosen"],
        one_of("ninjutsu", "genjutsu", "melee", "ranged", "taijutsu", "chosen"),
    ] = Field(alias="check")
    effects: tuple[AnyEffect, ...] = Field(min_length=1)

    def check_plays(self, catalogue: Catalogue) -> None:
        for place, effect in enumerate(self.effects):
            if isinstance(effect, TechniqueEffect):
                cause = f"A {effect.key} effect belongs to the whole technique, so no check can decide it."
                raise Refusal(cause, "Move it out of the check.", ("effects", place))

    def parts(self) -> tuple[Effect, ...]:
        return tuple(part for effect in self.effects for part in effect.parts())

    def hostile(self) -> bool:
        return True

    def apply(self, use: Use) -> None:
        fight, user, target = use.fight, use.user, use.target
        if self.kind == "chosen":
            sides = Side(user, best_aim(fight, user)), resisting(target, best_aim(fight, target))
        else:
            ranged = isinstance(use, EffectContext) and use.aim == "ranged"
            aim: AimName = ("ranged" if ranged else "melee") if self.kind == "taijutsu" else self.kind
            sides = Side(user, aim), resisting(target, aim)
        if "resist" in round_state(target).declined or contest(fight, *sides, f"for {use.name}", use.seen_by):
            land_inner(use, self.effects)
