"""What makes a post illegal on its face: an order that can't be given, or more AP than the fighter has.

Conditionals and smart actions are not counted. What they spend drops actions from the end of the round.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from kumite import Action, Amount, Fighter, Refusal, show_number
from kumite_ninpocho import hooks
from kumite_ninpocho.character.action_points import coming_ap
from kumite_ninpocho.engine.jutsu import Jutsu
from kumite_ninpocho.engine.orders import Order, Standing, as_order, priced, sheet_of
from kumite_ninpocho.engine.records import Battle, Ninja


def check_post(fight: Battle, poster: Ninja, actions: Sequence[Action]) -> None:
    hooks.check_whole_post(fight, poster, [as_order(action) for action in actions])
    for fighter, orders in _by_actor(fight, poster, actions):
        for order in orders:
            check_order(fight, fighter, order)
            _check_as_action(fight, fighter, order)
            if isinstance(order, Standing) and order.line and order.line.review:
                order.line.review.conditional = True
        hooks.check_orders(fight, fighter, orders)
        total, allowance = _total(fight, fighter, orders), coming_ap(fight, fighter)
        if total > allowance:
            cost, given = show_number(total), show_number(allowance)
            cause = f"{fighter.name}'s actions cost {cost} AP, and the round gives {given}."
            raise Refusal(cause, f"Take out {show_number(total - allowance)} AP.")


def summarise_post(fight: Battle, poster: Ninja, actions: Sequence[Action]) -> str:
    sums = []
    for fighter, orders in _by_actor(fight, poster, actions):
        cp = sum(order.chakra(fight, fighter) for order in orders if isinstance(order, Jutsu))
        whose = "" if fighter is poster else f"{fighter.name}: "
        ap = f"{show_number(_total(fight, fighter, orders))} of {show_number(coming_ap(fight, fighter))} AP"
        sums.append(f"{whose}{ap}{f' and {show_number(cp)} CP' if cp else ''}")
    return "; ".join(sums)


def check_order(fight: Battle, fighter: Ninja, order: Order) -> None:
    if reason := order.disallowed(fight, fighter) or hooks.disallows(fight, fighter, order):
        raise order.refuse(f"'{order.describe()}' is not allowed: {reason}.")
    if order.line and not isinstance(order, Standing):
        what = order.technique.name if isinstance(order, Jutsu) else f"'{order.describe()}'"
        order.line.check_cost(what, "ap", priced(fight, fighter, order)[0])
        order.line.check_cost(what, "cp", order.chakra(fight, fighter) if isinstance(order, Jutsu) else 0)


def _check_as_action(fight: Battle, fighter: Ninja, order: Order) -> None:
    if not isinstance(order, Jutsu):
        return
    if order.is_reflex() and not order.technique.anytime:
        cause = f"'{order.describe()}' is reflexive, so it is used only in a conditional."
        raise order.refuse(cause, f"Write it like: if I am targeted, then {order.describe()}")
    if not order.targets and not order.aimed_at(fight, fighter):
        raise order.refuse(f"'{order.describe()}' has no target.", "Add 'at NAME'.")


def _total(fight: Battle, fighter: Ninja, orders: list[Order]) -> Amount:
    return sum(priced(fight, fighter, order)[0] for order in orders)


def _by_actor(fight: Battle, poster: Ninja, actions: Sequence[Action]) -> list[tuple[Ninja, list[Order]]]:
    """Copies of the orders, arranged as they would be played."""
    orders: dict[str, list[Order]] = {poster.name: []}
    for action in actions:
        orders.setdefault(action.actor, []).append(copy(as_order(action)))
    arranged = []
    for name, own in orders.items():
        fighter = fight.fighters.get(name)
        if fighter is None or (fighter.gone and fighter.owner):
            fighter = _stand_in(fight, poster, own[0])
        hooks.arrange(fight, fighter, own)
        arranged.append((fighter, own))
    return arranged


def _stand_in(fight: Battle, poster: Ninja, order: Order) -> Ninja:
    """A minion that has yet to join, as far as checking its orders needs one."""
    assert order.line
    pools = {name: copy(pool) for name, pool in poster.pools.items()}
    pools["ap"].now = pools["ap"].max
    pools["cp"].max = sheet_of(order.line).max.get("cp", pools["cp"].max)
    return Fighter(
        order.actor, poster.team, sheet_of(order.line), fight.rules.board.always, poster.name, pools=pools
    )
