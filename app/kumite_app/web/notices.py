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
    return [
        " ".join(filter(None, (_place(problem, files), _cause(problem), _mend(problem.mend))))
        for problem in problems
    ]


def _cause(problem: Problem) -> str:
    """A problem's cause without the poster's name, which the page has already given."""
    return (
        problem.cause.removeprefix(f"{problem.where[0]}: ")
        if len(problem.where) == 2 and not problem.file
        else problem.cause
    )


def _mend(mend: str) -> str:
    return next((ours for sign, ours in _ON_A_PAGE.items() if sign in mend), mend)


def _place(problem: Problem, files: bool) -> str:
    if problem.file:
        line = f", line {problem.line}" if problem.line else ""
        return f"{Path(problem.file).name}{line}:" if files else ""
    match problem.where:
        case (_, int(number)):
            return f"Line {number + 1}:"
    return ""
