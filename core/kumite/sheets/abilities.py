"""An ability: an entry that is never used, whose effects always hold or wait for a trigger."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from kumite.refusals import Refusal, under
from kumite.sheets.catalogue import named_in
from kumite.sheets.effects import AnyEffect, Effect, takes_no
from kumite.sheets.models import refusing
from kumite.sheets.modes import ModeEntry
from kumite.sheets.triggers import IT_ENDS
from kumite.sheets.usage import LIMIT_KEYS


class Ability(ModeEntry):
    """A ruleset gives its sheet `abilities: Abilities`, and lists the section and `kumite.abilities`."""

    effects: tuple[AnyEffect, ...] = Field((), description="Each always holds, unless it has a `when`.")

    @property
    def is_never_used(self) -> bool:
        return True

    @model_validator(mode="after")
    def _can_be_held(self) -> Self:
        if self.manual:
            raise ValueError("An ability is never used, so it can't be manual. Make it a technique")
        with refusing():
            for place, effect in enumerate(self.effects):
                with under("effects", place):
                    self._check_held(effect)
        return self

    def _check_held(self, effect: Effect) -> None:
        if not effect.when:
            self.check_always_on(effect)
        elif IT_ENDS in effect.when and not self.is_mode:
            cause = f"'{IT_ENDS}' is for a mode, or for what a technique leaves."
            raise Refusal(cause, "Write another trigger.", ("when",))
        elif effect.lasts and "lasts" not in effect.honours:
            raise takes_no(effect, "lasts", happens_once=True)

    def occasion_holds(self, landed: bool) -> None:
        return None

    def check_always_on(self, effect: Effect) -> None:
        """Refuse an effect that an ability can't simply keep up."""
        if "lasts" not in effect.honours:
            cause = f"A '{effect.key}' effect happens once, so it can't be always on."
            raise Refusal(cause, "Add one like 'when: I hit', or put it on a technique.")
        limits = () if "uses" in effect.honours else LIMIT_KEYS
        if keys := sorted(
            effect.model_fields_set & {*limits, "chance", "lasts", "next_attack", "stacks", "ends"}
        ):
            cause = f"An effect that is always on takes no '{keys[0]}'."
            raise Refusal(cause, "Take it out, or add one like 'when: I hit'.", (keys[0],))
        if effect.on != "self" and "on" in effect.model_fields_set:
            raise Refusal("An effect that is always on falls on its owner.", "Take 'on' out.", ("on",))


Abilities = Annotated[
    tuple[Annotated[Ability, named_in("abilities")], ...], Field(description="Each by name, or written out.")
]
