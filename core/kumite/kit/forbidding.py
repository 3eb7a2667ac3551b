"""The moderator's `forbid`, which takes a way of defending from a fighter."""

import re
from collections.abc import Sequence
from dataclasses import field

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, Until
from kumite.lazy_fields import action_fields
from kumite.posts.lines import Line
from kumite.sheets.models import Lasts
from kumite.words import listed, nearest, quote

_THIS_ROUND = Until("round_end")


@action_fields
class ForbidCall(Action):
    """Puts on a fighter the ruleset's statuses that rule defences out."""

    statuses: Sequence[Status] = field(kw_only=True)
    what: str = ""  # What the fighter can't do, as in `defend by dodge`.
    lasts: Lasts | None = None
    otherwise: Until | None = _THIS_ROUND  # Its end, if the call gives no duration.

    @staticmethod
    def read(line: Line, typed: str, ways: Sequence[str], more: str = "") -> tuple[str, tuple[str, ...], str]:
        """The fighter, the ways and the rest of `Ren from blocking or dodging 2`. A sole way may go unsaid.

        `more` is the usage of what may follow the ways. Without it, nothing may.
        """
        name, what = line.fighter_then(typed)
        stems = {way: way.removesuffix("e") for way in ways}
        each = rf"(?:{'|'.join(stems.values())})(?:e|ing)?(?:,| and| or)? ?"
        if not what and len(ways) == 1:
            return name, tuple(ways), ""
        match = re.fullmatch(rf"(?:to |from )?((?:{each})+)(.*)", what, re.IGNORECASE)
        if match and (more or not match[2]):
            return name, tuple(way for way in ways if stems[way] in match[1].lower()), match[2]
        cause = f"Only {listed(ways, 'or')} can be forbidden{f', not {quote(what)}' if what else ''}."
        usage = f"forbid NAME {'|'.join(ways)} {more}".rstrip()
        close = nearest(what, ways)
        raise line.refuse(cause, f"Did you mean '{close}'?" if close else f"Write '{usage}'.")

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        until = fight.ruleset.until(fight, fighter, self.lasts) if self.lasts else self.otherwise
        for status in () if fighter.gone else self.statuses:
            status.until = until
            fight.attach(fighter, status)
        if self.what:
            fight.tell("status", "{actor} can't {what}.", fighter, what=self.what)
