"""A problem as a sentence or two, for someone who isn't at the campaign's terminal."""

from pathlib import Path

from kumite.hosting.remedies import Wording, reworded
from kumite.refusals import Problem


def in_sentences(problem: Problem, wording: Wording, files: bool) -> str:
    """Only a moderator is told of the campaign's `files`."""
    place, cause = "", problem.cause
    if problem.file and files:
        place = Path(problem.file).name + (f", line {problem.line}:" if problem.line else ":")
    elif not problem.file and len(problem.where) == 2:
        poster, line = problem.where
        place = f"Line {line + 1}:" if isinstance(line, int) else ""
        cause = cause.removeprefix(f"{poster}: ")  # The reader already knows whose post it is.
    return " ".join(filter(None, (place, cause, reworded(problem, wording).mend)))
