"""The odds of a dice expression: exact where that takes a few seconds at most, and otherwise sampled."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from kumite import Expression
from kumite_app.odds.exact import Enumeration, TooCostly, linear_mean
from kumite_app.odds.sampled import sample


@dataclass(frozen=True)
class Odds:
    expression: str
    method: Literal["exact", "truncated", "sampled"]
    weights: dict[int, int]  # By total, in rising order.
    denominator: int  # If sampled, the number of rolls.
    mean: Fraction
    mean_is_exact: bool

    def at_least(self, least: int) -> Fraction:
        return Fraction(sum(ways for total, ways in self.weights.items() if total >= least), self.denominator)


def odds_of(dice: Expression) -> Odds:
    method: Literal["exact", "truncated", "sampled"]
    weights: Counter[int] = Counter()
    enumeration = Enumeration()
    try:
        for value, ways in enumeration.of(dice.tree).items():
            weights[math.floor(value)] += ways
        method = "truncated" if enumeration.truncated else "exact"
    except (TooCostly, RecursionError):  # To keep dice, icepool recurses once for each face.
        weights, method = sample(dice), "sampled"
    denominator = weights.total()
    known = linear_mean(dice.tree)
    mean = Fraction(sum(total * ways for total, ways in weights.items()), denominator)
    return Odds(
        dice.text,
        method,
        dict(sorted(weights.items())),
        denominator,
        mean if known is None else known,
        method == "exact" or known is not None,
    )
