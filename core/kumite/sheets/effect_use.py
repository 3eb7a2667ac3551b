"""One use of an effect: by whom, on whom, and who may know."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kumite.sheets.occasions import Deployed, Occasion, fill_occasion

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.engine.secrets import Audience
    from kumite.engine.statuses import Status
    from kumite.sheets.effects import Effect
    from kumite.sheets.hits import Hits


@dataclass(slots=True, eq=False)
class Use:
    """The occasion of an effect. A ruleset may subclass it to say more."""

    fight: Fight
    user: Fighter
    target: Fighter
    name: str  # Of the technique or item.
    seen_by: Audience = None  # Who may know of what it leaves behind.
    parent: Status | None = None  # What it leaves behind ends with this.
    asked: Occasion | None = field(default=None, kw_only=True)  # What set it off, if a trigger did.
    fired: Effect | None = field(default=None, kw_only=True)  # The effect whose trigger that was.
    tally: Hits | None = field(default=None, kw_only=True)  # Set while one hit's effects are tried.

    def inflict(self, bearer: Fighter, status: Status) -> None:
        """Put on what an effect leaves."""
        status.inflict(self.fight, bearer)

    def holder(self) -> Status | None:
        """What an effect that waits for its trigger ends with."""
        return self.parent

    def occasion(self) -> Occasion:
        """What its conditions and amounts are asked about."""
        if self.asked:
            return self.asked
        entry = next((each for each in self.user.sheet.entries if each.name == self.name), None)
        occasion = Occasion(self.fight, self.user, entry=self.name, about=self)
        occasion.place(self.user, self.target, Deployed.of(entry))
        fill_occasion(self.fight, occasion)
        return occasion
