"""The rules have no speeds or ranges, so a move just sets a place, for tags and clone replacement."""

from kumite import Action, Amount, Line, action_fields, read_number, verb
from kumite_d20_rp import Fight, Fighter, hooks
from kumite_d20_rp.engine.actions import Movement


@action_fields
class Move(Movement):
    """Goes to a place on the map."""

    to: tuple[Amount, Amount] = (0, 0)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return hooks.cannot_move(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fighter.at = self.to
        fight.tell("action", "{actor} moves to {x}, {y}.", fighter, x=self.to[0], y=self.to[1])


@action_fields
class Close(Move):
    """Closes in on a fighter or backs off. With no distance to go by, the mover's place stays as it is."""

    other: str = ""
    way: str = "toward"  # Or `away from`.

    def describe(self) -> str:
        return f"move {self.way} {self.other}"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        other = fight.fighters.get(self.other)
        fight.tell("action", "{actor} moves {way} {name}.", fighter, other, way=self.way, name=self.other)


@verb("move|run|dash [up|closer] to|toward|towards|at {target}")
@verb("close in on {target}")
@verb("approach {target}")
def read_approach(line: Line, target: str) -> Action | None:
    """Spend the move on closing in. Only `move to X, Y` changes a place on the map."""
    return None if target[0] in "+-.0123456789" else Close(line.actor, other=line.fighter(target))


@verb("move|run|dash|back|step away from {target}")
def read_back_away(line: Line, target: str) -> Action:
    """Spend the move on backing off."""
    return Close(line.actor, other=line.fighter(target), way="away from")


@verb("move to {#x} , {#y}")
def read_move(line: Line, x: str, y: str) -> Action:
    """Go to a place on the map, in metres."""
    return Move(line.actor, (), (read_number(x), read_number(y)))
