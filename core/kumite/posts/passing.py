"""`pass`: a post that does nothing. It is dropped as the post is read, so no ruleset meets it."""

from kumite.engine.actions import Action
from kumite.posts.verbs import verb


@verb("pass")
class Pass(Action):
    """Do nothing."""
