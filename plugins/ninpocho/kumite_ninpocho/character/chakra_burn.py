"""CP that a fighter can't pay, or can't lose, comes out of HP at 2 for 1. It can't pay for healing."""

from __future__ import annotations

from kumite import Amount, hook
from kumite_ninpocho.engine.damage import suffer
from kumite_ninpocho.engine.records import Fight, Fighter

HP_FOR_EACH_CP = 2


@hook
def cp_overdrawn(fight: Fight, fighter: Fighter, short: Amount, by: Fighter | None) -> None:
    suffer(
        fight, fighter, short * HP_FOR_EACH_CP, "chakra burn", by.name if by else None, types=("unreducible",)
    )
