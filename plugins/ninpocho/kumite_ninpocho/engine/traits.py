"""The lasting effects of an ability, a style or a piece of gear."""

from __future__ import annotations

from collections.abc import Iterable

from kumite import Effect, Status
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Fight, Fighter


def attach_traits(
    fight: Fight,
    fighter: Fighter,
    label: str,
    effects: Iterable[Effect],
    parent: Status | None = None,
    scope: tuple[str, ...] = (),
) -> None:
    """Quietly put on the effects that are more than a modifier."""
    for effect in effects:
        if (
            isinstance(effect, NinpochoEffect)
            and not effect.as_modifier(label)
            and (status := effect.within(scope).trait(label))
        ):
            status.source, status.seen_by, status.parent = (
                fighter.name,
                (fighter.name,),
                parent.id if parent else None,
            )
            if fight.rules.plays(type(status)):
                fight.attach(fighter, status)
