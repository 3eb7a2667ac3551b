"""Attacks that complete together are all rolled and dealt first. Effects, knock-outs and reactions follow.

Where one must come first, as with two attacks on one barrier, it is the dearer in CP, then the slower, then
that of whoever has less HP, then less CP. Rivals who tie on all of these draw lots (ours).
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from kumite import Amount
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.falls import let_fall
from kumite_ninpocho.engine.jutsu import Jutsu
from kumite_ninpocho.engine.orders import Order, react
from kumite_ninpocho.engine.records import Attack, Battle, Instant

LOT_ROLLS = 5  # Given dice may tie for ever.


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
    prizes = {order.actor: _prizes(fight, order) for order in tied}
    claimants: dict[str, str] = {}
    contested = set()
    for order in tied:
        claimant = fight.fighters[order.actor].owner or order.actor
        for prize in prizes[order.actor]:
            if claimants.setdefault(prize, claimant) != claimant:
                contested.add(prize)
    if not contested:
        return tied
    rivals = [order for order in tied if not contested.isdisjoint(prizes[order.actor])]
    others = [order for order in tied if contested.isdisjoint(prizes[order.actor])]
    return _draw(fight, rivals, LOT_ROLLS) + others


def _prizes(fight: Battle, order: Order) -> Sequence[str]:
    """A reaction that goes before it makes it matter whether either fighter has acted yet."""
    reacting = hooks.would_react(fight, order.cast) if isinstance(order, Jutsu) and order.cast else ()
    return (*order.contends_for(), order.actor, *reacting) if reacting else order.contends_for()


def _draw(fight: Battle, rivals: list[Order], rolls: int) -> list[Order]:
    """Each rolls a die of their own, so that no name decides. The highest goes first, and ties roll again."""
    if len(rivals) < 2 or not rolls:
        return rivals
    by_face: dict[int, list[Order]] = {}
    for order in rivals:
        by_face.setdefault(fight.die(fight.fighters[order.actor], 20, "pick"), []).append(order)
    return [
        order for face in sorted(by_face, reverse=True) for order in _draw(fight, by_face[face], rolls - 1)
    ]


def close(fight: Battle, instant: Instant, alone: bool) -> None:
    """Play all that follows from the hits. The record nests it under an action that was made `alone`."""
    outer = fight.origin
    fight.depth += alone
    for step, record in instant.deferred:
        cast = record.cast if isinstance(record, Attack) else record
        fight.origin = cast.event.origin if cast.event else outer
        if fight.reviewed:
            with fight.reviewing(cast.order):
                step(record)
        else:
            step(record)
    fight.origin = outer
    if fight.statuses:
        let_fall(fight)
    reactions: list[Order] = []
    for attack in instant.attacks:
        if not attack.target.gone:
            reactions += hooks.attack_ends(fight, attack.target, attack)
    if reactions:
        react_together(fight, reactions)
    fight.depth -= alone


def react_together(fight: Battle, reactions: Sequence[Order]) -> None:
    """Reactions are an instant too. Each fighter's own keep their order."""
    instant, waiting = Instant(), [*reactions]
    while waiting:
        firsts = {order.actor: order for order in reversed(waiting)}
        waiting = [order for order in waiting if order is not firsts[order.actor]]
        for order in in_order(fight, [firsts[name] for name in sorted(firsts)]):
            react(fight, order, instant)
    close(fight, instant, len(reactions) == 1)
