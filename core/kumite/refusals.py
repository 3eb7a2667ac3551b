"""The error for bad input, with its cause, its place and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from kumite.lazy_fields import lazy_dataclass

Where = tuple[str | int, ...]


@lazy_dataclass(frozen=True)
class Problem:
    """One fault. `where` is a path into the user's data, which a file turns into a line."""

    cause: str
    mend: str = ""
    where: Where = ()
    file: str = ""
    line: int | None = None

    def under(self, *where: str | int) -> Problem:
        return replace(self, where=(*where, *self.where))

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return f"{place}{': ' if place else ''}{self.cause} {self.mend}".rstrip()


class Refusal(Exception):
    """Input that will not be played. It holds every problem found."""

    def __init__(
        self, cause: str, mend: str = "", where: Where = (), file: str = "", line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.problems = [Problem(cause, mend, where, file, line)]

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> Self:
        refusal = cls("")
        refusal.problems = list(dict.fromkeys(problems))
        return refusal

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class AwaitingCall(Refusal):
    """A manual entry has landed, and the step can't finish until the moderator calls its effect."""


@contextmanager
def under(*where: str | int) -> Iterator[None]:
    """Place any refusal raised inside under this part of the user's data."""
    try:
        yield
    except Refusal as refusal:
        refusal.problems = [problem.under(*where) for problem in refusal.problems]
        raise


class Problems(list[Problem]):
    """Gathers refusals, so that a user hears of every fault at once."""

    @contextmanager
    def under(self, *where: str | int) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.extend(problem.under(*where) for problem in refusal.problems)

    def refuse(self) -> None:
        if self:
            raise Refusal.of(self)
