"""A named effect as an entry `defines` it, once, for any entry to `apply`."""

from typing import Self

from pydantic import Field, ValidationInfo, model_validator

from kumite.refusals import Refusal
from kumite.sheets.effects import AnyEffect
from kumite.sheets.models import Duration, Model, Whole, refusing

MOST_EFFECTS = 20
MOST_STACKS = 100


class Definition(Model):
    description: str = ""
    effects: tuple[AnyEffect, ...] = Field((), max_length=MOST_EFFECTS, description="What each stack does.")
    stacks: Whole = Field(1, ge=1, le=MOST_STACKS, description="How many of it one fighter may have.")
    lasts: Duration | None = None
    refreshes: bool = Field(False, description="A new stack starts the time of the others again.")

    per_user: bool = Field(False, description="Each user's stacks have a limit and a time of their own.")

    @property
    def is_borne(self) -> bool:
        """Whether it is a status of its own, and not only a name for what its effects do."""
        return bool(self.lasts or self.stacks > 1 or self.per_user or not self.effects)

    @property
    def per_hit(self) -> bool:
        return any(each.per_hit for each in self.effects)

    @model_validator(mode="after")
    def _hang_together(self, info: ValidationInfo) -> Self:
        with refusing():
            if self.lasts:
                assert info.context
                info.context.rules.ruleset.check_duration(self.lasts)
            if self.refreshes and self.stacks == 1:
                cause = "'refreshes' would do nothing, as a new one replaces the last."
                raise Refusal(cause, "Add 'stacks', or take it out.", ("refreshes",))
            if self.is_borne and self.per_hit:
                cause = "A named effect that lasts or stacks can't also be settled hit by hit."
                raise Refusal(cause, "Put 'lasts' and 'stacks' on the effects in it.", ("effects",))
        return self
