"""A move covers AGL x 0.8 metres, and at least 10. A turn's first is free, and each other takes an action."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from kumite import Action, Amount, Line, Modifier, Number, Quantity, hook, modifies, show_number, verb
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import TECHNIQUE_TAGS, Fight, Fighter, Technique
from kumite_pow_agl.engine.actions import Fault, TurnAction, read_booster, unseen
from kumite_pow_agl.engine.clock import Turn
from kumite_pow_agl.engine.places import Heading, centimetres, distance, read_heading, show_place
from kumite_pow_agl.engine.stats import AGL, rate

METRES_AN_AGL = Decimal("0.8")
LEAST_METRES = 10
DODGE_PERCENT = 50

MOVE = Quantity(
    "move", "The metres that one move covers. A penalty can take it under 10.", least=0, tags=TECHNIQUE_TAGS
)
REPOSITION = Quantity("reposition", "The metres that a dodge may shift the dodger.", least=0, tags=())


def stride(fight: Fight, fighter: Fighter, technique: Technique | None = None) -> Number:
    return fight.number(fighter, MOVE, (), technique, technique.tags if technique else ())


def sidestep(fight: Fight, fighter: Fighter, technique: Technique | None = None) -> Number:
    move = Modifier(stride(fight, fighter, technique).total, "move", "base")
    return fight.number(fighter, REPOSITION, (move, Modifier(DODGE_PERCENT, "a dodge", "share")))


@modifies(MOVE, phase="early")
def by_agility(fight: Fight, fighter: Fighter, number: Number) -> None:
    technique: Technique | None = number.about
    if technique and technique.move:
        number.add(technique.move, technique.name, "base")
        return
    agility = rate(fight, fighter, AGL, "move", technique).total
    if agility * METRES_AN_AGL < LEAST_METRES:
        number.add(LEAST_METRES, "the least move", "base")
    else:
        number.add(centimetres(agility * METRES_AN_AGL), f"for {agility} AGL", "base")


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


@dataclass(eq=False, repr=False)
class Move(TurnAction):
    """One move, the turn's first of which is free."""

    heading: Heading = field(default_factory=Heading)

    purpose = "move"

    def describe(self) -> str:
        return f"move {self.heading}{self.with_technique()}"

    def actions_due(self, fight: Fight) -> int:
        turn = fight.get(Turn)
        return max(0, self.actions() - bool(turn and turn.free_move))

    def obstacle(self, fight: Fight, fighter: Fighter) -> str | None:
        lost = unseen(fight, self.heading.by) if self.heading.by else None
        return hooks.cannot_move(fight, fighter) or lost or self.unusable(fight, fighter)

    def fault(self, fight: Fight, fighter: Fighter) -> Fault | None:
        return too_far(fighter, self.heading, stride(fight, fighter, self.technique).total, "move")

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        free = self.actions_due(fight) < self.actions()
        self.pay(fight, fighter)
        if free and (turn := fight.get(Turn)):
            turn.free_move = False
        metres = stride(fight, fighter, self.technique)
        course = go(fight, fighter, self.heading, metres.total)
        template = "{actor} moves {course}{how} (free move)." if free else "{actor} moves {course}{how}."
        fight.tell("action", template, fighter, None, (metres,), course=course, how=self.with_technique())
        self.take_effect(fight, fighter)


@verb("move|run|dash|walk|step {heading} [with {technique}]")
def read_move(line: Line, heading: str, technique: str = "") -> Action:
    """Move `to X, Y`, `[5 m] toward NAME` (stopping at 2 m) or `[5 m] away from NAME`."""
    return Move(line.actor, (), read_booster(line, technique), read_heading(line, heading))


@verb("back away|off from {target} [with {technique}]")
def read_back_away(line: Line, target: str, technique: str = "") -> Action:
    """The same as `move away from NAME`."""
    return read_move(line, f"away from {target}", technique)


@hook
def read_line(fighter: Fighter, line: Line) -> Action | None:
    found = line.opens_with(fighter.sheet.techniques)
    if found and found[0].move and re.match(r"$|(?:to|towards?|away) ", found[1], re.IGNORECASE):
        return Move(line.actor, (), found[0], read_heading(line, found[1]))
    return None


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> list[Number]:
    return [stride(fight, fighter), sidestep(fight, fighter)]
