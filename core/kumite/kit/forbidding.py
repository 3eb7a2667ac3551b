"""The moderator's `forbid`, which takes a way of defending from a fighter. The ruleset reads the way."""

from dataclasses import dataclass, field

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, Until
from kumite.sheets.models import Lasts

_THIS_ROUND = Until("round_end")


@dataclass(eq=False, repr=False)
class ForbidCall(Action):
    """Puts on a fighter the ruleset's status that rules a defence out."""

    status: Status = field(kw_only=True)
    what: str = ""  # What the fighter can't do, as in `defend by dodge`.
    lasts: Lasts | None = None
    otherwise: Until | None = _THIS_ROUND  # Its end, if the call gives no duration.

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        self.status.until = fight.ruleset.until(fight, fighter, self.lasts) if self.lasts else self.otherwise
        if not fighter.gone:
            fight.attach(fighter, self.status)
        if self.what:
            fight.tell("status", "{actor} can't {what}.", fighter, what=self.what)
