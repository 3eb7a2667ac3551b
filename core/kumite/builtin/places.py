"""Places in a round's order, for rulesets that take turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kumite.rules.marks import declare

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter


@declare.first
def place_passed(fight: Fight, fighter: Fighter) -> bool:
    """Whether the fighter's place in this round's order has gone by, as a joiner's may have."""
    return False
