"""A bonus to damage whose extra part neither damage reduction nor a barrier stops.

It shares the cap on damage bonuses, so the extra part is what it adds under that cap. A hit on a barrier
needs no roll, so the extra part of it lands without one, and brings no effects (both ours).
"""

from __future__ import annotations

from copy import copy
from dataclasses import replace

from kumite import Amount, Number
from kumite_ninpocho.engine.records import Attack
from kumite_ninpocho.quantities import UNSTOPPABLE_DAMAGE


def add_unstoppable(attack: Attack, damage: Number) -> None:
    for each in attack.number(UNSTOPPABLE_DAMAGE).modifiers:
        damage.put(replace(each, stage="percent", source=__name__))


def stoppable(damage: Number) -> Number:
    """The same damage without the bonus."""
    rest = copy(damage)
    rest.modifiers = [each for each in damage.modifiers if each.source != __name__]
    return rest


def unstoppable_part(damage: Number) -> Amount:
    return max(0, damage.total - stoppable(damage).total)
