"""Putting a status on a fighter by name, from a `status` effect or the moderator's `status` and `lift`."""

from copy import deepcopy
from dataclasses import field
from typing import TYPE_CHECKING

from pydantic import Field

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, names_of
from kumite.lazy_fields import action_fields
from kumite.posts.lines import Line
from kumite.posts.verbs import call
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import Lasts, Whole, Word
from kumite.words import choose, fold, read_whole

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook


def _inflictable(rules: "Rulebook", typed: str, level: int) -> type[Status]:
    kind = rules.statuses.get(typed)
    if not (kind and kind.inflictable):
        names = [name for name, kind in rules.statuses.items() if kind.inflictable]
        kind = rules.statuses[choose(typed, names, "status")]
    kind.check_level(level)
    return kind


class StatusEffect(Effect):
    """`{status: NAME, level: 1, lasts: 2 rounds}` inflicts one of the ruleset's statuses."""

    key = "status"
    status: Word
    level: Whole = Field(1, ge=1)

    def check(self, rules: "Rulebook") -> None:
        _inflictable(rules, self.status, self.level)

    def apply(self, use: Use) -> None:
        self.leave(use, _inflictable(use.fight.rules, self.status, self.level)(level=self.level))


@action_fields
class StatusCall(Action):
    """The moderator's `status` or `modifier`."""

    status: Status = field(default_factory=Status)  # A copy is put on, each time that the call is made.
    lasts: Lasts | None = None

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        status = deepcopy(self.status)
        status.until = fight.ruleset.until(fight, fighter, self.lasts) if self.lasts else None
        status.inflict(fight, fighter)


@call("status {name_and_status} [{#level}] [for|lasts {duration}]")
def read_status(line: Line, name_and_status: str, level: str = "1", duration: str = "") -> Action:
    """Put a status on a fighter."""
    name, status = line.fighter_then(name_and_status)
    kind = _inflictable(line.fight.rules, status, read_whole(level))
    return StatusCall(name, (), kind(level=read_whole(level)), line.duration(duration))


@action_fields
class LiftCall(Action):
    """The moderator lifts a status by its name."""

    status: str = ""

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        borne = [status for status in fighter.statuses if fold(self.status) in map(fold, names_of(status))]
        for status in borne:
            fight.lift(status, "lifted")
        if not borne:
            fight.tell("skipped", "{actor} has no {status} to lift.", fighter, status=self.status)


@call("lift {name_and_status}")
def read_lift(line: Line, name_and_status: str) -> Action:
    """End a fighter's statuses of that name."""
    name, status = line.fighter_then(name_and_status)
    borne = [title for each in line.fight.all_statuses(Status) if each.shown for title in names_of(each)]
    known = [name for name, kind in line.fight.rules.statuses.items() if kind.shown]
    return LiftCall(name, (), choose(status, borne + known, "status"))
