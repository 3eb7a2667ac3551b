"""Effects on what a fighter can do in a round: forbidding actions, and taking or giving back AP."""

from __future__ import annotations

from pydantic import Field

from kumite import Action, Ban, Catalogue, Exact, ForbidEffect, Refusal, Secret, Status, Use, hook
from kumite_ninpocho.engine.action_points import lose_ap
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.techniques.binds import Escape

EVERYTHING = "everything"


class TimedBan(Ban):
    """Even `everything` leaves its bearer free to struggle against a bind, and their traps still go off."""

    name = "timed ban"

    def stops(self, fight: Fight, fighter: Fighter, action: Action) -> bool:
        if not isinstance(action, TimedAction) or isinstance(action, Escape) or action.remote:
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


class ActionPoints(NinpochoEffect):
    """`{action_points: -1}` takes AP for the rest of the round, and `+1` gives back AP spent in it."""

    key = "action_points"
    honours = ("chance", "on")
    action_points: Exact = Field(ge=-10, le=10)

    def check_plays(self, catalogue: Catalogue) -> None:
        if not self.action_points:
            raise Refusal("This would change nothing.", "Write one like -0.5 or +1.", (self.key,))

    def hostile(self) -> bool:
        return self.action_points < 0 and self.lands_on == "target"

    def outcome(self) -> str:
        return f"{self.action_points:+} AP"

    def apply(self, use: Use) -> None:
        fight, bearer = use.fight, self.bearer(use)
        cause = use.name if use.seen_by is None else "an effect"
        if self.action_points < 0:
            lose_ap(fight, bearer, -self.action_points, cause)
        elif gained := fight.change(bearer, "ap", self.action_points, label=Secret(use.name, use.seen_by)):
            fight.tell("pool", "{actor} regains {ap} AP from {cause}.", bearer, ap=gained, cause=cause)
