"""`yield`: giving up, and leaving the field."""

from collections.abc import Sequence

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.posts.verbs import verb


@verb("yield")
class Yield(Action):
    """Give up, and leave the field."""

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} yields.", fighter).guises = ()  # Everyone sees who leaves.
        fight.remove(fighter)


def only_yields(poster: str, actions: Sequence[Action]) -> bool:
    """Whether the post only yields. That is played before the step, so no rule can stop it."""
    return len(actions) == 1 and isinstance(actions[0], Yield) and actions[0].actor == poster
