"""Limits on use: each A- or S-rank technique once a round, two free techniques a round, and so on.

A clone or creation counts against its maker's limits. The first basic strikes of a round are the free ones.
"""

from __future__ import annotations

from copy import copy

from kumite import Action, Modifier, Status, Uses, count_use, hook, why_not_yet
from kumite_ninpocho.data.techniques import FREE, BasicStrike
from kumite_ninpocho.engine.actions import TimedAction, priced
from kumite_ninpocho.engine.clock import seconds
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.numbers import has_modifiers
from kumite_ninpocho.engine.options import UseLimit
from kumite_ninpocho.engine.records import Fight, Fighter, player
from kumite_ninpocho.engine.round_state import uses_so_far
from kumite_ninpocho.quantities import AUTO_DODGES, FREE_STRIKES


def _most(fight: Fight, fighter: Fighter, limit: UseLimit) -> int:
    if limit.what != "an activated auto-dodge":
        return limit.most
    return fight.number(player(fight, fighter), AUTO_DODGES, [Modifier(limit.most, "a round", "base")]).whole


@hook
def check_actions(
    fight: Fight, fighter: Fighter, actions: list[TimedAction], post: list[TimedAction]
) -> None:
    posted: dict[UseLimit, int] = {}
    for action in actions:
        for limit in action.limits:
            posted[limit] = posted.get(limit, 0) + 1
            most = _most(fight, fighter, limit)
            if posted[limit] + (uses_so_far(fight, fighter, limit) if limit.per == "battle" else 0) > most:
                raise action.refuse(
                    f"{fighter.name} may use {limit.what} only {Uses(most, limit.per).often()}.",
                    "Take one out.",
                )


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.has_limits:
        fight.keep(None, SkipsLimited)


class SkipsLimited(Status):
    """An action that must wait for its `uses` or `cooldown` takes no time, and its owner is told why."""

    name = "limited actions"
    shown = False

    @hook
    def why_skipped(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        unlimited = type(action) is UseTechnique and not (action.technique.limit or action.plain)
        if unlimited or not why_not_yet(fight, fighter, action):
            return None
        takes = 0 if action.is_reflex() else seconds(fighter, priced(fight, fighter, action)[1])
        return why_not_yet(fight, fighter, action, takes)  # It is used as it completes.


@hook
def prevent_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    if isinstance(action, TimedAction):
        for limit in action.limits:
            if uses_so_far(fight, fighter, limit) >= (most := _most(fight, fighter, limit)):
                return f"what they try may be used only {Uses(most, limit.per).often()}"
    return None


@hook
def before_action(fight: Fight, fighter: Fighter, action: Action) -> None:
    if isinstance(action, TimedAction):
        for limit in action.limits:
            count_use(fight, fighter, limit.key)


@hook
def arrange_actions(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    if not has_modifiers(fight, fighter, FREE_STRIKES):
        return
    left = min(
        fight.number(fighter, FREE_STRIKES).whole, FREE.most - sum(FREE in each.limits for each in actions)
    )
    for place, action in enumerate(actions):
        if left > 0 and isinstance(action, UseTechnique) and isinstance(action.technique, BasicStrike):
            free = actions[place] = copy(action)
            free.free, free.limits, left = True, (*action.limits, FREE), left - 1
