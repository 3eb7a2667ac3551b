"""A share of an attack's base damage that neither damage reduction nor a barrier stops.

A hit on a barrier needs no roll, so that share of it lands without one, and brings no effects (both ours).
At 100% it is the whole attack with its bonuses, which passes a barrier and is rolled as usual.
"""

from __future__ import annotations

from copy import copy

from kumite import Amount, Number
from kumite_ninpocho.data.techniques import DamagePart
from kumite_ninpocho.engine.numbers import has_modifiers
from kumite_ninpocho.engine.records import Attack
from kumite_ninpocho.quantities import UNSTOPPABLE_DAMAGE


def unstoppable_percent(attack: Attack) -> Amount:
    if has_modifiers(attack.cast.fight, attack.user, UNSTOPPABLE_DAMAGE, attack.modifiers):
        return max(0, attack.number(UNSTOPPABLE_DAMAGE).total)
    return 0


def stoppable(attack: Attack, part: DamagePart, damage: Number) -> Number:
    """The same damage without that share. A percent of a maximum has no base damage to take it from."""
    if part.of_max or not (percent := unstoppable_percent(attack)):
        return damage
    rest = copy(damage)
    rest.modifiers = [*damage.modifiers, *damage.excess()]  # So that it comes off what the cap leaves.
    if percent < 100:
        rest.add(-percent, "unstoppable", "percent", seen_by=(attack.user.name,))
    else:
        rest.add(0, "unstoppable", "share")
    return rest


def unstoppable_part(attack: Attack, part: DamagePart, damage: Number) -> Amount:
    rest = stoppable(attack, part, damage)
    return 0 if rest is damage else max(0, damage.total - rest.total)
