"""The rules have no speeds or ranges, so a move just sets a place, which clone replacement looks at."""

from dataclasses import dataclass

from kumite import Action, Amount, Line, read_number, verb
from kumite_d20_rp import hooks
from kumite_d20_rp.deeds import Deed
from kumite_d20_rp.sheets import Fight, Fighter


@dataclass(slots=True, eq=False, repr=False)
class Move(Deed):
    """Goes to a place on the map."""

    slots = ("move",)
    to: tuple[Amount, Amount] = (0, 0)

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        return hooks.forbid_moving(fight, fighter)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fighter.at = self.to
        fight.tell("action", "{actor} moves to {x}, {y}.", fighter, x=self.to[0], y=self.to[1])


@verb("move to {#x} , {#y}")
def read_move(line: Line, x: str, y: str) -> Action:
    """Go to a place on the map, in metres."""
    return Move(line.actor, (), (read_number(x), read_number(y)))
