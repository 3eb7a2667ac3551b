"""A turn refreshes six actions. Posted answers come first, then attacks left unanswered, then the rest."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import ClassVar

from kumite import Action, Amount, CostedRuleset, Lasts, Posts, TurnRuleset, Until
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter, Sheet
from kumite_pow_agl.engine.actions import TurnAction, actions_each, allowance, spend, waive
from kumite_pow_agl.engine.answers import default_answer
from kumite_pow_agl.engine.clock import Borrowed, Clock, Turn, next_up
from kumite_pow_agl.engine.incoming import Incoming, IncomingCount

SECONDS_A_TURN = 6


class Turns(TurnRuleset[Sheet, Clock]):
    """How this game's turns are taken and paid for."""

    order = Clock
    pools = ("actions", "chakra")
    plain_costs: ClassVar = {"actions": 1}
    too_dear: ClassVar = {
        "actions": (
            "{name}'s post needs {total} actions, and a turn has {limit}.",
            "Take some out. Answers count, and only the first move is free.",
        )
    }

    def play(self, fight: Fight, posts: Posts) -> None:
        clock, this_round = fight.keep(None, Clock), fight.round
        super().play(fight, posts)
        if fight.round != this_round:
            clock.called = 0
        if not fight.over:  # So that advice and tactics see what will hold on the next turn.
            place = next_up(fight)[0]
            for name in [*fight.fighters][max(clock.ended, clock.place) : place]:
                clock.ended = place
                fight.reach("round_place_end", name)
            clock.start_places(fight, place + 1)

    def take_turn(self, fight: Fight, order: Clock, player: Fighter, post: Sequence[Action]) -> None:
        order.start_places(fight, order.place + 1)
        if not player.out:
            _play_turn(fight, order, player, post)

    def why_illegal(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        """A `TurnAction` is judged where it stands in its turn, when the post is rehearsed."""
        return None if isinstance(action, TurnAction) else super().why_illegal(fight, fighter, action)

    def available(self, fight: Fight, payer: Fighter, pool: str) -> Amount:
        if pool != "actions":
            return super().available(fight, payer, pool)
        return allowance(fight, payer) - sum(each.actions for each in payer.all(Borrowed))

    def prices(self, fight: Fight, fighter: Fighter, post: Sequence[Action], pool: str) -> list[Amount]:
        if pool == "actions":
            return _actions_due(fight, fighter, post)
        return [*waive(fight, fighter, "chakra", post, super().prices(fight, fighter, post, pool))]

    def spend(self, fight: Fight, fighter: Fighter, pool: str, amount: Amount, label: str = "") -> None:
        spend(fight, fighter, amount if pool == "actions" else 0, 0 if pool == "actions" else amount, label)

    def perform_out_of_turn(self, fight: Fight, action: Action) -> bool:
        """The actions that it takes come out of the fighter's next turn, as those of an answer do."""
        fighter = fight.fighters[action.actor]
        if (turn := fight.get(Turn)) and turn.fighter == fighter.name:
            return super().perform_out_of_turn(fight, action)
        if not fighter.get(Borrowed):
            fight.refill(fighter, "actions", allowance(fight, fighter))
        borrowed, pool = fight.keep(fighter, Borrowed), fighter.pools["actions"]
        happened = super().perform_out_of_turn(fight, action)
        borrowed.actions = pool.max - pool.now
        if not borrowed.actions:
            fight.lift(borrowed)
        return happened

    def check_duration(self, lasts: Lasts) -> None:
        """Actions, turns, rounds and seconds all count."""

    def until(self, fight: Fight, bearer: Fighter, lasts: Lasts) -> Until:
        clock, lasts = fight.keep(None, Clock), lasts.rolled(fight, bearer)
        count = math.ceil(Decimal(lasts.count) / (SECONDS_A_TURN if lasts.unit == "second" else 1))
        if lasts.unit == "action":
            turn = fight.get(Turn)
            under_way = turn.spending if turn and turn.fighter == bearer.name else 0  # These don't count.
            return Until("action_end", count + under_way, bearer.name)
        if lasts.unit == "turn":
            return clock.after_turns(fight, bearer, count)
        return clock.after_rounds(fight, count)


def is_answer(action: Action) -> bool:
    return isinstance(action, TurnAction) and action.is_answer


def _actions_due(fight: Fight, fighter: Fighter, post: Sequence[Action]) -> list[Amount]:
    prices = actions_each(fight, fighter, post)
    return [*(waive(fight, fighter, "action", post, prices) if fighter.hooked["waivers"] else prices)]


def _play_turn(fight: Fight, clock: Clock, fighter: Fighter, post: Sequence[Action]) -> None:
    turn = fight.attach(None, Turn(fighter=fighter.name))
    fight.refill(fighter, "actions", allowance(fight, fighter))
    if fighter.statuses and (borrowed := fighter.get(Borrowed)):
        fight.change(fighter, "actions", -borrowed.actions)
        fight.lift(borrowed)
    hooks.turn_starts(fight, fighter)
    rest = [action for action in post if not is_answer(action)]
    for action in filter(is_answer, post):
        _play(fight, fighter, turn, action)
    _answer_the_rest(fight, fighter, turn, rest)
    for action in rest:
        _play(fight, fighter, turn, action)
    _close_volley(fight, fighter, turn)
    if not fighter.out:
        hooks.turn_ends(fight, fighter)
    fight.lift(turn)
    clock.acting = ""
    fight.reach("turn_end", fighter.name)


def _play(fight: Fight, fighter: Fighter, turn: Turn, action: Action) -> None:
    if fighter.out:
        return
    if isinstance(action, TurnAction):
        turn.probed |= action.probes
        fight.perform(action)
    else:
        CostedRuleset.of(fight).perform(fight, action)
    if turn.spending:
        spent, turn.spending = turn.spending, 0
        fight.reach("action_end", fighter.name, spent)


def _answer_the_rest(fight: Fight, fighter: Fighter, turn: Turn, rest: Sequence[Action]) -> None:
    if unanswered := fighter.all(Incoming):
        kept = sum(_actions_due(fight, fighter, rest))
        for incoming in unanswered:
            if incoming.id:
                spare = fighter.pools["actions"].now > kept
                _play(fight, fighter, turn, default_answer(fight, fighter, incoming, spare))
    # A house rule that prevents every action leaves attacks waiting, and they keep their numbers.
    if (arrivals := fighter.get(IncomingCount)) and not fighter.get(Incoming):
        arrivals.count = 0


def _close_volley(fight: Fight, fighter: Fighter, turn: Turn) -> None:
    if turn.throws:
        hooks.volley_thrown(fight, fighter, turn.throws)
        for throw in turn.throws:
            for review in fight.reviewed:
                review.readjust(throw.pow, throw.agl)
            for incoming in throw.sent:
                incoming.pow, incoming.agl = throw.pow.whole, throw.agl.whole
