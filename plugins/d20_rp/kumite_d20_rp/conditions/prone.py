"""A prone fighter is at -4 to attack and defend in melee, until a move is spent to stand (ours)."""

from collections.abc import Iterator

from kumite import Number, Status, hook, modifies, verb
from kumite_d20_rp import Fight, Fighter, Suggestion
from kumite_d20_rp.engine.actions import Movement
from kumite_d20_rp.engine.records import ATTACK, DEFENCE

PRONE_PENALTY = -4


class Prone(Status):
    """On the ground."""

    name = "prone"
    inflictable = True

    @modifies(ATTACK, DEFENCE)
    def hamper(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if "melee" in number.tags:
            number.add(PRONE_PENALTY, "prone")

    @hook
    def cannot_move(self, fight: Fight, fighter: Fighter) -> str:
        return "prone"

    @hook
    def suggest_actions(self, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
        yield Suggestion(1, Stand(fighter.name))


@verb("stand [up]")
@verb("get up")
class Stand(Movement):
    """Spend the move to stop being prone."""

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.get(Prone) else "already standing"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} stands up.", fighter)
        fight.lift(fighter.all(Prone)[0])
