"""What the mechanics that move fighters share."""

from kumite import Amount
from kumite_d20_rp.data.sheets import Fighter
from kumite_d20_rp.engine.actions import MOVE, TurnAction


def is_within(metres: Amount, one: Fighter, other: Fighter) -> bool:
    """Whether both are on the map, and no further apart than this."""
    if not (one.at and other.at):
        return False
    return (one.at[0] - other.at[0]) ** 2 + (one.at[1] - other.at[1]) ** 2 <= metres**2


class Movement(TurnAction):
    """An ordinary use of the turn's move, which even a puppet can make."""

    costs = MOVE
