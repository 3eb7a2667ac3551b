"""A post is refused if it answers an attack twice. On its own turn, it is rehearsed."""

from collections.abc import Sequence

from kumite import Action, Forecast, Refusal, known_to, rehearse
from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter, Technique
from kumite_pow_agl.engine.actions import TurnAction
from kumite_pow_agl.engine.answers import Answer
from kumite_pow_agl.engine.attacks import Attack
from kumite_pow_agl.engine.clock import next_up
from kumite_pow_agl.engine.turns import is_answer


def check_turn(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
    """Refuse a post that can be paid for, but not played."""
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
    if actions and next_up(fight)[1] is fighter and not fight.over:
        _rehearse(fight, fighter, actions)


def _rehearse(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
    """Raise what the turn itself would refuse, and warn of what it would skip."""
    try:
        skips = _skips(fight, fighter, actions)
    except Refusal as refusal:
        raise _with_stopped_move(fight, fighter, actions, refusal) from None
    if line := actions[0].line:
        for reason in skips:
            line.report(f"Part of the post will be skipped: {reason}.")


def _skips(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> list[str]:
    """Why the turn would skip each action that it skips, unless that may hang on a secret."""
    events = rehearse(fight, {fighter.name: actions}).events
    if any(isinstance(action, TurnAction) and action.probes for action in actions):
        return []
    skipped = (each for each in events if each.kind == "skipped" and each.actor == fighter.name)
    return [str(each.facts["reason"]) for each in skipped if "reason" in each.facts]


def _with_stopped_move(
    fight: Fight, fighter: Fighter, actions: Sequence[Action], refusal: Refusal
) -> Refusal:
    """Put first the cause of a refusal that follows a move which never happens."""
    for place, action in enumerate(actions):
        if isinstance(action, TurnAction) and action.purpose == "move":
            before = [each for n, each in enumerate(actions) if n < place or is_answer(each)]
            try:
                skips = _skips(fight, fighter, [*before, action])[len(_skips(fight, fighter, before)) :]
            except Refusal:
                break
            if skips:
                stopped = action.refuse(f"'{action.describe()}' won't happen: {skips[-1]}.")
                return Refusal.of([*stopped.problems, *refusal.problems])
    return refusal


def _only_boosts(technique: Technique) -> bool:
    """Whether it is a buff with no penalty, which would make it a thing to throw at an enemy."""
    boosts = technique.boosters.values()
    return technique.kind == "buff" and any(boosts) and min(boosts) >= 0


def forecast_turn(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> Forecast:
    """Warn of an odd target, and of a move that is barred if the turn is too far off to rehearse."""
    forecast, early = Forecast(), next_up(fight)[1] is not fighter
    for action in actions:
        if not isinstance(action, TurnAction):
            continue
        if isinstance(action, Attack):
            forecast.check_aim(fight, action, harms=True)
        elif action.technique and _only_boosts(action.technique):
            forecast.check_aim(fight, action, harms=False)
        early &= action.purpose != "escape"
        if early and action.purpose == "move":
            known = known_to(fight, fighter.name)
            if why := hooks.cannot_move(known, known.fighters[fighter.name]):
                forecast.warn(action, f"As things stand, '{action.describe()}' will be skipped: {why}.")
    return forecast
