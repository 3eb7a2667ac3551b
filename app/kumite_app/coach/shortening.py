"""Making a plan short to read, by taking out whatever it does as well without."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby
from statistics import fmean, pstdev

from kumite_app.coach.plans import Choice, Plan, shortenings
from kumite_app.coach.sparring import Record

Play = Callable[[Record, int], None]  # Brings a record up to so many fights, always on the same dice.

_LOSS_ALLOWED = 0.01  # Of a score, for each thing taken out.
_FIRST_LOOK, _SECOND_LOOK = 8, 32  # Fights.


def shorter_plans(plan: Plan, play: Play, fights: int) -> Iterator[Plan]:
    """Ever shorter plans, each as good as the one before. The last has its repeats written as `x3`."""
    best, place = Record(plan), 0
    while place < len(shorter := [*shortenings(best.plan)]):
        if _is_as_good(rival := Record(shorter[place]), best, play, fights):
            best = rival
            yield best.plan
        else:
            place += 1
    for line in dict.fromkeys(line for choice in best.plan for line in choice.lines):
        # `x3` may mean something else, as at the end of a conditional, so the fights must go the same way.
        if (rival := Record(_counted(best.plan, line))).plan != best.plan:
            gains = _gains(rival, best, play, min(fights, _FIRST_LOOK))
            if gains and not any(gains):
                best = rival
                yield best.plan


def _is_as_good(rival: Record, best: Record, play: Play, fights: int) -> bool:
    for look in (_FIRST_LOOK, _SECOND_LOOK, fights):
        if not (gains := _gains(rival, best, play, min(look, fights))):
            return False
        mean, noise = fmean(gains), pstdev(gains) / math.sqrt(len(gains))
        if mean + noise < -_LOSS_ALLOWED:
            return False
        if look >= _SECOND_LOOK and not any(gains):
            return True
    return mean - noise >= -_LOSS_ALLOWED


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
