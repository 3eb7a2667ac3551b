"""What makes a post illegal on its face: an order that can't be given, or more AP than the fighter has.

Conditionals and smart actions are not counted. What they spend drops actions from the end of the round.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from kumite import Action, Amount, Refusal, show_number
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, as_timed, priced, sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import Fight, Fighter


def check_post(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> None:
    post = [as_timed(action) for action in actions]
    for fighter, orders in _by_actor(fight, poster, actions):
        for order in orders:
            check_action(fight, fighter, order)
            _check_as_action(fight, fighter, order)
            if isinstance(order, RoundAction) and order.line and order.line.review:
                order.line.review.conditional = True
        hooks.check_actions(fight, fighter, orders, post)
        total, allowance = _total(fight, fighter, orders), coming_ap(fight, fighter)
        if total > allowance:
            cost, given = show_number(total), show_number(allowance)
            cause = f"{fighter.name}'s actions cost {cost} AP, and the round gives {given}."
            raise Refusal(cause, f"Take out {show_number(total - allowance)} AP.")


def summarise_post(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> str:
    sums = []
    for fighter, orders in _by_actor(fight, poster, actions):
        cp = sum(action.chakra(fight, fighter) for action in orders if isinstance(action, UseTechnique))
        whose = "" if fighter is poster else f"{fighter.name}: "
        ap = f"{show_number(_total(fight, fighter, orders))} of {show_number(coming_ap(fight, fighter))} AP"
        sums.append(f"{whose}{ap}{f' and {show_number(cp)} CP' if cp else ''}")
    return "; ".join(sums)


def check_action(fight: Fight, fighter: Fighter, action: TimedAction) -> None:
    if reason := action.disallowed(fight, fighter) or hooks.why_illegal(fight, fighter, action):
        raise action.refuse(f"'{action.describe()}' is not allowed: {reason}.")
    if action.line and not isinstance(action, RoundAction):
        what = action.technique.name if isinstance(action, UseTechnique) else f"'{action.describe()}'"
        action.line.check_cost(what, "ap", priced(fight, fighter, action)[0])
        action.line.check_cost(
            what, "cp", action.chakra(fight, fighter) if isinstance(action, UseTechnique) else 0
        )


def _check_as_action(fight: Fight, fighter: Fighter, action: TimedAction) -> None:
    if not isinstance(action, UseTechnique):
        return
    if action.is_reflex() and not action.technique.anytime:
        cause = f"'{action.describe()}' is reflexive, so it is used only in a conditional."
        raise action.refuse(cause, f"Write it like: if I am targeted, then {action.describe()}")
    if not action.targets and not action.aimed_at(fight, fighter):
        raise action.refuse(f"'{action.describe()}' has no target.", "Add 'at NAME'.")


def _total(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> Amount:
    return sum(priced(fight, fighter, action)[0] for action in actions)


def _by_actor(
    fight: Fight, poster: Fighter, actions: Sequence[Action]
) -> list[tuple[Fighter, list[TimedAction]]]:
    """Copies of the orders, arranged as they would be played."""
    orders: dict[str, list[TimedAction]] = {poster.name: []}
    for action in actions:
        orders.setdefault(action.actor, []).append(copy(as_timed(action)))
    arranged = []
    for name, own in orders.items():
        fighter = fight.fighters.get(name)
        if fighter is None or (fighter.gone and fighter.owner):
            fighter = _stand_in(fight, poster, own[0])
        hooks.arrange_actions(fight, fighter, own)
        arranged.append((fighter, own))
    return arranged


def _stand_in(fight: Fight, poster: Fighter, action: TimedAction) -> Fighter:
    """A minion that has yet to join, as far as checking its orders needs one."""
    assert action.line
    pools = {name: copy(pool) for name, pool in poster.pools.items()}
    pools["ap"].now = pools["ap"].max
    pools["cp"].max = sheet_of(action.line).max.get("cp", pools["cp"].max)
    return Fighter(
        action.actor, poster.team, sheet_of(action.line), fight.rules.board.always, poster.name, pools=pools
    )
