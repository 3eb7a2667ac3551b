"""Going from place to place, by a move or a dodge. A turn's first move is free, and others take an action."""

from dataclasses import field

from kumite import Amount, Modifier, Number, Quantity, action_fields, show_number
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import TECHNIQUE_TAGS, Fight, Fighter, Technique
from kumite_pow_agl.engine.actions import Fault, TurnAction, why_unseen
from kumite_pow_agl.engine.clock import Turn
from kumite_pow_agl.engine.places import Heading, centimetres, distance, show_place

DODGE_PERCENT = 50

MOVE = Quantity(
    "move", "The metres that one move covers. A penalty can take it under 10.", least=0, tags=TECHNIQUE_TAGS
)
REPOSITION = Quantity("reposition", "The metres that a dodge may shift the dodger.", least=0, tags=())


def move_distance(fight: Fight, fighter: Fighter, technique: Technique | None = None) -> Number:
    return fight.number(fighter, MOVE, (), technique, technique.tags if technique else ())


def dodge_distance(fight: Fight, fighter: Fighter, technique: Technique | None = None) -> Number:
    move = Modifier(move_distance(fight, fighter, technique).total, "move", "base")
    return fight.number(fighter, REPOSITION, (move, Modifier(DODGE_PERCENT, "a dodge", "share")))


def too_far(fighter: Fighter, heading: Heading, most: Amount, what: str) -> Fault | None:
    cause = f"{fighter.name}'s {what} covers {show_number(most, 2)} m"
    if heading.metres and heading.metres > centimetres(most):
        return Fault(f"{cause}, not {show_number(heading.metres)} m.", "Go on with another move.")
    if heading.place is None:
        return None
    if fighter.at is None:
        return Fault(f"{fighter.name} has no place on the map.", "Give the sheet an 'at'.")
    gap = distance(fighter.at, heading.place)
    if gap <= centimetres(most):
        return None
    mend = "Choose a nearer place, and go on from there with another move."
    return Fault(f"{cause}, and {show_place(heading.place)} is {show_number(gap)} m away.", mend)


def go(fight: Fight, fighter: Fighter, heading: Heading, most: Amount) -> str:
    """Move the fighter, and say how far and where to."""
    start = fighter.at
    if start is None:
        return str(heading)
    fighter.at = end = heading.end(fight, start, most)
    course = f" {heading.course}," if heading.by else ""
    return f"{show_number(distance(start, end))} m{course} to {show_place(end)}"


@action_fields
class Move(TurnAction):
    """One move, the turn's first of which is free."""

    heading: Heading = field(default_factory=Heading)

    purpose = "move"

    def describe(self) -> str:
        return f"move {self.heading}{self.with_technique()}"

    def actions_due(self, fight: Fight) -> int:
        turn = fight.get(Turn)
        return max(0, self.actions() - bool(turn and turn.free_move and turn.fighter == self.actor))

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        lost = why_unseen(fight, self.heading.by) if self.heading.by else None
        return hooks.cannot_move(fight, fighter) or lost or self.unusable(fight, fighter)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return too_far(fighter, self.heading, move_distance(fight, fighter, self.technique).total, "move")

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        free = self.actions_due(fight) < self.actions()
        self.pay(fight, fighter)
        if free and (turn := fight.get(Turn)):
            turn.free_move = False
        metres = move_distance(fight, fighter, self.technique)
        course = go(fight, fighter, self.heading, metres.total)
        template = "{actor} moves {course}{how} (free move)." if free else "{actor} moves {course}{how}."
        fight.tell("action", template, fighter, None, (metres,), course=course, how=self.with_technique())
        self.take_effect(fight, fighter)
