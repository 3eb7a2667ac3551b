"""What makes a post illegal on its face: an action that isn't allowed, or more AP than the fighter has.

Conditionals and smart actions are not counted. What they spend drops actions from the end of the round.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from kumite import Action, Budget, CostedRuleset, show_number
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, as_timed, sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import Fight, Fighter


def check_round(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> None:
    """Refuse an illegal post. CP never makes it so, and is counted only to report a misstated cost."""
    heard = any(action.line and not action.line.trial for action in actions)
    round_budget(fight, poster, actions, ("ap", "cp") if heard else ("ap",))


def round_budget(
    fight: Fight, poster: Fighter, actions: Sequence[Action], pools: Sequence[str] = ("ap", "cp")
) -> Budget:
    """The AP and CP that a player and their minions would spend in a round. It refuses an illegal post."""
    budget, post = Budget(fight, CostedRuleset.of(fight)), [as_timed(action) for action in actions]
    for fighter, own in by_actor(fight, poster, actions):
        timed = []
        for action in own:
            budget.ruleset.check_legal(fight, fighter, action)
            if not isinstance(action, RoundAction):
                _check_as_action(fight, fighter, action)
                timed.append(action)
            elif action.line and action.line.review:
                action.line.review.conditional = True
        hooks.check_actions(fight, fighter, own, post)
        budget.count(fighter, timed, pools)
    return budget


def summary_of(budget: Budget) -> str:
    """What a post uses, as in `4.5 of 10 AP and 200 CP; Toad: 2 of 10 AP`."""
    sums: list[str] = []
    for name, fighter in budget.fighters.items():
        whose, cp = f"{name}: " if sums else "", budget.spent.get((name, "cp"))
        sums.append(whose + budget.share(fighter, "ap") + (f" and {show_number(cp)} CP" if cp else ""))
    return "; ".join(sums)


def check_action(fight: Fight, fighter: Fighter, action: TimedAction) -> None:
    """Check an action that isn't counted in the round's AP, such as a conditional's."""
    ruleset = CostedRuleset.of(fight)
    ruleset.check_legal(fight, fighter, action)
    if action.line and not (action.line.trial or isinstance(action, RoundAction)):
        for pool in ruleset.pools:
            action.line.check_cost(action.describe(), pool, action.price(fight, fighter, pool))


def _check_as_action(fight: Fight, fighter: Fighter, action: TimedAction) -> None:
    if not isinstance(action, UseTechnique):
        return
    if action.is_reflex() and not action.technique.anytime:
        cause = f"'{action.describe()}' is reflexive, so it is used only in a conditional."
        raise action.refuse(cause, f"Write it like: if I am targeted, then {action.describe()}")
    if not action.targets and not action.aimed_at(fight, fighter):
        raise action.refuse(f"'{action.describe()}' has no target.", "Add 'at NAME'.")


def by_actor(
    fight: Fight, poster: Fighter, actions: Sequence[Action]
) -> list[tuple[Fighter, list[TimedAction]]]:
    """Copies of the actions, arranged as they would be played."""
    grouped: dict[str, list[TimedAction]] = {poster.name: []}
    for action in actions:
        grouped.setdefault(action.actor, []).append(copy(as_timed(action)))
    arranged = []
    for name, own in grouped.items():
        fighter = fight.fighters.get(name)
        if fighter is None or (fighter.gone and fighter.owner):
            fighter = _stand_in(fight, poster, own[0])
        hooks.arrange_actions(fight, fighter, own)
        arranged.append((fighter, own))
    return arranged


def _stand_in(fight: Fight, poster: Fighter, action: TimedAction) -> Fighter:
    """A minion that has yet to join, as far as checking its actions needs one."""
    assert action.line
    pools = {name: copy(pool) for name, pool in poster.pools.items()}
    pools["ap"].now = pools["ap"].max
    pools["cp"].max = sheet_of(action.line).max.get("cp", pools["cp"].max)
    return Fighter(
        action.actor, poster.team, sheet_of(action.line), fight.rules.board.always, poster.name, pools=pools
    )
