"""A retreat takes 30 seconds from its place in the post, and no AP.

Being stopped loses half the time built up, and the retreat goes on when it can. Stopping by choice, or
attacking, loses it all.
"""

from __future__ import annotations

from decimal import Decimal

from kumite import Amount, EndsWhenOut, Modifier, hook, show_number, status_fields, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import NO_AP, TimedAction
from kumite_ninpocho.engine.records import Cast, Fight, Fighter, elapsed
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import RETREAT_TIME

RETREAT_SECONDS = 30


def _blocked(fight: Fight, fighter: Fighter) -> str | None:
    return hooks.cannot_move(fight, fighter) or hooks.cannot_get_away(fight, fighter, "retreat")


@status_fields
class Retreating(EndsWhenOut):
    """On the way out of the battle."""

    name = "retreating"
    built_up: Amount = 0
    counted_to: Amount | None = None  # In seconds of the fight. None while it is stopped.

    def detail(self) -> str:
        return f"{show_number(self.built_up, 2)} s built up{', stopped' if self.counted_to is None else ''}"

    def still_needed(self, fight: Fight) -> Amount:
        base = Modifier(RETREAT_SECONDS, "base", "base")
        return fight.number(fight.fighters[self.bearer], RETREAT_TIME, [base]).total - self.built_up

    @hook(phase="late")
    def smart_action(self, fight: Fight, fighter: Fighter, action: TimedAction | None) -> TimedAction | None:
        """A fighter with no actions left still tries to escape a bind that stops their retreat."""
        if action or "retreat" in round_state(fighter).declined or not hooks.cannot_move(fight, fighter):
            return None
        return hooks.smart_action(fight, fighter, Running(fighter.name))

    @hook
    def next_clock_stop(self, fight: Fight) -> Amount | None:
        return None if self.counted_to is None else (fight.time or 0) + self.still_needed(fight)

    @hook(phase="late")
    def moment_ends(self, fight: Fight) -> None:
        fighter, moving = fight.fighters[self.bearer], self.counted_to is not None
        if self.counted_to is not None:
            self.built_up += elapsed(fight) - self.counted_to
        reason = _blocked(fight, fighter)
        self.counted_to = None if reason else elapsed(fight)
        if reason and moving:
            self.built_up = Decimal(self.built_up) / 2
            fight.tell("status", "{actor}'s retreat is stopped: {reason}.", fighter, reason=reason)
        elif not (reason or moving) and "retreat" in round_state(fighter).declined:
            fight.lift(self, "not resumed")
        elif not reason and self.still_needed(fight) <= 0:
            fight.remove(fighter, "{actor} gets away.")

    @hook
    def cast_begins(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.offensive and not cast.action.remote:
            fight.lift(self, "attacking")


class Running(TimedAction):
    """Stands for the retreat when other rules are asked what must be done first. It is never played."""

    moves = True


@verb("retreat|flee [from] [the] [battle|fight]")
@verb("continue|keep retreating")
class Retreat(TimedAction):
    """Start to leave the battle, which goes on through later rounds by itself."""

    costs = NO_AP

    def act(self, fight: Fight, fighter: Fighter) -> None:
        reason = _blocked(fight, fighter)
        self.announce(
            fight, fighter, "means to retreat, but {reason}" if reason else "retreats", reason=reason or ""
        )
        if not fighter.get(Retreating):
            fight.attach(fighter, Retreating(counted_to=None if reason else elapsed(fight)))


@verb("stop retreating|retreat")
class Halt(TimedAction):
    """Give up a retreat."""

    costs = NO_AP

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.get(Retreating) else "they are not retreating"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "stops retreating")
        if retreating := fighter.get(Retreating):
            fight.lift(retreating)
