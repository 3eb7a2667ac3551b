"""A post is refused if its actions cost more than its fighters will have, and is echoed with what it uses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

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
    """What the fighters of one post would spend. A ruleset's subclass says what is different in its game."""

    too_dear: ClassVar[Mapping[str, tuple[str, str]]] = {}  # By pool, its own wording of `_TOO_DEAR`.

    def __init__(self, fight: Fight, ruleset: CostedRuleset) -> None:
        self.fight, self.ruleset = fight, ruleset
        self.spent: dict[tuple[str, str], Amount] = {}  # By payer and pool.

    def limit(self, payer: Fighter, pool: str) -> Amount:
        """What the payer will have in a pool when the post is played."""
        held = payer.pools[pool]
        return held.max if self.fight.rules.gauges[pool].refills else held.now

    def prices(self, fighter: Fighter, actions: Sequence[Action], pool: str) -> list[Amount]:
        """What each of the actions would cost in a pool."""
        return [self.ruleset.price(self.fight, fighter, action, pool) for action in actions]

    def subject(self, action: Action) -> str:
        """What to call an action whose stated cost is wrong."""
        return f"'{action.describe()}'"

    def check_legal(self, fighter: Fighter, action: Action) -> None:
        """Refuse an action that is illegal at any price."""
        if reason := self.ruleset.why_illegal(self.fight, fighter, action):
            raise action.refuse(f"'{action.describe()}' is not allowed: {reason.rstrip('.')}.")

    def compare_stated(self, action: Action, pool: str, price: Amount) -> None:
        """Report a cost that the poster stated, if it differs from the rule's."""
        if action.line:
            action.line.check_cost(self.subject(action), pool, price)

    def add(self, fighter: Fighter, actions: Sequence[Action]) -> None:
        """Count actions in, or refuse them if they are illegal or cost too much. Report a misstated cost."""
        for action in actions:
            self.check_legal(fighter, action)
        for pool in self.ruleset.pools:
            prices = self.prices(fighter, actions, pool)
            if total := sum(prices):
                self._charge(self.ruleset.payer(self.fight, fighter, pool), pool, total, actions[-1])
            for action, price in zip(actions, prices, strict=True):
                self.compare_stated(action, pool, price)

    def _charge(self, payer: Fighter, pool: str, cost: Amount, last: Action) -> None:
        before, limit = self.spent.get((payer.name, pool), 0), self.limit(payer, pool)
        if before + cost > limit and (refusal := self.overspent(payer, pool, cost, last)):
            raise refusal
        self.spent[payer.name, pool] = before + cost

    def overspent(self, payer: Fighter, pool: str, cost: Amount, last: Action) -> Refusal | None:
        """The refusal for a cost that passes the limit, or None if the game lets the post be made."""
        limit = self.limit(payer, pool) - self.spent.get((payer.name, pool), 0)
        figures = {"total": cost, "limit": limit, "excess": cost - limit}
        words = {key: show_number(figure) for key, figure in figures.items()}
        words |= {"name": payer.name, "unit": unit_of(self.fight, pool), "action": last.describe()}
        cause, mend = self.too_dear.get(pool, _TOO_DEAR)
        return last.refuse(cause.format_map(words), mend.format_map(words))

    def share(self, payer: Fighter, pool: str) -> str:
        """How much of a pool is used, as in `4.5 of 10 AP`."""
        spent, limit = self.spent.get((payer.name, pool), 0), self.limit(payer, pool)
        return f"{show_number(spent)} of {show_number(limit)} {unit_of(self.fight, pool)}"

    def summary(self, poster: Fighter) -> str:
        """What the post uses, to echo to its poster."""
        return ", ".join(self.share(poster, pool) for pool in self.ruleset.pools)

    def add_post(self, poster: Fighter, actions: Sequence[Action]) -> None:
        """Count a whole post in, or refuse it."""
        self.add(poster, actions)
