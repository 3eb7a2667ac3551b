"""Recoil and reflection, neither of which damage reduction lessens.

Reflection is a percent of the damage before any bonus or reduction.
"""

from decimal import Decimal

from pydantic import Field

from kumite import Exact, hook
from kumite_ninpocho.engine.damage import suffer
from kumite_ninpocho.engine.numbers import has_modifiers, percent_of, work
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, HitDamage
from kumite_ninpocho.quantities import REFLECTION


class Recoil(TechniqueEffect):
    """`{recoil: 200}` costs the user that much HP, hit or miss."""

    key = "recoil"
    honours = ()
    recoil: Exact = Field(gt=0)

    def cast_begins(self, cast: Cast) -> None:
        suffer(cast.fight, cast.user, self.recoil, "recoil", types=("unreducible",))


@hook
def hit_lands(fight: Fight, fighter: Fighter, attack: Attack, damage: HitDamage) -> None:
    if has_modifiers(fight, fighter, REFLECTION) and damage.pool == "hp" and attack.user is not fighter:
        percent = work(fight, fighter, REFLECTION, tags=damage.number.tags).total
        base = sum(each.value for each in damage.number.modifiers if each.stage == "base")
        landed = Decimal(base * damage.share * attack.past_barrier) / 10_000
        if not attack.cast.action.remote:
            suffer(fight, attack.user, percent_of(landed, percent), "reflection", fighter.name)
