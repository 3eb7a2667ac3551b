"""Tactics as the search holds them: plain values that are cheap to vary, compare and send to a process."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeVar

from kumite.hosting.sheets import Tactic

T = TypeVar("T")
Lines = tuple[str, ...]  # A post, with a line for each repeat.


class Choice(NamedTuple):
    """One tactic of a plan."""

    when: str
    lines: Lines

    def written(self) -> dict[str, object]:
        """As a sheet writes it."""
        post = self.lines[0] if len(self.lines) == 1 else [*self.lines]
        return {"if": self.when, "post": post} if self.when else {"post": post}


Plan = tuple[Choice, ...]  # The empty plan leaves every post to the ruleset's own tactics.


@lru_cache(maxsize=1024)
def as_tactic(choice: Choice) -> Tactic:
    return Tactic.read(choice.written())


def as_plan(tactics: Sequence[Tactic]) -> Plan:
    return tuple(Choice(each.when, tuple(each.post.splitlines())) for each in tactics)


def length(plan: Plan) -> int:
    """How much there is to read: its tactics, their conditions, and their lines less repeats."""
    return sum(1 + bool(choice.when) + len([*groupby(choice.lines)]) for choice in plan)


def spliced(items: tuple[T, ...], place: int, *instead: T) -> tuple[T, ...]:
    """The items with the one at this place taken out, and any others put there."""
    return (*items[:place], *instead, *items[place + 1 :])


def shortenings(plan: Plan) -> Iterator[Plan]:
    """Each plan that is this one less a tactic, a condition, a line or a line's repeats."""
    for place, (when, lines) in enumerate(plan):
        yield spliced(plan, place)
        if when:
            yield spliced(plan, place, Choice("", lines))
        for unwanted in dict.fromkeys(lines):
            if rest := tuple(line for line in lines if line != unwanted):
                yield spliced(plan, place, Choice(when, rest))
            if lines.count(unwanted) > 1:
                first = lines.index(unwanted)
                yield spliced(plan, place, Choice(when, (*lines[: first + 1], *rest[first:])))
