"""A fighter may post `surrender` to leave the fight unhurt, as in a sparring match."""

from kumite import Action, Fight, Fighter, Line, verb


class Surrender(Action):
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} surrenders.", fighter)
        fight.remove(fighter)


@verb("surrender|yield")
def read_surrender(line: Line) -> Action:
    """Give up, and leave the field."""
    return Surrender(line.actor)
