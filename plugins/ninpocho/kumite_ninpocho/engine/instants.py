"""Attacks that complete together are all rolled and dealt first. Effects, knock-outs and reactions follow.

Where one must come first, as with two attacks on one barrier, it is the dearer in CP, then the slower, then
that of whoever has less HP, then less CP. Rivals who tie on all of these draw lots (ours).

Nobody falls until the instant in which they lost their last HP has closed. A round's start, its end, the
calls of one second, the other actions that complete together, and the reactions to any of these are
instants too.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from kumite import Amount, Status, Until
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import TimedAction, react
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import Attack, Fight, Instant

LOT_ROLLS = 5  # Given dice may tie for ever.


def in_order(fight: Fight, actions: list[TimedAction]) -> list[TimedAction]:
    """Sort the actions of one instant, one for each fighter, into the order in which they happen."""
    if len(actions) < 2:
        return actions
    fighters = fight.fighters

    def place(action: TimedAction) -> tuple[Amount, ...]:
        pools = fighters[action.actor].pools
        return action.precedence(), -action.timing, pools["hp"].now, pools["cp"].now

    if len(actions) == 2:  # The usual case, which needs no sort.
        first, second = place(actions[0]), place(actions[1])
        if first != second:
            return actions if first < second else actions[::-1]
    ranked: list[TimedAction] = []
    for _, group in groupby(sorted(actions, key=place), place):
        tied = [*group]
        ranked += _by_lot(fight, tied) if len(tied) > 1 else tied
    return ranked


def _by_lot(fight: Fight, tied: list[TimedAction]) -> list[TimedAction]:
    """Break a tie with dice, but only among different players' actions that affect the same thing."""
    stakes = {action.actor: _stakes(fight, action) for action in tied}
    claimants: dict[str, str] = {}
    contested = set()
    for action in tied:
        claimant = fight.fighters[action.actor].owner or action.actor
        for stake in stakes[action.actor]:
            if claimants.setdefault(stake, claimant) != claimant:
                contested.add(stake)
    if not contested:
        return tied
    rivals = [action for action in tied if not contested.isdisjoint(stakes[action.actor])]
    others = [action for action in tied if contested.isdisjoint(stakes[action.actor])]
    return _draw(fight, rivals, LOT_ROLLS) + others


def _stakes(fight: Fight, action: TimedAction) -> Sequence[str]:
    """The names of whatever the action affects. If it draws a reaction, that includes both fighters."""
    reacting = (
        hooks.would_react(fight, action.cast) if isinstance(action, UseTechnique) and action.cast else ()
    )
    return (*action.contends_for(), action.actor, *reacting) if reacting else action.contends_for()


def _draw(fight: Fight, rivals: list[TimedAction], rolls: int) -> list[TimedAction]:
    """Each rolls a die of their own, so that no name decides. The highest goes first, and ties roll again."""
    if len(rivals) < 2 or not rolls:
        return rivals
    by_face: dict[int, list[TimedAction]] = {}
    for action in rivals:
        by_face.setdefault(fight.die(fight.fighters[action.actor], 20, "pick"), []).append(action)
    return [
        action for face in sorted(by_face, reverse=True) for action in _draw(fight, by_face[face], rolls - 1)
    ]


def close(fight: Fight, instant: Instant, alone: bool) -> None:
    """Play the instant's effects, knock-outs and reactions. If its action was `alone`, indent them."""
    outer = fight.origin
    fight.depth += alone
    for step, record in instant.deferred:
        cast = record.cast if isinstance(record, Attack) else record
        fight.origin = cast.event.origin if cast.event else outer
        if fight.reviewed:
            with fight.reviewing(cast.action):
                step(record)
        else:
            step(record)
    fight.origin = outer
    if fight.statuses:
        let_fall(fight)
    reactions: list[TimedAction] = []
    for attack in instant.attacks:
        if not attack.target.gone:
            reactions += hooks.attack_ends(fight, attack.target, attack)
    if reactions:
        react_together(fight, reactions)
    fight.depth -= alone


def react_together(fight: Fight, reactions: Sequence[TimedAction]) -> bool:
    """Reactions are an instant too. Each fighter's own keep their order. Says whether any happened."""
    instant, waiting, happened = Instant(), [*reactions], False
    while waiting:
        firsts = {action.actor: action for action in reversed(waiting)}
        waiting = [action for action in waiting if action is not firsts[action.actor]]
        for action in in_order(fight, [firsts[name] for name in sorted(firsts)]):
            happened |= react(fight, action, instant)
    close(fight, instant, len(reactions) == 1)
    return happened


class Falling(Status):
    """On the field while someone at 0 HP waits for the instant to end."""

    name = "falling"
    shown = False

    def ends(self, fight: Fight, why: str) -> None:
        for _, fighter in sorted(fight.fighters.items()):
            if not fighter.gone and fighter.pools["hp"].now <= 0:
                hooks.out_of_hp(fight, fighter)


def put_off_fall(fight: Fight) -> None:
    if not fight.get(Falling):
        fight.attach(None, Falling(until=Until("round_end")))


def let_fall(fight: Fight) -> None:
    """Close an instant: everyone whom it left with no HP falls."""
    while falling := fight.get(Falling):
        fight.lift(falling)
