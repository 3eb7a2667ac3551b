"""Fighters take turns in the order that they joined."""

from __future__ import annotations

from dataclasses import field
from itertools import islice
from typing import TYPE_CHECKING

from kumite import Amount, Status, TurnOrder, status_fields
from kumite_pow_agl.data.sheets import Fight, Fighter

if TYPE_CHECKING:
    from kumite_pow_agl.engine.incoming import Throw


@status_fields
class Clock(TurnOrder):
    """The turn order, with this game's own counts."""

    name = "clock"
    called: int = 0  # How many places have had their start announced this round.
    throws: int = 0  # In the whole fight.

    def start_places(self, fight: Fight, count: int) -> None:
        """Announce the start of the round's first few places. Only a fight stored by 0.1 waits for one."""
        while self.called < min(count, len(fight.fighters)):
            self.called += 1
            fight.reach("round_place", [*fight.fighters][self.called - 1])


@status_fields
class Borrowed(Status):
    """The actions of the bearer's next turn that they have spent already, by acting out of turn."""

    name = "acted early"
    actions: Amount = 0

    def detail(self) -> str:
        return f"{self.actions} of next turn's actions"


@status_fields
class Turn(Status):
    """The turn under way. It is lifted within its step, so it is never saved."""

    shown = False
    fighter: str
    free_move: bool = True
    probed: bool = False  # It has looked for the hidden, so a refusal could tell what it found.
    spending: Amount = 0  # The actions that the action under way has cost.
    throws: list[Throw] = field(default_factory=list)


def next_up(fight: Fight) -> tuple[int, Fighter | None]:
    """The next standing fighter of this round, if there is one, and their place in the order."""
    clock = fight.get(Clock)
    start = clock.place if clock else 0
    for place, fighter in enumerate(islice(fight.fighters.values(), start, None), start):
        if not fighter.out:
            return place, fighter
    return len(fight.fighters), None
