"""What may be used only so often: each A- or S-rank technique once a round, two free techniques, and so on.

A clone or creation draws on its maker's allowances. The first basic strikes of a round are the free ones.
"""

from __future__ import annotations

from collections import Counter
from copy import copy

from kumite import Action, hook
from kumite_ninpocho.data.techniques import FREE, BasicStrike
from kumite_ninpocho.engine.jutsu import Jutsu
from kumite_ninpocho.engine.ledger import Ledger, ledger
from kumite_ninpocho.engine.manners import Claim
from kumite_ninpocho.engine.orders import Order
from kumite_ninpocho.engine.records import ROUND_SECONDS, Battle, Ninja, elapsed
from kumite_ninpocho.engine.tweaks import swayed
from kumite_ninpocho.quantities import FREE_STRIKES

_SPANS = {"round": "a round", "10 seconds": "in 10 seconds", "battle": "a battle"}


def _keeper(fight: Battle, fighter: Ninja) -> Ledger:
    own = ledger(fighter)
    return ledger(fight.fighters[own.maker]) if own.maker else own


def used(fight: Battle, fighter: Ninja, claim: Claim) -> int:
    record = _keeper(fight, fighter)
    if claim.per == "round":
        return int(record.counts.get(f"use of {claim.what}", 0))
    times = record.ever.get(claim.what, [])
    return (
        len(times) if claim.per == "battle" else sum(elapsed(fight) - each < ROUND_SECONDS for each in times)
    )


def _often(claim: Claim) -> str:
    times = {1: "once", 2: "twice"}.get(claim.most, f"{claim.most} times")
    return f"{times} {_SPANS[claim.per]}"


@hook
def check_orders(fight: Battle, fighter: Ninja, orders: list[Order]) -> None:
    posted: Counter[Claim] = Counter()
    for order in orders:
        for claim in order.claims:
            posted[claim] += 1
            if posted[claim] + (used(fight, fighter, claim) if claim.per == "battle" else 0) > claim.most:
                raise order.refuse(
                    f"{fighter.name} may use {claim.what} only {_often(claim)}.", "Take one out."
                )


@hook
def prevent_action(fight: Battle, fighter: Ninja, action: Action) -> str | None:
    if isinstance(action, Order):
        for claim in action.claims:
            if used(fight, fighter, claim) >= claim.most:
                return f"what they try may be used only {_often(claim)}"
    return None


@hook
def before_action(fight: Battle, fighter: Ninja, action: Action) -> None:
    if isinstance(action, Order):
        for claim in action.claims:
            if claim.per == "round":
                _keeper(fight, fighter).count(f"use of {claim.what}")
            else:
                _keeper(fight, fighter).ever.setdefault(claim.what, []).append(elapsed(fight))


@hook
def arrange(fight: Battle, fighter: Ninja, orders: list[Order]) -> None:
    if not swayed(fight, fighter, FREE_STRIKES):
        return
    left = min(
        fight.number(fighter, FREE_STRIKES).whole, FREE.most - sum(FREE in each.claims for each in orders)
    )
    for place, order in enumerate(orders):
        if left > 0 and isinstance(order, Jutsu) and isinstance(order.technique, BasicStrike):
            free = orders[place] = copy(order)
            free.free, free.claims, left = True, (*order.claims, FREE), left - 1
