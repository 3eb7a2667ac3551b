"""Harm and recovery over time: what ticks as a round starts, and the chance that a rest mends a wound."""

from __future__ import annotations

from kumite import Amount, Modifier, Number, Status, Use
from kumite_ninpocho.engine.numbers import percent_of, work
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import MENDING_CHANCE

PASSIVE_PERCENT = 15
CHANCE_A_QUARTER = 10


def passive_share(fighter: Fighter, pool: str, percent: Amount, gain: bool = False) -> int:
    """This percent of a pool's maximum, or what is left of the round's limit."""
    record, key = round_state(fighter), f"passive {pool} {'gain' if gain else 'loss'}"
    allowed = min(percent, PASSIVE_PERCENT - record.counts.get(key, 0))
    record.count(key, allowed)
    return percent_of(fighter.pools[pool].max, allowed)


def misses_a_tick(fight: Fight, status: Status) -> bool:
    """Whole rounds that begin with a round run out just before their last tick, so they tick in this one."""
    until = status.until
    return (
        not fight.time and until is not None and until.boundary == "second" and not until.left % ROUND_SECONDS
    )


def at_length(figures: tuple[Amount, ...], use: Use) -> tuple[Amount, ...]:
    """A list by round that is part of something longer, such as a poison, spends the rest at its peak."""
    if not (figures and use.parent and (until := use.parent.until) and until.boundary == "second"):
        return figures
    peak = figures.index(max(figures, key=lambda figure: figure**2))
    more = int(until.left // ROUND_SECONDS) - len(figures)
    return (*figures[:peak], *[figures[peak]] * more, *figures[peak:])


def quarters_of(fighter: Fighter, ap: Amount) -> int:
    """How many whole quarters of the fighter's AP for the round this comes to."""
    return int(max(0, ap) * 4 // (fighter.pools["ap"].max or 1))


def rest_chance(fight: Fight, fighter: Fighter, ap: Amount) -> Number:
    return work(
        fight, fighter, MENDING_CHANCE, [Modifier(CHANCE_A_QUARTER * quarters_of(fighter, ap), "rest")]
    )
