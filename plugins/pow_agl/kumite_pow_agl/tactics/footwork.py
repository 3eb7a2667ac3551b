"""How tactics move: up to the edge of their range, and back to it, by headings that a post could write."""

from decimal import Decimal

from kumite import Amount
from kumite_pow_agl import Fight, Fighter, Move, Technique
from kumite_pow_agl.engine.movement import move_distance
from kumite_pow_agl.engine.places import NEIGHBOUR_METRES, Heading, Place, centimetres, distance

_SLACK = Decimal("0.02")  # Metres. Places are rounded, which could leave a move just out of range.


def approach(
    fight: Fight, fighter: Fighter, target: Fighter, reach: Amount, most: int, stride: Technique | None
) -> tuple[list[Move], bool]:
    """At most so many moves toward the target, and whether they end within reach."""
    moves: list[Move] = []
    here = fighter.at
    while here and (gap := distance(here, target.at)) > reach:
        technique = None if moves else stride
        metres = move_distance(fight, fighter, technique).total
        if len(moves) >= most or not metres or gap <= NEIGHBOUR_METRES:
            return moves, False
        heading = Heading(by=target.name)
        if reach > NEIGHBOUR_METRES and gap - reach + _SLACK < metres:
            heading = _to_the_edge(fight, here, heading._replace(metres=gap - reach), reach, _SLACK)
        moves.append(Move(fighter.name, (), technique, heading))
        here = heading.end(fight, here, metres)
    return moves, True


def back_off(fight: Fight, fighter: Fighter, target: Fighter, reach: Amount | None) -> Move:
    """A move away from the target, which stops within reach if one is given."""
    heading = Heading(by=target.name, away=True, stop=None)
    if reach is not None and fighter.at:
        room = reach - distance(fighter.at, target.at)
        if room < move_distance(fight, fighter).total + _SLACK:
            room = min(room, centimetres(move_distance(fight, fighter).total))
            heading = _to_the_edge(fight, fighter.at, heading._replace(metres=room), reach, -_SLACK)
    return Move(fighter.name, (), None, heading)


def _to_the_edge(fight: Fight, start: Place, heading: Heading, reach: Amount, slack: Amount) -> Heading:
    assert heading.metres is not None
    end = heading.end(fight, start, heading.metres)
    within = distance(end, fight.fighters[heading.by].at) <= reach
    return heading._replace(metres=centimetres(heading.metres + (0 if within else slack)))
