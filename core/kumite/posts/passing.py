"""`pass`: a post that does nothing, and says so."""

from kumite.engine.actions import Action
from kumite.posts.lines import Line
from kumite.posts.verbs import verb


class Pass(Action):
    """Doing nothing. It is dropped as the post is read, so no ruleset meets it."""


@verb("pass")
def read_pass(line: Line) -> Action:
    return Pass(line.actor)
