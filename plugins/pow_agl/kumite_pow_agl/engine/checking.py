"""A post is refused if it needs more actions or chakra than there are. On its own turn, it is rehearsed."""

from collections.abc import Sequence
from typing import ClassVar

from kumite import Action, Amount, Budget, rehearse
from kumite_pow_agl.data.sheets import Fight, Fighter
from kumite_pow_agl.engine.actions import TurnAction, actions_each, allowance, waive
from kumite_pow_agl.engine.answers import Answer
from kumite_pow_agl.engine.clock import Borrowed, next_up
from kumite_pow_agl.engine.turns import is_answer


class TurnBudget(Budget):
    """The actions and chakra that a post would spend."""

    too_dear: ClassVar = {
        "actions": (
            "{name}'s post needs {total} actions, and a turn has {limit}.",
            "Take some out. Answers count, and only the first move is free.",
        )
    }

    def limit(self, payer: Fighter, pool: str) -> Amount:
        if pool != "actions":
            return super().limit(payer, pool)
        return allowance(self.fight, payer) - sum(each.actions for each in payer.all(Borrowed))

    def prices(self, fighter: Fighter, actions: Sequence[Action], pool: str) -> list[Amount]:
        fight, in_actions = self.fight, pool == "actions"
        prices = (
            actions_each(fight, fighter, actions) if in_actions else super().prices(fighter, actions, pool)
        )
        if fighter.hooked["waivers"]:
            prices = waive(fight, fighter, "action" if in_actions else "chakra", actions, prices)
        return [*prices]

    def subject(self, action: Action) -> str:
        return action.describe()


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
    events, line = rehearse(fight, {fighter.name: actions}).events, actions[0].line
    if line and not any(isinstance(action, TurnAction) and action.probes for action in actions):
        for event in events:
            if event.kind == "skipped" and event.actor == fighter.name and "reason" in event.facts:
                line.report(f"Part of the post will be skipped: {event.facts['reason']}.")
