"""Dice notation, read into a tree that can be rolled or analysed.

Each die is rerolled, then exploded, and only then kept or dropped, whatever order those are typed in.
An explosion adds to the die that made it. Arithmetic is exact, and the total is rounded down once.
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, NoReturn

from kumite import limits
from kumite.engine.numbers import Modifier
from kumite.refusals import Refusal
from kumite.words import NUMBER, quote, read_number, tidy

Die = Callable[[int], int]  # Given the sides, returns a face.
Exact = int | Fraction

OPERATIONS: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DICE = re.compile(r"(\d+(?:,\d{3})*)?d(\d+(?:,\d{3})*|%)", re.IGNORECASE)
_KEEP = re.compile(r" ?(kh|kl|k|dh|dl|ph|pl)(\d*)", re.IGNORECASE)
_AGAIN = re.compile(r" ?(rr|ro|r|!|e)(?:(<=|>=|<|>|=)?(\d+))?", re.IGNORECASE)
_NUMBER = re.compile(NUMBER)
_LABEL = re.compile(r" ?\[([^\[\]]*)\]")


class Constant(NamedTuple):
    value: Exact
    text: str

    def roll(self, die: Die) -> tuple[Exact, str]:
        return self.value, self.text


@dataclass(frozen=True)
class Handful:
    """Some dice of one size, with the faces that reroll or explode and how many are kept."""

    text: str
    count: int
    sides: int
    reroll: frozenset[int] = frozenset()
    reroll_once: bool = False
    explode: frozenset[int] = frozenset()
    keep: int | None = None
    keep_lowest: bool = False

    def roll(self, die: Die) -> tuple[Exact, str]:
        rolled = [self._roll_one(die) for _ in range(self.count)]
        ranked = sorted(range(self.count), key=lambda place: rolled[place][0], reverse=not self.keep_lowest)
        kept = set(ranked[: self.keep])
        shown = [text if place in kept else f"drop {text}" for place, (_, text) in enumerate(rolled)]
        total = sum(rolled[place][0] for place in kept)
        return total, f"{self.text} ({', '.join(shown)})" if shown else self.text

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

    def roll(self, die: Die) -> tuple[Exact, str]:
        (left, left_text), (right, right_text) = self.left.roll(die), self.right.roll(die)
        if self.sign == "/" and right == 0:
            raise Refusal(f"{left_text} / {right_text} divides by zero.")
        text = f"{left_text} {self.sign} {right_text}" if left_text else f"{self.sign}{right_text}"
        return OPERATIONS[self.sign](left, right), text


class Dressed(NamedTuple):
    """Brackets or a label: they change how a part is shown, not its value."""

    before: str
    inner: Node
    after: str

    def roll(self, die: Die) -> tuple[Exact, str]:
        value, text = self.inner.roll(die)
        return value, f"{self.before}{text}{self.after}"


Node = Constant | Handful | Operation | Dressed


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    tree: Node
    plain: tuple[int, ...]  # The sides of each die, if it is no more than `NdS`.

    def roll(self, die: Die) -> Modifier:
        total, shown = self.tree.roll(die)
        return Modifier(math.floor(total), self.text, "die", shown)

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=512)
def read_dice(typed: str) -> Expression:
    """Read an expression such as `4d6kh3 + 2 [fire]`. Every character must mean something."""
    if len(typed) > limits.EXPRESSION_CHARACTERS:
        raise Refusal(f"A dice expression is limited to {limits.EXPRESSION_CHARACTERS} characters.")
    text = tidy(typed)
    tree = _Reader(text).whole()
    plain = isinstance(tree, Handful) and tree == Handful(tree.text, tree.count, tree.sides)
    return Expression(text, tree, (tree.sides,) * tree.count if isinstance(tree, Handful) and plain else ())


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.place = 0
        self.dice: float = 0

    def whole(self) -> Node:
        tree = self._sum(0)
        if self.place < len(self.text):
            self._stuck("an operator or a [label]")
        return tree

    def _stuck(self, wanted: str) -> NoReturn:
        rest = self.text[self.place :].strip()
        found = f"at {quote(rest)}" if rest else "at the end"
        raise Refusal(
            f"Can't read the dice {quote(self.text)}: expected {wanted} {found}.",
            "Write dice like 2d6 + 1 [fire].",
        )

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.place):
            self.place = match.end()
        return match

    def _sign(self, signs: str) -> str | None:
        self.place += self.text.startswith(" ", self.place)
        if self.place < len(self.text) and self.text[self.place] in signs:
            self.place += 1
            return self.text[self.place - 1]
        return None

    def _sum(self, depth: int) -> Node:
        tree = self._product(depth)
        while sign := self._sign("+-"):
            tree = Operation(sign, tree, self._product(depth))
        return tree

    def _product(self, depth: int) -> Node:
        tree = self._term(depth)
        while sign := self._sign("*×xX/÷"):
            tree = Operation("/" if sign in "/÷" else "*", tree, self._term(depth))
        return tree

    def _term(self, depth: int) -> Node:
        if depth > limits.NESTING:
            raise Refusal(f"A dice expression is limited to {limits.NESTING} levels of brackets and signs.")
        tree: Node
        if sign := self._sign("+-"):
            return Operation(sign, Constant(0, ""), self._term(depth + 1))
        if self._sign("("):
            tree = Dressed("(", self._sum(depth + 1), ")")
            if not self._sign(")"):
                self._stuck("')'")
        elif match := self._take(_DICE):
            tree = self._handful(match)
        elif match := self._take(_NUMBER):
            tree = Constant(Fraction(read_number(match[0])), match[0])
        else:
            self._stuck("dice or a number")
        while label := self._take(_LABEL):
            tree = Dressed("", tree, f" [{label[1]}]")
        return tree

    def _handful(self, match: re.Match[str]) -> Handful:
        count = int((match[1] or "1").replace(",", ""))
        sides = 100 if match[2] == "%" else int(match[2].replace(",", ""))
        if not 1 <= sides <= limits.FACES:
            raise Refusal(f"{quote(match[0])}: a die has from 1 to {limits.FACES:,} faces.")
        dice = Handful("", count, sides)
        while True:
            if dice.keep is None and (keep := self._take(_KEEP)):
                dice = _keeping(dice, keep[1].lower(), int(keep[2] or 1))
            elif again := self._take(_AGAIN):
                dice = self._rolling_again(dice, again)
            else:
                break
        dice = replace(dice, text=self.text[match.start() : self.place].lower())
        endless = dice.explode | (frozenset() if dice.reroll_once else dice.reroll)
        if len(endless) == sides:
            raise Refusal(f"{quote(dice.text)} rolls again on every face, so it would never stop.")
        self.dice += min(count, limits.DICE + 1) * sides / (sides - len(endless))
        if self.dice > limits.DICE:
            raise Refusal(f"An expression is limited to {limits.DICE:,} dice, counting likely rerolls.")
        return dice

    def _rolling_again(self, dice: Handful, match: re.Match[str]) -> Handful:
        word, explodes = match[1].lower(), match[1].lower() in ("!", "e")
        if not (match[3] or explodes):
            self._stuck("the face to reroll")
        compare, face = _COMPARISONS[match[2] or "="], int(match[3] or dice.sides)
        faces = frozenset(side for side in range(1, dice.sides + 1) if compare(side, face))
        if not faces:
            raise Refusal(f"{quote(match[0].strip())} matches no face of a d{dice.sides}.")
        if explodes:
            return replace(dice, explode=dice.explode | faces)
        if dice.reroll and dice.reroll_once != (word == "ro"):
            raise Refusal(f"{quote(self.text)} rerolls both once and without end.", "Use one of ro and rr.")
        return replace(dice, reroll=dice.reroll | faces, reroll_once=word == "ro")


def _keeping(dice: Handful, word: str, count: int) -> Handful:
    if count > dice.count:
        raise Refusal(f"'{word}{count}' needs {count} dice, and only {dice.count} are rolled.")
    if word.startswith("k"):
        return replace(dice, keep=count, keep_lowest=word == "kl")
    return replace(dice, keep=dice.count - count, keep_lowest=word.endswith("h"))
