"""An effect that forbids its bearer some techniques. One that they try is skipped, at no cost."""

from typing import Annotated, ClassVar

from pydantic import Field

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.refusals import under
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.conditions import Condition, read_condition
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import reads
from kumite.sheets.occasions import occasion_of
from kumite.words import fold

ANY_TECHNIQUE = "techniques"


def _condition(what: str) -> Condition:
    return read_condition(what if what.startswith("technique ") else f"technique is {what}")


@status_fields
class Ban(Status):
    """Its bearer can't use the techniques that fit it."""

    name = "ban"
    label: str
    what: str

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        return f"forbids {self.what}"

    def is_like(self, other: Status) -> bool:
        return isinstance(other, Ban) and (other.label, other.what) == (self.label, self.what)

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fight.overlay(fighter, self)
        template = "{label} forbids {actor} this: {what}."
        fight.tell("status", template, fighter, seen_by=self.seen_by, label=self.label, what=self.what)

    def stops(self, fight: Fight, fighter: Fighter, action: Action) -> bool:
        occasion = occasion_of(fight, fighter, action, self.label)
        if self.what != ANY_TECHNIQUE:
            return _condition(self.what).holds(occasion)
        used = occasion.technique
        return bool(used and used.entry and "basic strike" not in used.tags)

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        if not self.stops(fight, fighter, action):
            return None
        return f"{self.label} forbids it" if self.seen_by is None else "what they try can't be used just now"


def _read_what(typed: object) -> str:
    return fold(" or ".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed))


class ForbidEffect(Effect):
    """`{forbid: fire or genjutsu, lasts: 1 round}` stops those techniques while it lasts."""

    key = "forbid"
    status: ClassVar[type[Ban]] = Ban
    wholesale: ClassVar[tuple[str, ...]] = (ANY_TECHNIQUE,)  # The words that are no kind of technique.
    forbid: Annotated[str, reads(_read_what)] = Field(
        description="Kinds or names, `techniques`, or a condition like `technique rank at least B`."
    )

    def check_plays(self, catalogue: Catalogue) -> None:
        with under("forbid"):
            for test in () if self.forbid in self.wholesale else _condition(self.forbid).tests:
                test.check(catalogue)

    def outcome(self) -> str:
        return f"forbidding {self.forbid}"

    def apply(self, use: Use) -> None:
        self.leave(use, self.status(label=use.name, what=self.forbid))
