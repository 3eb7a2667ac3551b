"""A move covers AGL x 0.8 metres, and at least 10."""

import re
from decimal import Decimal

from kumite import Action, Line, Number, hook, modifies, verb
from kumite_pow_agl import Fight, Fighter, Move, Technique
from kumite_pow_agl.engine.actions import read_booster
from kumite_pow_agl.engine.movement import MOVE, dodge_distance, move_distance
from kumite_pow_agl.engine.places import centimetres, read_heading
from kumite_pow_agl.engine.stats import AGL, rate

METRES_AN_AGL = Decimal("0.8")
LEAST_METRES = 10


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
    return [move_distance(fight, fighter), dodge_distance(fight, fighter)]
