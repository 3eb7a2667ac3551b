"""A turn refreshes six actions. Posted answers come first, then attacks left unanswered, then the rest."""

from collections.abc import Sequence

from kumite import Action
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter
from kumite_pow_agl.engine.actions import TurnAction, actions_needed, allowance, spend
from kumite_pow_agl.engine.answers import by_reflex
from kumite_pow_agl.engine.clock import Turn
from kumite_pow_agl.engine.incoming import Incoming, IncomingCount


def is_answer(action: Action) -> bool:
    return isinstance(action, TurnAction) and action.is_answer


def play_turn(fight: Fight, fighter: Fighter, post: Sequence[Action]) -> None:
    turn = fight.attach(None, Turn(fighter=fighter.name))
    fight.refill(fighter, "actions", allowance(fight, fighter))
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
    fight.reach("turn_end", fighter.name)


def _play(fight: Fight, fighter: Fighter, turn: Turn, action: Action) -> None:
    if fighter.out:
        return
    if isinstance(action, TurnAction):
        turn.probed |= action.probes
        fight.perform(action)
    elif fight.perform(action):
        spend(fight, fighter, 1)
    if turn.spending:
        spent, turn.spending = turn.spending, 0
        fight.reach("action_end", fighter.name, spent)


def _answer_the_rest(fight: Fight, fighter: Fighter, turn: Turn, rest: Sequence[Action]) -> None:
    if unanswered := fighter.all(Incoming):
        kept = actions_needed(rest)
        for incoming in unanswered:
            if incoming.id:
                spare = fighter.pools["actions"].now > kept
                _play(fight, fighter, turn, by_reflex(fight, fighter, incoming, spare))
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
