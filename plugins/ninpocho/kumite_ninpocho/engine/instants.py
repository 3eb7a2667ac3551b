"""Attacks that complete together are all rolled and dealt first. Effects, knock-outs and reactions follow.

Where one must come first, as with two attacks on one barrier, it is the dearer in CP, then the slower, then
that of whoever has less HP, then less CP. Rivals who tie on all of these draw lots (ours).
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from kumite import Amount
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.orders import Order, react
from kumite_ninpocho.engine.records import Attack, Battle, Instant
from kumite_ninpocho.engine.tweaks import pick


def in_order(fight: Battle, orders: list[Order]) -> list[Order]:
    """The readied orders of one instant, each another fighter's, as they are carried out."""
    if len(orders) < 2:
        return orders
    fighters = fight.fighters

    def place(order: Order) -> tuple[Amount, ...]:
        pools = fighters[order.actor].pools
        return order.precedence(), -order.timing, pools["hp"].now, pools["cp"].now

    if len(orders) == 2:  # The usual case, which needs no sort.
        first, second = place(orders[0]), place(orders[1])
        if first != second:
            return orders if first < second else orders[::-1]
    ranked: list[Order] = []
    for _, group in groupby(sorted(orders, key=place), place):
        tied = [*group]
        ranked += _by_lot(fight, tied) if len(tied) > 1 else tied
    return ranked


def _by_lot(fight: Battle, tied: list[Order]) -> list[Order]:
    """No die is rolled unless two players' orders are after the same thing."""
    claimants: dict[str, str] = {}
    contested = set()
    for order in tied:
        claimant = fight.fighters[order.actor].owner or order.actor
        for prize in order.contends_for():
            if claimants.setdefault(prize, claimant) != claimant:
                contested.add(prize)
    if not contested:
        return tied
    rivals = [order for order in tied if not contested.isdisjoint(order.contends_for())]
    others = [order for order in tied if contested.isdisjoint(order.contends_for())]
    drawn = []
    while rivals:
        drawn.append(rivals.pop(pick(fight, fight.fighters[rivals[0].actor], len(rivals))))
    return drawn + others


def close(fight: Battle, instant: Instant) -> None:
    """Every hit has been dealt, so now comes all that follows from them."""
    outer = fight.origin
    for step, record in instant.deferred:
        cast = record.cast if isinstance(record, Attack) else record
        fight.origin = cast.event.origin if cast.event else outer
        if fight.reviewed:
            with fight.reviewing(cast.order):
                step(record)
        else:
            step(record)
    fight.origin = outer
    for name, standing in instant.upright.items():
        standing.upright, fighter = False, fight.fighters[name]
        if fighter.pools["hp"].now <= 0:
            hooks.instant_ends(fight, fighter)
    reactions: list[Order] = []
    for attack in instant.attacks:
        if not attack.target.gone:
            reactions += hooks.attack_ends(fight, attack.target, attack)
    if reactions:
        react_together(fight, reactions)


def react_together(fight: Battle, reactions: Sequence[Order]) -> None:
    """Several fighters' reactions are simultaneous too. Each fighter's own keep their order."""
    if len({order.actor for order in reactions}) < 2:
        for order in reactions:
            react(fight, order)
        return
    instant, waiting = Instant(), [*reactions]
    while waiting:
        firsts = {order.actor: order for order in reversed(waiting)}
        waiting = [order for order in waiting if order is not firsts[order.actor]]
        for order in in_order(fight, [firsts[name] for name in sorted(firsts)]):
            react(fight, order, instant)
    close(fight, instant)
