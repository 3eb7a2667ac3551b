"""Exact odds of a dice expression, from icepool. Each step's cost is estimated before it is taken."""

import math
from collections import Counter
from fractions import Fraction

from icepool import Die, d  # type: ignore[import-untyped]

from kumite import Refusal, limits
from kumite.hosting.dice import OPERATIONS, Constant, DiceGroup, Node, Operation, Rational, Wrapped

# The most that cutting explosions short can move any chance, as one in this many.
TRUNCATION = 10**9
_BUDGET = 3_000_000  # Roughly in microseconds. It is counted, not timed, so every machine answers alike.
_MOST_BITS = 12_000  # Python refuses to print a whole number of more than 4,300 digits.


class TooCostly(Exception):
    """The exact answer would take more than a few seconds."""


class Enumeration:
    def __init__(self) -> None:
        self.truncated = False
        self._left: float = _BUDGET

    def of(self, tree: Node) -> Die[Rational]:
        whole = self._node(tree)
        bits = _bits(whole)
        self._pay(len(whole) * (8 + bits / 50 + (bits / 400) ** 2))  # To reduce and print each fraction.
        return whole

    def _pay(self, cost: float, bits: float = 0) -> None:
        """Count a step against the budget. Large weights slow the arithmetic, so their bits count too."""
        self._left -= cost * (1 + bits / 2000)
        if self._left < 0 or bits > _MOST_BITS:
            raise TooCostly

    def _node(self, node: Node) -> Die[Rational]:
        match node:
            case Constant(value):
                return Die([int(value) if value.denominator == 1 else value])
            case Wrapped():
                return self._node(node.inner)
            case Operation(sign, left, right):
                return self._operation(sign, self._node(left), self._node(right))
            case DiceGroup():
                return self._handful(node)

    def _operation(self, sign: str, left: Die[Rational], right: Die[Rational]) -> Die[Rational]:
        if sign == "/" and 0 in right:
            raise Refusal("These dice can divide by zero.", "Keep what follows the / away from 0.")
        whole = sign != "/" and all(isinstance(value, int) for value in (*left, *right))
        pairs, bits = len(left) * len(right), _bits(left) + _bits(right)
        self._pay(pairs * (0.35 if whole else 4) * (1 + min(_bits(left), _bits(right)) / 100), bits)
        operate = OPERATIONS[sign]
        weights: Counter[Rational] = Counter()
        for first, first_ways in left.items():
            for second, second_ways in right.items():
                weights[operate(first, second)] += first_ways * second_ways
        self._pay(len(weights) * (3 if whole else 20))
        return Die(weights)

    def _handful(self, dice: DiceGroup) -> Die[Rational]:
        count, keep = dice.count, dice.kept
        if not keep:
            return Die([0])
        self._pay(dice.sides * 5)
        one = self._exploded(_rerolled(dice), dice.explode)
        if not dice.at_face_value:
            one = Die([dice.worth(total) for total in one], times=one.quantities())
        faces, span, bits = len(one), one.max_outcome() - one.min_outcome() + 1, _bits(one) * count
        if keep == count:
            sums = span * count * (count - 1) / 2
            self._pay(float(sums * (faces * 0.25 * (1 + _bits(one) / 100) + 1.5)), bits)
            total = one
            for _ in range(count - 1):  # `count @ one` recurses once for each die.
                total += one
            return total
        depth = keep + min(dice.drop_lowest, dice.drop_highest)  # How far in from the nearer end.
        if depth == 1:
            self._pay(faces * (5 + (bits / 400) ** 2), bits)
        else:
            steps = faces * span * depth**2 * (depth + 3) / 12 + faces * count * depth + count**2
            self._pay(float(steps) * (1 + _bits(one) / 100), bits)
        if dice.drop_lowest < dice.drop_highest:
            return one.lowest(count, keep, dice.drop_lowest or None)
        return one.highest(count, keep, dice.drop_highest or None)

    def _exploded(self, first: Die[Rational], faces: frozenset[int]) -> Die[Rational]:
        """After enough explosions in a row, the last die counts as it fell."""
        again = [face for face in faces if face in first]
        if not again:
            return first
        self.truncated = True
        chance = sum(map(first.quantity, again)) / first.denominator()
        depth = math.ceil(math.log(TRUNCATION * limits.DICE) / -math.log(chance))
        spans = max(again) * depth * (depth + 1) / 2
        self._pay(spans * (len(again) + 2) * 2 + len(first) * depth * 5, _bits(first) * depth)
        chain = first
        for _ in range(depth):
            chain = Die([chain + face if face in faces else face for face in first], times=first.quantities())
        return chain


def _bits(die: Die[Rational]) -> float:
    return math.log2(die.denominator())


def _rerolled(dice: DiceGroup) -> Die[Rational]:
    """One die, up to the moment when it might explode."""
    faces = range(1, dice.sides + 1)
    if not dice.reroll:
        return Die(d(dice.sides))
    if not dice.reroll_once:
        return Die([face for face in faces if face not in dice.reroll])
    # A face stands on the first roll, or comes up on the second. `Die.reroll` takes the square of the sides.
    return Die({face: dice.sides * (face not in dice.reroll) + len(dice.reroll) for face in faces})


def linear_mean(node: Node) -> Fraction | None:
    """The mean by formula, if nothing is kept, dropped or rounded. It holds for endless explosions too."""
    match node:
        case Constant(value) if value.denominator == 1:
            return Fraction(value)
        case Wrapped():
            return linear_mean(node.inner)
        case DiceGroup() if node.kept == node.count and (node.at_face_value or not node.explode):
            first = _rerolled(node)
            stops = sum(ways for face, ways in first.items() if face not in node.explode)
            return Fraction(node.count * sum(node.worth(face) * ways for face, ways in first.items()), stops)
        case Operation(sign, left, right) if sign != "/":
            one, other = linear_mean(left), linear_mean(right)
            return None if one is None or other is None else Fraction(OPERATIONS[sign](one, other))
    return None
