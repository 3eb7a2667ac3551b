"""Nobody falls until the instant in which they lost their last HP has closed.

An instant is a round's start, a round's end, the calls of one second, the attacks that complete together, the
other actions that do, or the reactions to any of these.
"""

from __future__ import annotations

from kumite import Status, Until
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.records import Fight


class Falling(Status):
    """On the field while someone at 0 HP waits for the instant to end."""

    name = "falling"
    shown = False

    def ends(self, fight: Fight, why: str) -> None:
        for _, fighter in sorted(fight.fighters.items()):
            if not fighter.gone and fighter.pools["hp"].now <= 0:
                hooks.out_of_hp(fight, fighter)


def put_off_fall(fight: Fight) -> None:
    if not fight.get(Falling):
        fight.attach(None, Falling(until=Until("round_end")))


def let_fall(fight: Fight) -> None:
    """Close an instant: everyone whom it left with no HP falls."""
    while falling := fight.get(Falling):
        fight.lift(falling)
