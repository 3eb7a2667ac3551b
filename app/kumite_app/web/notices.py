"""What a page says back after a form is sent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kumite.refusals import Problem
from kumite_app.web.mends import WORDING


@dataclass(frozen=True)
class Notice:
    title: str
    lines: Sequence[str] = ()
    refused: bool = False
    links: Mapping[str, str] = field(default_factory=dict)  # Newly issued, by holder.


def worded(problems: Iterable[Problem], files: bool = False) -> list[str]:
    """Each problem as a sentence or two. Only the moderator is told of the campaign's files."""
    return [_sentences(problem, files) for problem in problems]


def _sentences(problem: Problem, files: bool) -> str:
    place, cause = "", problem.cause
    if problem.file and files:
        place = Path(problem.file).name + (f", line {problem.line}:" if problem.line else ":")
    elif not problem.file and len(problem.where) == 2:
        poster, line = problem.where
        place = f"Line {line + 1}:" if isinstance(line, int) else ""
        cause = cause.removeprefix(f"{poster}: ")  # The page has already named the poster.
    return " ".join(filter(None, (place, cause, problem.reworded(WORDING).mend)))
