"""Hand seals may be made with one hand, or left out, unless `full_seals` forbids that shortcut."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kumite_ninpocho.engine.numbers import has_modifiers, work
from kumite_ninpocho.quantities import FULL_SEALS

if TYPE_CHECKING:
    from kumite_ninpocho.engine.jutsu import UseTechnique
    from kumite_ninpocho.engine.records import Fight, Fighter


def may_shorten_seals(fight: Fight, fighter: Fighter, action: UseTechnique, shortcut: str) -> bool:
    if not has_modifiers(fight, fighter, FULL_SEALS, action.modifiers):
        return True
    return not work(fight, fighter, FULL_SEALS, (), action.modifiers, (shortcut,), action).total
