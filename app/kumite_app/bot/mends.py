"""Problems as the bot words them, with its own commands as the way to mend them."""

from collections.abc import Sequence

from kumite.refusals import Problem, Wording
from kumite_app import remedies
from kumite_app.formats.problems import in_sentences

_MOST_PROBLEMS = 20

WORDING: Wording = {
    remedies.START_FIGHT: "A moderator can start one with /fight start.",
}


def problem_lines(problems: Sequence[Problem], files: bool = False) -> list[str]:
    """Only a moderator is told of the campaign's `files`."""
    lines = [in_sentences(each, WORDING, files) for each in problems[:_MOST_PROBLEMS]]
    more = len(problems) - _MOST_PROBLEMS
    return [*lines, f"... and {more:,} more."] if more > 0 else lines
