"""A post is refused if its actions cost more than its fighters will have, and is echoed with what it uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.refusals import Refusal
from kumite.words import Amount, show_number

if TYPE_CHECKING:
    from kumite.kit.costs import CostedRuleset

_TOO_DEAR = "{name}'s post costs {total} {unit}, with {limit} left.", "Take out {excess} {unit}."


def unit_of(fight: Fight, pool: str) -> str:
    """A pool's label as it reads in a sentence: `AP`, but `chakra`."""
    label = fight.rules.gauges[pool].label
    return label if label.isupper() else label.lower()


class Budget:
    """What the fighters of one post would spend. The ruleset says what each action costs, and who pays."""

    def __init__(self, fight: Fight, ruleset: CostedRuleset) -> None:
        self.fight, self.ruleset = fight, ruleset
        self.fighters: dict[str, Fighter] = {}  # Those whose actions are counted in.
        self.spent: dict[tuple[str, str], Amount] = {}  # By payer and pool.

    def add(self, fighter: Fighter, actions: Sequence[Action]) -> None:
        """Count actions in, or refuse them if they are illegal or cost too much. Report a misstated cost."""
        for action in actions:
            self.ruleset.check_legal(self.fight, fighter, action)
        self.count(fighter, actions, self.ruleset.pools)

    def count(self, fighter: Fighter, actions: Sequence[Action], pools: Sequence[str]) -> None:
        """Like `add`, for actions that are known to be legal, and for these pools alone."""
        fight, ruleset = self.fight, self.ruleset
        self.fighters[fighter.name] = fighter
        for pool in pools:
            prices = ruleset.prices(fight, fighter, actions, pool)
            if total := sum(prices):
                self.charge(ruleset.payer(fight, fighter, pool), pool, total, actions[-1])
            for action, price in zip(actions, prices, strict=True):
                if action.line and not action.line.trial:
                    action.line.check_cost(action.describe(), pool, price)

    def charge(self, payer: Fighter, pool: str, cost: Amount, last: Action) -> None:
        """Count a cost in, or refuse the action that takes it past what the payer will have."""
        before = self.spent.get((payer.name, pool), 0)
        limit = self.ruleset.available(self.fight, payer, pool) - before
        if cost > limit and pool not in self.ruleset.judged_in_play:
            if last.line and last.line.trial:  # Nobody will read the figures.
                raise Refusal("It costs too much.")
            figures = {"total": cost, "limit": limit, "excess": cost - limit}
            words = {key: show_number(figure) for key, figure in figures.items()}
            words |= {"name": payer.name, "unit": unit_of(self.fight, pool), "action": last.describe()}
            cause, mend = self.ruleset.too_dear.get(pool, _TOO_DEAR)
            raise last.refuse(cause.format_map(words), mend.format_map(words))
        self.spent[payer.name, pool] = before + cost

    def share(self, payer: Fighter, pool: str) -> str:
        """How much of a pool is used, as in `4.5 of 10 AP`."""
        spent, limit = self.spent.get((payer.name, pool), 0), self.ruleset.available(self.fight, payer, pool)
        return f"{show_number(spent)} of {show_number(limit)} {unit_of(self.fight, pool)}"
