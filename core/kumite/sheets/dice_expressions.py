"""Dice as a tree that can be rolled or analysed.

Each die is rerolled, exploded, held to its least and most, and only then kept, dropped or counted.
An explosion adds to the die that made it. Arithmetic is exact, and the total is rounded down once.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from kumite import limits
from kumite.engine.numbers import Modifier
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal

Die = Callable[[int], int]  # Given the sides, returns a face.
Rational = int | Fraction

OPERATIONS: dict[str, Callable[[Rational, Rational], Rational]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}


class Constant(NamedTuple):
    value: Rational
    text: str

    def roll(self, die: Die) -> tuple[Rational, str]:
        return self.value, self.text


@lazy_dataclass(frozen=True)
class DiceGroup:
    """Some dice of one size, with the faces that reroll or explode and how many are kept."""

    text: str
    count: int
    sides: int
    reroll: frozenset[int] = frozenset()
    reroll_once: bool = False
    explode: frozenset[int] = frozenset()
    least: int = 1
    most: int | None = None
    drop_lowest: int = 0
    drop_highest: int = 0
    successes: frozenset[int] = frozenset()  # If there are any, a die is worth 1 on these and 0 on the rest.
    fate: bool = False  # Three sides, worth -1, 0 and 1.

    @property
    def kept(self) -> int:
        return self.count - self.drop_lowest - self.drop_highest

    @property
    def at_face_value(self) -> bool:
        return self.least == 1 and self.most is None and not self.successes and not self.fate

    def held(self, total: int) -> int:
        return max(self.least, min(total, self.most or total))

    def worth(self, total: int) -> int:
        """What one die adds to the result, given what it came to."""
        if self.fate:
            return total - 2
        return int(self.held(total) in self.successes) if self.successes else self.held(total)

    def roll(self, die: Die) -> tuple[Rational, str]:
        rolled = [self._roll_one(die) for _ in range(self.count)]
        if not self.at_face_value:
            rolled = [(self.worth(total), self._shown(total, text)) for total, text in rolled]
        # Of equal dice, the later is dropped.
        ranked = sorted(range(self.count), key=lambda place: rolled[place][0], reverse=self.drop_lowest > 0)
        kept = set(ranked[self.drop_highest if self.drop_lowest else 0 :][: self.kept])
        shown = [text if place in kept else f"drop {text}" for place, (_, text) in enumerate(rolled)]
        total = sum(rolled[place][0] for place in kept)
        return total, f"{self.text} ({', '.join(shown)})" if shown else self.text

    def _shown(self, total: int, text: str) -> str:
        if self.fate:
            return ("-1", "0", "+1")[total - 1]
        if self.held(total) != total:
            text = f"{text} as {self.held(total)}"
        return f"{text} hit" if self.held(total) in self.successes else text

    def _roll_one(self, die: Die) -> tuple[int, str]:
        total, shown, rerolled = 0, "", False
        for _ in range(100 * limits.DICE):
            face = die(self.sides)
            if face in self.reroll and not (self.reroll_once and rerolled):
                shown, rerolled = f"{shown}{face}→", True
            elif face in self.explode:
                total, shown, rerolled = total + face, f"{shown}{face}!+", False
            else:
                return total + face, f"{shown}{face}"
        raise Refusal(f"{self.text} never stops rolling on the faces given for it.")


class Operation(NamedTuple):
    sign: str
    left: Node
    right: Node

    def roll(self, die: Die) -> tuple[Rational, str]:
        (left, left_text), (right, right_text) = self.left.roll(die), self.right.roll(die)
        if self.sign == "/" and right == 0:
            raise Refusal(f"{left_text} / {right_text} divides by zero.")
        text = f"{left_text} {self.sign} {right_text}" if left_text else f"{self.sign}{right_text}"
        return OPERATIONS[self.sign](left, right), text


class Wrapped(NamedTuple):
    """Brackets or a label: they change how a part is shown, not its value."""

    before: str
    inner: Node
    after: str

    def roll(self, die: Die) -> tuple[Rational, str]:
        value, text = self.inner.roll(die)
        return value, f"{self.before}{text}{self.after}"


Node = Constant | DiceGroup | Operation | Wrapped


@lazy_dataclass(frozen=True, slots=True)
class Expression:
    """Dice notation that has been read, such as `2d6 + 1`."""

    text: str
    tree: Node
    plain: tuple[int, ...]  # The sides of each die, if it is no more than `NdS`.

    def roll(self, die: Die) -> Modifier:
        total, shown = self.tree.roll(die)
        return Modifier(math.floor(total), self.text, "die", shown)

    def __str__(self) -> str:
        return self.text
