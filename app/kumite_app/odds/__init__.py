"""The odds of a dice expression: exact where that takes a few seconds at most, and otherwise sampled."""

import math
import random
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from kumite import Expression, Refusal
from kumite.hosting.dice import OPERATIONS, Constant, DiceGroup, Node, Operation, Rational, Wrapped
from kumite_app.odds.exact import Enumeration, TooCostly, linear_mean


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


_BUDGET = 2_000_000  # Dice rolled, in all.
_ENDLESS = 10**30  # Stands for the top of an exploding die.


def sample(dice: Expression) -> Counter[int]:
    """Estimate the odds by rolling. The seed is fixed, so the answer is the same every time."""
    _bounds(dice.tree)
    uniform, spent = random.Random(0).random, 0

    def die(sides: int) -> int:
        nonlocal spent
        spent += 1
        return int(uniform() * sides) + 1

    totals: Counter[int] = Counter()
    while spent < _BUDGET:
        totals[math.floor(dice.tree.roll(die)[0])] += 1
        spent += len(dice.text)  # For the arithmetic.
    return totals


def _bounds(node: Node) -> tuple[Rational, Rational]:
    """The least and the most that a part can be. A sample could miss a division by zero, and this can't."""
    match node:
        case Constant(value):
            return value, value
        case Wrapped():
            return _bounds(node.inner)
        case DiceGroup():
            if node.successes:
                return 0, node.kept
            return node.kept * node.worth(1), node.kept * node.worth(_ENDLESS if node.explode else node.sides)
        case Operation(sign):
            left, right = _bounds(node.left), _bounds(node.right)
            if sign == "/" and right[0] <= 0 <= right[1]:
                cause = "These dice are too many to work out, and they might divide by zero."
                raise Refusal(cause, "Keep what follows the / on one side of 0.")
            corners = [OPERATIONS[sign](one, other) for one in left for other in right]
            return min(corners), max(corners)
