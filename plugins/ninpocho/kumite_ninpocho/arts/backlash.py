"""Recoil and reflection, neither of which damage reduction lessens.

Reflection is a percent of the damage before any bonus or reduction.
"""

from __future__ import annotations

from decimal import Decimal

from pydantic import Field

from kumite import Exact, hook
from kumite_ninpocho.engine.damage import suffer
from kumite_ninpocho.engine.manners import Working
from kumite_ninpocho.engine.records import Attack, Battle, Blow, Cast, Ninja
from kumite_ninpocho.engine.tweaks import percent_of, swayed, work
from kumite_ninpocho.quantities import REFLECTION


class Recoil(Working):
    """`{recoil: 200}` costs the user that much HP, hit or miss."""

    key = "recoil"
    honours = ()
    recoil: Exact = Field(gt=0)

    def goes_off(self, cast: Cast) -> None:
        suffer(cast.fight, cast.user, self.recoil, "recoil")


@hook
def struck(fight: Battle, fighter: Ninja, attack: Attack, blow: Blow) -> None:
    if swayed(fight, fighter, REFLECTION) and blow.pool == "hp" and attack.user is not fighter:
        percent = work(fight, fighter, REFLECTION, tags=blow.number.tags).total
        base = sum(each.value for each in blow.number.modifiers if each.stage == "base")
        landed = Decimal(base * blow.share * attack.left) / 10_000
        if not attack.cast.remote:
            suffer(fight, attack.user, percent_of(landed, percent), "reflection", fighter.name)
