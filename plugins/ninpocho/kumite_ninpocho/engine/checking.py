"""What makes a post illegal on its face: an action that isn't allowed, or more AP than the fighter has.

Conditionals and smart actions are not counted. What they spend drops actions from the end of the round.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from kumite import Action, Amount, Budget, CostedRuleset, Refusal, show_number
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, as_timed, sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import Fight, Fighter


class RoundBudget(Budget):
    """The AP and CP that a player and their minions would spend in a round."""

    def __init__(self, fight: Fight, ruleset: CostedRuleset) -> None:
        super().__init__(fight, ruleset)
        self._fighters: list[Fighter] = []

    def limit(self, payer: Fighter, pool: str) -> Amount:
        return coming_ap(self.fight, payer) if pool == "ap" else super().limit(payer, pool)

    def subject(self, action: Action) -> str:
        return action.technique.name if isinstance(action, UseTechnique) else super().subject(action)

    def overspent(self, payer: Fighter, pool: str, cost: Amount, last: Action) -> Refusal | None:
        if pool != "ap":
            return None  # CP may be gained during the round, so it is judged as each action completes.
        given = self.limit(payer, pool)
        cause = (
            f"{payer.name}'s actions cost {show_number(cost)} AP, and the round gives {show_number(given)}."
        )
        return Refusal(cause, f"Take out {show_number(cost - given)} AP.")

    def add_post(self, poster: Fighter, actions: Sequence[Action]) -> None:
        fight, post = self.fight, [as_timed(action) for action in actions]
        for fighter, own in by_actor(fight, poster, actions):
            self._fighters.append(fighter)
            for action in own:
                self.check_legal(fighter, action)
                _check_as_action(fight, fighter, action)
                if isinstance(action, RoundAction) and action.line and action.line.review:
                    action.line.review.conditional = True
            hooks.check_actions(fight, fighter, own, post)
            self.add(fighter, [action for action in own if not isinstance(action, RoundAction)])

    def summary(self, poster: Fighter) -> str:
        sums = []
        for fighter in self._fighters:
            whose, cp = "" if fighter is poster else f"{fighter.name}: ", self.spent.get((fighter.name, "cp"))
            sums.append(whose + self.share(fighter, "ap") + (f" and {show_number(cp)} CP" if cp else ""))
        return "; ".join(sums)


def check_action(fight: Fight, fighter: Fighter, action: TimedAction) -> None:
    """Check an action that isn't counted in the round's AP, such as a conditional's."""
    budget = RoundBudget(fight, CostedRuleset.of(fight))
    budget.check_legal(fighter, action)
    for pool in () if isinstance(action, RoundAction) else budget.ruleset.pools:
        budget.compare_stated(action, pool, action.price(fight, fighter, pool))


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
