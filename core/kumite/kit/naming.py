"""`side Aiko is Leaf`: the moderator gives a side a name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kumite.engine.actions import Action
from kumite.posts.call_options import unquoted
from kumite.posts.calls import PublicCall
from kumite.posts.lines import Line
from kumite.posts.verbs import call
from kumite.sheets.models import Model, Name
from kumite.words import fold, quote

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter


class _Side(Model):
    name: Name


@dataclass(eq=False, repr=False)
class NameSide(PublicCall):
    name: str = ""

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        rivals = (each for each in fight.fighters.values() if each.team != fighter.team)
        if any(fold(self.name) in (fold(each.team), fold(each.name)) for each in rivals):
            cause = f"{quote(self.name)} is the name of another side, or of someone on one."
            raise self.refuse(cause, "Pick another.")
        fight.rename_team(fighter.team, self.name)
        fight.tell("side", "{actor}'s side is now called {name}.", fighter, name=self.name)


@call("side {name} is {team}")
def read_side(line: Line, name: str, team: str) -> Action:
    """Name the side that a fighter is on."""
    return NameSide(line.fighter(name), (), _Side.read({"name": unquoted(team)}).name)
