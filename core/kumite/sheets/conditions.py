"""A condition, as `if` and tactics write it: `my hp is below 50% and target is not bleeding`."""

from __future__ import annotations

import operator
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import ValidationInfo

from kumite import limits
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Refusal
from kumite.sheets.condition_tests import (
    COUNTS,
    DEEDS,
    OF_THE_HIT,
    RANKS,
    ROLES,
    TECHNIQUES,
    AmountTest,
    CarryTest,
    Compare,
    DeedTest,
    FigureTest,
    IsTest,
    Test,
)
from kumite.sheets.models import post_lines, refusing
from kumite.sheets.nested import read_by
from kumite.words import NUMBER, fold, quote, read_number, tidy

if TYPE_CHECKING:
    from kumite.sheets.occasions import Occasion

COMPARISONS: dict[str, Compare] = {
    **dict.fromkeys(("<=", "≤", "at most"), operator.le),
    **dict.fromkeys((">=", "≥", "at least"), operator.ge),
    **dict.fromkeys(("<", "below", "under", "less than", "before"), operator.lt),
    **dict.fromkeys((">", "above", "over", "more than", "after"), operator.gt),
    **dict.fromkeys(("==", "=", "exactly"), operator.eq),
}
_SIGN = rf"(?: is| are)?(?P<negated>n't| not)? ?(?P<sign>{'|'.join(COMPARISONS)})? ?"
_AGAINST = rf"{_SIGN}(?P<amount>-?{NUMBER})"
_THE = r"(?:the |my (?=(?:\w+ )?(?:ally|enemy|target|attacker|technique|jutsu)\b))?"
_USED = r"(?:the |my )?(?P<who>technique|jutsu|incoming)(?: attack| technique| jutsu)?"
_RANK = rf"{_USED}(?:(?:'s)?| is) rank{_SIGN}(?P<rank>[{''.join(RANKS)}])"
_COST = rf"{_USED}(?:'s)? (?P<what>\w+?)(?: cost)?{_AGAINST}"
_STACKS = rf"{_THE}(?P<who>.+?) ha(?:s|ve){_AGAINST} stacks? of (?P<name>.+)"
_WHAT = r"(?P<what>damage dealt|damage taken|[^\W\d]\w*?)(?P<lost> lost this round)?"
_WHOSE = rf"(?:the (?=round|enemies|allies|damage|hits)|{_THE}(?P<who>.+?)(?:'s)? )??"
_AMOUNT = rf"{_WHOSE}{_WHAT}{_AGAINST}(?P<percent> ?%)?"
_SIGNS = "|".join(COMPARISONS)
# Narrow, so that a name such as Under Siege is not read as a comparison.
_SIDE = rf"{'|'.join(COUNTS)}|(?:my|(?:the )?(?:target|attacker)(?:'s)?) (?!is |has )\w+"
_TWO_AMOUNTS = rf"(?P<left>{_SIDE})(?: is| are)?(?P<negated>n't| not)? (?P<sign>{_SIGNS}) (?P<right>{_SIDE})"
_DEED = (
    rf"{_THE}(?P<who>.+?)(?: did| have| has|(?P<passive> was| am| is))?(?P<negated>n't| not)?(?: yet)? "
    r"(?P<deed>(?:(?:been|take|taken|took) )?\w+(?: someone)?)(?: yet)? (?P<round>this|last) round"
)
_CARRY = rf"{_THE}(?P<who>.+?)(?P<negated> do(?:es)?(?:n't| not))? (?P<carry>carry|carries) (?P<word>.+)"
_IS = rf"{_THE}(?P<who>.+?)(?:'m| am| is|(?P<has> has| have))(?P<negated>n't| not| no)?(?: an?)? (?P<word>.+)"
# In the order tried. Each is compiled only if the text has what stands beside it.
_TESTS = (
    (_RANK, " rank"),
    (_COST, "technique|jutsu|incoming"),
    (_STACKS, " stack"),
    (_AMOUNT, r"\d"),
    (_TWO_AMOUNTS, _SIGNS),
    (_CARRY, " carr"),
    (_DEED, " round"),
    (_IS, ""),
)
_SELF = ("i", "my", "me", "self", "own", "my own", "myself")
_EXAMPLES = "'my hp below 50%', 'target is not stunned', 'technique is fire' or 'round at least 3'"


class Term(NamedTuple):
    test: Test
    wanted: bool


@lazy_dataclass(frozen=True)
class Condition:
    """Every line must hold. Within a line, `and` binds tighter than `or`."""

    lines: tuple[str, ...]
    terms: tuple[tuple[tuple[Term, ...], ...], ...]  # By line, and then by alternative.

    def __str__(self) -> str:
        return "; ".join(self.lines)

    def holds(self, occasion: Occasion) -> bool:
        """A test of someone or something that plays no part fails, with or without `not`."""
        for alternatives in self.terms:
            for terms in alternatives:
                for test, wanted in terms:
                    if test.ask(occasion) is not wanted:
                        break
                else:
                    break  # This alternative holds, and so its line does.
            else:
                return False
        return True

    @property
    def tests(self) -> list[Test]:
        return [term.test for line in self.terms for terms in line for term in terms]

    @property
    def is_settled_by_use(self) -> bool:
        """Whether it asks only what was chosen, or asks how the hit went."""
        options = all(isinstance(t, IsTest) and t.who not in (*ROLES, *TECHNIQUES) for t in self.tests)
        return options or any(isinstance(t, AmountTest) and t.what in OF_THE_HIT for t in self.tests)

    def is_own_count(self, words: Collection[str]) -> bool:
        """Whether it only compares these pools or counts of mine with numbers."""
        return all(
            isinstance(test, AmountTest)
            and test.who == "me"
            and test.what in words
            and not (test.lost or test.against)
            for test in self.tests
        )

    def joined(self, other: Condition | None) -> Condition:
        """The condition that both hold."""
        return read_condition(*dict.fromkeys((*self.lines, *other.lines))) if other else self

    def written(self) -> str | list[str]:
        return self.lines[0] if len(self.lines) == 1 else [*self.lines]


@lru_cache(maxsize=1024)
def read_condition(*lines: str) -> Condition:
    """Read its grammar. Whether its words mean anything is for the catalogue or the fight to say."""
    if sum(map(len, lines)) > limits.ACTION_CHARACTERS:
        raise Refusal(f"A condition is limited to {limits.ACTION_CHARACTERS} characters.")
    return Condition(lines, tuple(map(_read_line, lines)))


def _read_line(line: str) -> tuple[tuple[Term, ...], ...]:
    text = fold(line).replace("’", "'").removeprefix("if ").removesuffix(".")
    parts = re.split(r",? (and|or) ", text)
    alternatives: list[list[Term]] = []
    for joiner, part in zip(("or", *parts[1::2]), parts[::2], strict=True):
        term = read_term(part)
        if term and joiner == "or":
            alternatives.append([term])
        elif term:
            alternatives[-1].append(term)
        elif joiner == "or" and alternatives and (more := _with_word(alternatives[-1][-1], part)):
            alternatives[-1][-1] = more
        else:
            raise Refusal(f"The condition {quote(part)} is not understood.", f"Write one like {_EXAMPLES}.")
    return tuple(map(tuple, alternatives))


def _with_word(term: Term, word: str) -> Term | None:
    """In `technique is fire or water`, the last word belongs to the test before it."""
    if not isinstance(test := term.test, IsTest | CarryTest):
        return None
    return Term(
        test._replace(words=(*test.words, *_words(word, isinstance(test, IsTest) and test.has))), term.wanted
    )


def read_term(text: str) -> Term | None:
    """One test in folded text, with no `and` or `or`."""
    text = re.sub(r" do(?:es)?(?:n't| not) have(?: any)? ", " have not ", text)
    bare = text.removeprefix("not ")
    for pattern, cue in _TESTS:
        if not re.search(cue, bare):
            continue
        if pattern is _TWO_AMOUNTS:
            if term := _read_two_amounts(bare):
                return Term(term.test, (bare == text) == term.wanted)
        elif match := re.fullmatch(pattern, bare):
            test = _test_of(match.groupdict())
            return Term(test, (bare == text) != bool(match["negated"])) if test else None
    return None


def _read_two_amounts(text: str) -> Term | None:
    """`enemies over allies`, `my hp is below target hp`."""
    if not (match := re.fullmatch(_TWO_AMOUNTS, text)):
        return None
    sides = [re.fullmatch(_AMOUNT, f"{match[side]} = 0") for side in ("left", "right")]
    left, right = (side and _test_of(side.groupdict()) for side in sides)
    if not (isinstance(left, AmountTest) and isinstance(right, AmountTest)):
        return None
    return Term(left._replace(compare=COMPARISONS[match["sign"]], against=right), not match["negated"])


def _deed_of(found: Mapping[str, str]) -> str:
    typed = f"was {found['deed']}" if found["passive"] else found["deed"]
    return next((deed for deed, others in DEEDS.items() if typed in others.split("|")), typed)


def _test_of(found: Mapping[str, str]) -> Test | None:
    who, compare = _subject(found["who"]), COMPARISONS[found.get("sign") or "="]
    if "rank" in found:
        return FigureTest(who, "rank", compare, RANKS.index(found["rank"]))
    if "deed" in found:
        return DeedTest(who, _deed_of(found), found["round"] == "last")
    if "word" in found:
        words = _words(found["word"], bool(found.get("has")))
        return CarryTest(who, words) if "carry" in found else IsTest(who, words, bool(found["has"]))
    amount = read_number(found["amount"])
    if "name" in found:
        return AmountTest(who, f"stacks of {found['name']}", compare, amount)
    if "percent" not in found:
        return FigureTest(who, found["what"], compare, amount)
    if who.startswith(tuple(f"{word} " for word in _SELF)):
        return None
    return AmountTest(who, found["what"], compare, amount, bool(found["percent"]), bool(found["lost"]))


def _subject(who: str | None) -> str:
    if who is None or who in _SELF:
        return "me"
    used = re.fullmatch(_USED, who)
    return used["who"].replace("jutsu", "technique") if used else who


def _words(text: str, has: bool) -> tuple[str, ...]:
    """After `has`, `my` is kept: it asks for what I inflicted."""
    words = (re.sub("^an? " if has else "^(?:an?|my) ", "", word) for word in text.split(", "))
    return tuple("me" if word in _SELF else word for word in words)


def _read_if(typed: object, info: ValidationInfo) -> Condition:
    if isinstance(typed, Condition):
        return typed
    with refusing():
        condition = read_condition(*[*map(tidy, post_lines(typed))] or [""])
        if (catalogue := info.context) and not catalogue.stored:
            for test in condition.tests:
                test.check(catalogue)
    return condition


TypedCondition = Annotated[Condition, read_by(_read_if, Condition.written, str | list[str])]
