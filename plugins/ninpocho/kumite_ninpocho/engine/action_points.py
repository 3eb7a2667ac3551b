"""Everyone has 10 AP a round, and up to 1 unspent AP carries over, though not for a clone or creation.

Effects take at most half of a round's AP, and never leave fewer than 5. The rate of the clock is fixed as
the round starts.
"""

from __future__ import annotations

from decimal import Decimal

from kumite import Amount, Modifier, Number, hook, modifies
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import MAX_AP

ROUND_AP = 10
MOST_CARRIED = 1
FLOOR_AP = 5

_DEALT_AFRESH = "{actor}'s AP is dealt afresh as the round starts. To change it, make the call with --at 0."


@modifies(MAX_AP, phase="early")
def usual_ap(fight: Fight, fighter: Fighter, number: Number) -> None:
    number.put(Modifier(fighter.sheet.max.get("ap", ROUND_AP), "a round", "base"))


def _allowance(fight: Fight, fighter: Fighter, left: Amount | None) -> tuple[Amount, Amount]:
    """The round's AP, and the least that effects may bring it down to."""
    carries = left and not (fighter.owner and round_state(fighter).maker)
    carried = [Modifier(min(left, MOST_CARRIED), "carried over")] if left and carries else ()
    number = fight.number(fighter, MAX_AP, carried)
    net = gross = number.total
    if len(number.modifiers) > 1 + len(carried):
        gross = Number(MAX_AP, None, [each for each in number.modifiers if each.value >= 0]).total
    floor = min(gross, FLOOR_AP) if gross <= 2 * FLOOR_AP else Decimal(gross) / 2
    return max(net, floor), floor


def coming_ap(fight: Fight, fighter: Fighter) -> Amount:
    """The AP that the fighter will start the next round with."""
    left, pool = round_state(fighter).left, fighter.pools["ap"]
    allowance = _allowance(fight, fighter, left)[0]
    return max(0, allowance - (pool.max - pool.now)) if left is None else allowance


@hook(phase="early")
def round_starts(fight: Fight) -> None:
    for fighter in fight.fighters.values():
        if not fighter.gone:
            record, pool = round_state(fighter), fighter.pools["ap"]
            record.new_round()
            if record.left not in (None, pool.now):
                fight.tell("call", _DEALT_AFRESH, fighter, seen_by=())
            allowance, floor = _allowance(fight, fighter, record.left)
            lacking = pool.max - pool.now if record.left is None else 0
            fight.refill(fighter, "ap", allowance)
            if lacking:
                fight.change(fighter, "ap", -lacking)
            record.losable = allowance - floor


@hook(phase="early")
def round_ends(fight: Fight) -> None:
    for fighter in fight.fighters.values():
        round_state(fighter).left = fighter.pools["ap"].now


@hook
def joins(fight: Fight, fighter: Fighter) -> None:
    if fight.in_round:
        round_state(fighter).losable = fighter.pools["ap"].max - _allowance(fight, fighter, None)[1]


def lose_ap(fight: Fight, fighter: Fighter, amount: Amount, cause: str) -> None:
    """Take AP for the rest of the round, as far as the limit allows. The cause is public."""
    record = round_state(fighter)
    lost = -fight.change(fighter, "ap", -min(amount, max(0, record.losable)))
    record.losable -= lost
    template = "{actor} loses {lost} AP to {cause}." if lost else "{actor} has no more AP to lose to {cause}."
    fight.tell("pool", template, fighter, lost=lost, cause=cause)
