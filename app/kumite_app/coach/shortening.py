"""Making a plan short to read, by taking out whatever it does as well without."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby
from statistics import fmean, pstdev

from kumite_app.coach.plans import Choice, Plan, shortenings
from kumite_app.coach.sparring import Record

Play = Callable[[Record, int], None]  # Brings a record up to so many fights, always on the same dice.

_LEAST_WORTH = 0.01  # Of a score: what a tactic, condition or line must be seen to add.
_FIRST_LOOK, _SECOND_LOOK = 12, 36  # Fights.
_SURE, _LIKELY = 2.5, 1  # Standard errors: for a verdict before the last look, and at it.


def shortened(plan: Plan, play: Play, fights: int, written_out: bool = False) -> Plan:
    """The plan less all that isn't seen to help, with repeats as `x3`. It may have to stay written out."""
    best, place, needed = Record(plan), 0, 0
    # It goes round until nothing more comes out, since a line may have served only one that has gone.
    while needed < len(shorter := [*shortenings(best.plan)]):
        rival = Record(shorter[place := place % len(shorter)])
        if _is_as_good(rival, best, play, fights, written_out):
            best, needed = rival, 0
        else:
            place, needed = place + 1, needed + 1
    for line in dict.fromkeys(line for choice in best.plan for line in choice.lines):
        # `x3` may mean something else, as at the end of a conditional, so the fights must go the same way.
        if (rival := Record(_counted(best.plan, line))).plan != best.plan:
            gains = _gains(rival, best, play, min(fights, _FIRST_LOOK))
            if gains and not any(gains):
                best = rival
    return best.plan


def _is_as_good(rival: Record, best: Record, play: Play, fights: int, written_out: bool) -> bool:
    """It is unless the fights show otherwise, so that luck keeps few lines in."""
    for look in sorted({_FIRST_LOOK, _SECOND_LOOK, fights, 3 * fights}):
        gains = _gains(rival, best, play, look)
        if not gains or (
            written_out and not rival.is_written_out and rival.share_of_posts < best.share_of_posts
        ):
            return False
        mean, noise = fmean(gains), pstdev(gains) / math.sqrt(len(gains))
        if mean + _SURE * noise < -_LEAST_WORTH:
            return False
        if look >= _SECOND_LOOK and mean - _SURE * noise >= -_LEAST_WORTH:
            return True
    return mean >= -max(_LEAST_WORTH, _LIKELY * noise)


def _gains(rival: Record, best: Record, play: Play, fights: int) -> list[float]:
    """Empty if either plan's fights can't be finished."""
    play(best, fights)
    play(rival, fights)
    return [] if best.failure or rival.failure else rival.gains_over(best)


def _counted(plan: Plan, repeated: str) -> Plan:
    def lines_of(choice: Choice) -> Iterator[str]:
        for line, (*run,) in groupby(choice.lines):
            yield from [f"{line} x{len(run)}"] if line == repeated and len(run) > 1 else run

    return tuple(Choice(choice.when, tuple(lines_of(choice))) for choice in plan)
