"""Fighters take turns in the order that they joined. A turn is six seconds of the story."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING

from kumite import Lasts, Status, Until
from kumite_pow_agl.data.sheets import Fight, Fighter

if TYPE_CHECKING:
    from kumite_pow_agl.engine.incoming import Throw

SECONDS_A_TURN = 6


@dataclass(kw_only=True, eq=False, repr=False)
class Clock(Status):
    """Where the round has got to."""

    name = "clock"
    shown = False
    place: int = 0  # How many in the order have had their turn this round.
    called: int = 0  # How many have had their place in it announced.
    ended: int = 0  # How many have had its end announced.
    throws: int = 0  # In the whole fight.


@dataclass(kw_only=True, eq=False, repr=False)
class Turn(Status):
    """The turn under way. It is lifted within its step, so it is never saved."""

    shown = False
    fighter: str
    free_move: bool = True
    probed: bool = False  # It has looked for the hidden, so a refusal could tell what it found.
    spending: int = 0  # The actions that the action under way has cost.
    throws: list[Throw] = field(default_factory=list)


def next_up(fight: Fight) -> tuple[int, Fighter | None]:
    """The next standing fighter of this round, if there is one, and their place in the order."""
    clock = fight.get(Clock)
    start = clock.place if clock else 0
    for place, fighter in enumerate(islice(fight.fighters.values(), start, None), start):
        if not fighter.out:
            return place, fighter
    return len(fight.fighters), None


def call_up(fight: Fight) -> Fighter | None:
    """Announce each place up to the next fighter's. The fallen keep theirs, so durations end on time."""
    clock = fight.keep(None, Clock)
    place, fighter = next_up(fight)
    clock.ended = max(clock.ended, clock.place)
    end_places(fight, place)
    if clock.called <= place:
        # Only a duration in a fight stored by 0.1 ends as a place comes round.
        for name in [*islice(fight.fighters, clock.called, place + 1)]:
            fight.reach("round_place", name)
        clock.called = min(place + 1, len(fight.fighters))
    return fighter


def end_places(fight: Fight, count: int) -> None:
    """Announce the end of the round's first few places, each once."""
    clock = fight.keep(None, Clock)
    if clock.ended < count:
        names, clock.ended = [*islice(fight.fighters, clock.ended, count)], count
        for name in names:
            fight.reach("round_place_end", name)


def after_rounds(fight: Fight, count: int) -> Until:
    """The end of the turn under way, or else of the last one played, this many rounds on."""
    clock = fight.keep(None, Clock)
    if turn := fight.get(Turn):
        return Until("round_place_end", count + (clock.ended < clock.place), turn.fighter)
    return Until("round_place_end", count, [*fight.fighters][max(clock.ended, clock.place) - 1])


def after_turns(fight: Fight, bearer: Fighter, count: int) -> Until:
    """The end of the bearer's next turns. A turn that is under way isn't one of them."""
    turn = fight.get(Turn)
    return Until("turn_end", count + bool(turn and turn.fighter == bearer.name), bearer.name)


def after_actions(fight: Fight, bearer: Fighter, count: int) -> Until:
    """The end of the bearer's next actions. One that is under way isn't among them."""
    turn = fight.get(Turn)
    under_way = turn.spending if turn and turn.fighter == bearer.name else 0
    return Until("action_end", count + under_way, bearer.name)


def until(fight: Fight, bearer: Fighter, lasts: Lasts) -> Until:
    lasts = lasts.rolled(fight, bearer)
    count = math.ceil(Decimal(lasts.count) / (SECONDS_A_TURN if lasts.unit == "second" else 1))
    return after_turns(fight, bearer, count) if lasts.unit == "turn" else after_rounds(fight, count)
