"""Problems as the bot words them, with its own commands as the way to mend them."""

from collections.abc import Sequence

from kumite.hosting.remedies import Wording
from kumite.refusals import Problem
from kumite_app import remedies
from kumite_app.formats.problems import in_sentences

_MOST_PROBLEMS = 20

WORDING: Wording = {
    remedies.START_FIGHT: "A moderator can start one with /fight start.",
    remedies.WAIT_OR_PASS: "Wait for it, or go on without it with /fight pass.",
    remedies.END_OR_UNDO: "A moderator can close it with /fight end, or go back with /fight undo.",
    remedies.END_OR_GO_ELSEWHERE: "Close it with /fight end, or use another channel or a thread.",
    remedies.ACCEPT_RULE: "The moderator can put it back, or accept the change with /fight accept.",
    remedies.IMPORT_AND_AMEND: "After importing any, reload the sheet of {fighter} with /fight amend.",
    remedies.GIVE_NAME: "Import it again, and give its name.",
    remedies.FILL_BLANK: "A moderator can give it with /import fill.",
    remedies.REPLACE_OR_KEEP: (
        "Import it again with the option 'existing' set to replace or keep. Nothing was imported."
    ),
    remedies.TAKE_OUT_OR_KEEP: (
        "Take it out of that file, or set the option 'existing' to keep. Nothing was imported."
    ),
}


def problem_lines(problems: Sequence[Problem], files: bool = False) -> list[str]:
    """Only a moderator is told of the campaign's `files`."""
    lines = [in_sentences(each, WORDING, files) for each in problems[:_MOST_PROBLEMS]]
    more = len(problems) - _MOST_PROBLEMS
    return [*lines, f"... and {more:,} more."] if more > 0 else lines
