"""The kit's `forbid`, on the ten-second line. Here it may also forbid `everything`."""

from __future__ import annotations

from kumite import Action, Ban, ForbidEffect, Status, hook
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Fight, Fighter

EVERYTHING = "everything"


class TimedBan(Ban):
    """Even `everything` leaves its bearer free to struggle against a bind, and their traps still go off."""

    name = "timed ban"

    def stops(self, fight: Fight, fighter: Fighter, action: Action) -> bool:
        if not isinstance(action, TimedAction) or action.struggles or action.remote:
            return False
        return self.what == EVERYTHING or super().stops(fight, fighter, action)

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        reason = self.prevent_action(fight, fighter, action)
        action.private |= bool(reason) and self.seen_by is not None
        return reason


class Forbid(ForbidEffect, NinpochoEffect):
    """`{forbid: fire or genjutsu, lasts: 1 round}` stops those techniques, and `everything` any action."""

    key = "forbid"
    status = TimedBan
    wholesale = (*ForbidEffect.wholesale, EVERYTHING)

    def hostile(self) -> bool:
        return self.lands_on == "target"

    def trait(self, label: str) -> Status:
        return TimedBan(label=label, what=self.forbid)
