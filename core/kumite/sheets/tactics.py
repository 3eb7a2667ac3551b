"""A sheet's `tactics` as written: posts in order of preference, each with its conditions."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field, WithJsonSchema

from kumite import limits
from kumite.refusals import Refusal
from kumite.sheets.models import Model, post_lines, reads
from kumite.words import NUMBER, Amount, fold, quote, read_number, tidy

MOST_TACTICS = 50

Compare = Callable[[Amount, Amount], bool]

_COMPARISONS: dict[str, Compare] = {
    **dict.fromkeys(("<=", "≤", "at most"), operator.le),
    **dict.fromkeys((">=", "≥", "at least"), operator.ge),
    **dict.fromkeys(("<", "below", "under", "less than", "before"), operator.lt),
    **dict.fromkeys((">", "above", "over", "more than", "after"), operator.gt),
    **dict.fromkeys(("==", "=", "exactly"), operator.eq),
}
_AGAINST = rf"(?: is| are)? ?(?P<sign>{'|'.join(_COMPARISONS)})? ?(?P<amount>-?{NUMBER})"
_THE = r"(?:the |my (?=(?:\w+ )?(?:ally|enemy)\b))?"
_COUNT = rf"(?:the )?(?P<what>round|enemies|allies){_AGAINST}"
_POOL = rf"(?:{_THE}(?P<who>.+?)(?:'s)? )??(?P<pool>[^\W\d]\w*?){_AGAINST}(?P<percent> ?%)?"
_STATUS = rf"{_THE}(?P<who>.+?)(?:'m| am| is| has| have)(?P<negated>n't| not| no)?(?: an?)? (?P<status>.+)"
_SELF = ("i", "my", "me", "self", "own", "my own")


class CountTest(NamedTuple):
    what: str  # round, enemies or allies
    compare: Compare
    amount: Amount


class PoolTest(NamedTuple):
    who: str  # Folded: `me`, a role such as `weakest enemy`, or a name.
    pool: str
    compare: Compare
    amount: Amount
    percent: bool


class StatusTest(NamedTuple):
    who: str
    status: str
    wanted: bool


Test = CountTest | PoolTest | StatusTest


def read_condition(typed: str) -> list[Test]:
    """The tests in text like `my hp below 50% and enemy is not stunned`. Names are checked in a fight."""
    if len(typed) > limits.ACTION_CHARACTERS:
        raise Refusal(f"A condition is limited to {limits.ACTION_CHARACTERS} characters.")
    if " or " in fold(typed):
        raise Refusal(f"{quote(typed)} has an 'or'.", "Write a tactic for each case.")
    return [_read_test(part) for part in fold(typed).split(" and ")]


def _read_test(text: str) -> Test:
    if match := re.fullmatch(_COUNT, text):
        return CountTest(match["what"], _COMPARISONS[match["sign"] or "="], read_number(match["amount"]))
    if match := re.fullmatch(_POOL, text):
        compare, amount = _COMPARISONS[match["sign"] or "="], read_number(match["amount"])
        if match["who"] in (None, *_SELF) or not match["who"].startswith(tuple(f"{w} " for w in _SELF)):
            return PoolTest(_subject(match["who"]), match["pool"], compare, amount, bool(match["percent"]))
    elif match := re.fullmatch(_STATUS, text):
        return StatusTest(_subject(match["who"]), match["status"], not match["negated"])
    mend = "Write one like 'my hp below 50%', 'enemy is not stunned' or 'round at least 3'."
    raise Refusal(f"The condition {quote(text)} is not understood.", mend)


def _subject(who: str | None) -> str:
    return "me" if who is None or who in _SELF else who


def _read_when(typed: object) -> str:
    text = " and ".join(map(tidy, post_lines(typed)))
    read_condition(text)
    return text


_TEXT_OR_LINES = WithJsonSchema({"type": ["string", "array"]})


class Tactic(Model):
    """A post to play if its conditions hold and it is legal."""

    spellings: ClassVar = {"when": "if", "then": "post", "do": "post"}

    when: Annotated[str, reads(_read_when), _TEXT_OR_LINES] = Field(
        "", alias="if", description="Such as 'my hp below 50%'. Join several with 'and'."
    )
    post: Annotated[str, reads(lambda typed: "\n".join(post_lines(typed))), _TEXT_OR_LINES] = Field(
        description="As a player would post it. 'enemy' or 'weakest enemy' may stand for a name."
    )

    @cached_property
    def tests(self) -> list[Test]:
        return read_condition(self.when) if self.when else []

    @cached_property
    def sound_for(self) -> set[object]:
        """The line-ups that it has been checked against, so that a simulation checks it once."""
        return set()


def _read_tactics(typed: object) -> list[object]:
    """One tactic may be given without its list, and a post without its key."""
    tactics = typed if isinstance(typed, list | tuple) else [typed]
    if len(tactics) > MOST_TACTICS:
        raise Refusal(f"A sheet is limited to {MOST_TACTICS} tactics.")
    return [{"post": each} if isinstance(each, str | list) else each for each in tactics]


_AS_TYPED = list[Tactic | str | list[object]] | Tactic | str
Tactics = Annotated[tuple[Tactic, ...], replace(reads(_read_tactics), json_schema_input_type=_AS_TYPED)]
