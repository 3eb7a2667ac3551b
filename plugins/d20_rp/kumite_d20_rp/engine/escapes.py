"""`escape` is one attempt, as a standard action, to get out of a Genjutsu or else a grapple."""

from typing import ClassVar

from kumite import Status, verb
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import TurnAction

UNOPPOSED_DC = 20  # Ours: the total to meet when the moderator, and no fighter, began it.


class Escapable(Status):
    """Something that a fighter can roll to get out of."""

    urgency: ClassVar[int] = 0  # With several, `escape` rolls against the highest.

    def struggle(self, fight: Fight, fighter: Fighter) -> None:
        """Roll, and tell it as the action."""
        raise NotImplementedError


@verb("escape [the] [grapple|hold|genjutsu]")
@verb("break free|out")
class Escape(TurnAction):
    """Roll to get out of a Genjutsu or a grapple."""

    def describe(self) -> str:
        return "escape"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.get(Escapable) else "there is nothing to escape"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        max(fighter.all(Escapable), key=lambda each: each.urgency).struggle(fight, fighter)
