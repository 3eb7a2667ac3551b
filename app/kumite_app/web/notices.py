"""What a page says back after a form is sent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kumite.refusals import Problem

# A mend that names one of these is for the terminal.
_ON_A_PAGE = {
    "--pass": "Wait for it, post for them, or tick 'Pass'.",
    "--name": "Give it another name.",
    "fight accept": "The moderator can put it back, or accept the change.",
    "'kumite ": "",
}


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
    mend = next((ours for sign, ours in _ON_A_PAGE.items() if sign in problem.mend), problem.mend)
    return " ".join(filter(None, (place, cause, mend)))
