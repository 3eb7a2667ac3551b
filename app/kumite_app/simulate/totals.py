"""The counts kept of many fights. They are exact sums, so the order of adding can't matter."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from kumite import Amount

Key = TypeVar("Key")


class Outcome(NamedTuple):
    winner: str | None
    rounds: int


Blow = tuple[str, str, str]  # Who dealt it, with what, and to which pool. Either of the first two may be "".


@dataclass
class Totals:
    """The counts for the fights played from one start."""

    wins: Counter[str | None] = field(default_factory=Counter)  # None counts draws.
    lengths: Counter[int] = field(default_factory=Counter)  # By the round in which a fight ended.
    hits: Counter[Blow] = field(default_factory=Counter)
    damage: dict[Blow, Amount] = field(default_factory=dict)
    tally: Counter[str] = field(default_factory=Counter)
    no_dice: bool = False  # The first fight rolled none, so they all go the same way.
    posted_in: int = 0  # The fights in which a compared entry was posted.

    @property
    def fights(self) -> int:
        return self.wins.total()

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * fights for rounds, fights in self.lengths.items()) / self.fights

    def __add__(self, other: Totals) -> Totals:
        damage = self.damage | {blow: self.damage.get(blow, 0) + more for blow, more in other.damage.items()}
        return Totals(
            self.wins + other.wins,
            self.lengths + other.lengths,
            self.hits + other.hits,
            damage,
            self.tally + other.tally,
            self.no_dice or other.no_dice,
            self.posted_in + other.posted_in,
        )

    def __mul__(self, times: int) -> Totals:
        damage = {blow: amount * times for blow, amount in self.damage.items()}
        wins, lengths, hits = _times(self.wins, times), _times(self.lengths, times), _times(self.hits, times)
        tally = _times(self.tally, times)
        return Totals(wins, lengths, hits, damage, tally, self.no_dice, self.posted_in * times)


def _times(counts: Counter[Key], times: int) -> Counter[Key]:
    return Counter({key: count * times for key, count in counts.items()})


@dataclass
class Results:
    """The totals for each start and, if there are two, how the fights that share a seed differed."""

    sides: list[Totals]
    winners: Counter[tuple[str | None, str | None]] = field(default_factory=Counter)  # With, and without.
    longer_by: Counter[int] = field(default_factory=Counter)  # Rounds with the rule, less rounds without.

    @property
    def fights(self) -> int:
        return self.sides[0].fights

    def __add__(self, other: Results) -> Results:
        sides = [mine + theirs for mine, theirs in zip(self.sides, other.sides, strict=True)]
        return Results(sides, self.winners + other.winners, self.longer_by + other.longer_by)

    def __mul__(self, times: int) -> Results:
        sides = [side * times for side in self.sides]
        return Results(sides, _times(self.winners, times), _times(self.longer_by, times))
