"""A post is refused if it needs more actions or chakra than there are. On its own turn, it is rehearsed."""

from collections.abc import Sequence

from kumite import Action, Amount, rehearse, show_number
from kumite_pow_agl.data.sheets import Fight, Fighter
from kumite_pow_agl.engine.actions import TurnAction, actions_each, actions_needed, allowance
from kumite_pow_agl.engine.answers import Answer
from kumite_pow_agl.engine.clock import next_up
from kumite_pow_agl.engine.turns import is_answer


def chakra_needed(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> Amount:
    return sum(action.chakra(fight, fighter) for action in actions if isinstance(action, TurnAction))


def check(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
    if not actions:
        return
    _check_totals(fight, fighter, actions)
    _check_answers(actions)
    for action, used in zip(actions, actions_each(actions), strict=True):
        if action.line and isinstance(action, TurnAction):
            action.line.check_cost(action.describe(), "actions", used)
            action.line.check_cost(action.describe(), "chakra", action.chakra(fight, fighter))
    if next_up(fight)[1] is fighter and not fight.over:
        _rehearse(fight, fighter, actions)


def _check_totals(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
    needed, allowed = actions_needed(actions), allowance(fight, fighter)
    if needed > allowed:
        cause = f"{fighter.name}'s post needs {needed} actions, and a turn has {allowed}."
        raise actions[-1].refuse(cause, "Take some out. Answers count, and only the first move is free.")
    chakra, left = chakra_needed(fight, fighter, actions), fighter.pools["chakra"].now
    if chakra > left:
        cause = f"{fighter.name}'s post costs {show_number(chakra)} chakra, with {show_number(left)} left."
        raise actions[-1].refuse(cause, "Take something out.")


def _check_answers(actions: Sequence[Action]) -> None:
    answered: set[tuple[tuple[str, ...], int]] = set()
    acted = None
    for action in actions:
        if not is_answer(action):
            acted = acted or action
        elif acted and action.line:
            cause = f"Answers come first, so '{action.describe()}' is played before '{acted.describe()}'."
            action.line.report(cause)
        for number in action.numbers if isinstance(action, Answer) else ():
            if (action.targets, number) in answered:
                raise action.refuse(f"Attack {number} is answered twice.", "Keep one answer.")
            answered.add((action.targets, number))


def _rehearse(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
    """Raise what the turn itself would refuse, and warn of what it would skip."""
    events, line = rehearse(fight, {fighter.name: actions}).events, actions[0].line
    if line and not any(isinstance(action, TurnAction) and action.probes for action in actions):
        for event in events:
            if event.kind == "skipped" and event.actor == fighter.name and "reason" in event.facts:
                line.report(f"Part of the post will be skipped: {event.facts['reason']}.")
