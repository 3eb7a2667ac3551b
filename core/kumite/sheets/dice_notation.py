"""Reads dice notation into a tree."""

from __future__ import annotations

import operator
import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NoReturn

from kumite import limits
from kumite.refusals import Refusal
from kumite.sheets.dice_expressions import Constant, DiceGroup, Expression, Node, Operation, Wrapped
from kumite.sheets.dice_hints import mend_for
from kumite.words import NUMBER, quote, read_number, tidy

_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    range(0x2010, 0x2016), ord("-")
)
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DICE = r"(\d+(?:,\d{3})*)?d(\d+(?:,\d{3})*|%|f)"
_KEEP = r" ?(kh|kl|k|dh|dl|ph|pl)(\d*)"
_AGAIN = r" ?(rr|ro|r|!|e)(?:(<=|>=|<|>|=)?(\d+))?"
_HOLD = r" ?(min?|max?)(\d+)"
_COUNT = r" ?(?:cs)?(<=|>=|<|>|=) ?(\d+)"
_LABEL = r" ?\[([^\[\]]*)\]"


def tidy_dice(typed: str) -> str:
    """The text with plain dashes and no full-width characters."""
    if len(typed) > limits.EXPRESSION_CHARACTERS:
        raise Refusal(f"A dice expression is limited to {limits.EXPRESSION_CHARACTERS} characters.")
    return tidy(typed).translate(_NARROW).replace("≥", ">=").replace("≤", "<=")


@lru_cache(maxsize=512)
def read_dice(typed: str, *, stored: bool = False) -> Expression:
    """Read an expression such as `4d6kh3 + 2 [fire]`. Every character must mean something.

    One that is `stored` in a fight keeps its text, and any `x` in it multiplies.
    """
    text = tidy(typed) if stored else tidy_dice(typed)
    tree = _Reader(text, stored).whole()
    plain = isinstance(tree, DiceGroup) and tree == DiceGroup(tree.text, tree.count, tree.sides)
    return Expression(text, tree, (tree.sides,) * tree.count if isinstance(tree, DiceGroup) and plain else ())


class _Reader:
    def __init__(self, text: str, stored: bool) -> None:
        self.text = text
        self.stored = stored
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
            mend_for(rest),
        )

    def _take(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern, re.IGNORECASE).match(self.text, self.place):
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
            place, dice_before = self.place - 1, self.dice
            if sign in "xX" and not re.match(r" ?[-+(.,\ddD]", self.text[self.place :]):
                self.place = place
                self._stuck("an operator or a [label]")
            right = self._term(depth)
            if sign in "xX" and not self.stored:
                self._check_times(place, tree, right, rolls=self.dice > dice_before)
            tree = Operation("/" if sign in "/÷" else "*", tree, right)
        return tree

    def _check_times(self, place: int, left: Node, right: Node, rolls: bool) -> None:
        """Other rollers use `x` to explode dice and to repeat a roll."""
        before, after = self.text[:place], self.text[place + 1 :]
        if after.lstrip().startswith(("+", "-")):
            plain = False
        elif rolls:
            plain = isinstance(left, DiceGroup) and before.endswith(" ") and after.startswith(" ")
        elif isinstance(left, DiceGroup) and isinstance(right, Constant) and not before.endswith(" "):
            plain = right.value > left.sides
        else:
            plain = not self.dice or before.endswith(")") or after.startswith(" ")
        if not plain:
            raise Refusal(f"The x in {quote(self.text)} could mean more than one thing.", mend_for("x"))

    def _term(self, depth: int) -> Node:
        if depth > limits.NESTING:
            raise Refusal(f"A dice expression is limited to {limits.NESTING} levels of brackets and signs.")
        tree: Node
        if sign := self._sign("+-"):
            return Operation(sign, Constant(0, ""), self._term(depth + 1))
        if self._sign("("):
            tree = Wrapped("(", self._sum(depth + 1), ")")
            if not self._sign(")"):
                self._stuck("')'")
        elif match := self._take(_DICE):
            tree = self._dice_group(match)
        elif match := self._take(NUMBER):
            tree = Constant(Fraction(read_number(match[0])), match[0])
        else:
            self._stuck("dice or a number")
        while label := self._take(_LABEL):
            tree = Wrapped("", tree, f" [{label[1]}]")
        return tree

    def _dice_group(self, match: re.Match[str]) -> DiceGroup:
        count = int((match[1] or "1").replace(",", ""))
        sides = {"%": 100, "f": 3}.get(match[2].lower()) or int(match[2].replace(",", ""))
        if not 1 <= sides <= limits.FACES:
            raise Refusal(f"{quote(match[0])}: a die has from 1 to {limits.FACES:,} faces.")
        dice = DiceGroup("", count, sides, fate=match[2] in "fF")
        while True:
            if keep := self._take(_KEEP):
                dice = _keeping(dice, keep[1].lower(), int(keep[2] or 1))
            elif again := self._take(_AGAIN):
                dice = self._rolling_again(dice, again)
            elif hold := self._take(_HOLD):
                dice = _holding(dice, hold[1].lower(), int(hold[2]))
            elif not dice.successes and (target := self._take(_COUNT)):
                dice = replace(dice, successes=_faces(dice, target[0], target[1], int(target[2])))
            else:
                break
        dice = replace(dice, text=self.text[match.start() : self.place].lower())
        _check_mix(dice)
        endless = dice.explode | (frozenset() if dice.reroll_once else dice.reroll)
        if len(endless) == sides:
            raise Refusal(f"{quote(dice.text)} rolls again on every face, so it would never stop.")
        self.dice += min(count, limits.DICE + 1) * sides / (sides - len(endless))
        if self.dice > limits.DICE:
            raise Refusal(f"An expression is limited to {limits.DICE:,} dice, counting likely rerolls.")
        return dice

    def _rolling_again(self, dice: DiceGroup, match: re.Match[str]) -> DiceGroup:
        word, explodes = match[1].lower(), match[1].lower() in ("!", "e")
        if not (match[3] or explodes):
            self._stuck("the face to reroll")
        faces = _faces(dice, match[0], match[2] or "=", int(match[3] or dice.sides))
        if explodes:
            return replace(dice, explode=dice.explode | faces)
        if dice.reroll and dice.reroll_once != (word == "ro"):
            raise Refusal(f"{quote(self.text)} rerolls both once and without end.", "Use one of ro and rr.")
        return replace(dice, reroll=dice.reroll | faces, reroll_once=word == "ro")


def _faces(dice: DiceGroup, typed: str, comparison: str, face: int) -> frozenset[int]:
    faces = frozenset(side for side in range(1, dice.sides + 1) if _COMPARISONS[comparison](side, face))
    if not faces:
        raise Refusal(f"{quote(typed.strip())} matches no face of a d{dice.sides}.")
    return faces


def _keeping(dice: DiceGroup, word: str, count: int) -> DiceGroup:
    """Keep or drop some of the dice that are still kept."""
    if count > dice.kept:
        left = "rolled" if dice.kept == dice.count else "left"
        raise Refusal(f"'{word}{count}' needs {count} dice, and only {dice.kept} are {left}.")
    dropped = dice.kept - count if word.startswith("k") else count
    if word in ("kl", "dh", "ph"):
        return replace(dice, drop_highest=dice.drop_highest + dropped)
    return replace(dice, drop_lowest=dice.drop_lowest + dropped)


def _holding(dice: DiceGroup, word: str, face: int) -> DiceGroup:
    if not 1 <= face <= dice.sides:
        raise Refusal(f"'{word}{face}' matches no face of a d{dice.sides}.")
    if word.startswith("mi"):
        return replace(dice, least=max(face, dice.least))
    return replace(dice, most=min(face, dice.most or face))


def _check_mix(dice: DiceGroup) -> None:
    """Refuse what has no meaning, or a different one in each roller."""
    if dice.most and dice.least > dice.most:
        raise Refusal(f"{quote(dice.text)} has its least face above its most.", "Swap mi and ma.")
    if dice.fate and (dice.reroll or dice.explode or not replace(dice, fate=False).at_face_value):
        raise Refusal(f"{quote(dice.text)}: Fate dice can only be added, kept or dropped.")
    if dice.successes and (dice.explode or dice.kept < dice.count):
        cause = f"{quote(dice.text)}: successes can't be counted on dice that explode or are dropped."
        raise Refusal(cause, mend_for(">"))
