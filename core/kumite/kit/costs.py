"""Actions that cost something: pools, such as AP or chakra, and slots of a turn, such as a swift action."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache
from importlib.metadata import entry_points
from typing import ClassVar

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, S
from kumite.engine.numbers import Number
from kumite.kit.budget import Budget, unit_of
from kumite.lazy_fields import action_fields
from kumite.refusals import Refusal
from kumite.ruleset import Ruleset
from kumite.words import Amount, show_number, suggest


@action_fields
class CostedAction(Action):
    """An action that is checked and paid for by the ruleset. Give it `costs` and `act`.

    `costs` may name the pools and slots of several rulesets, and each takes its own. One that finds no
    cost in time there charges that of a plain action, so write `{"ap": 0}` for what is free.
    """

    costs: ClassVar[Mapping[str, Amount | float]] = {}
    judged_by_clock: ClassVar[bool] = False  # The ruleset asks `why_blocked` itself, before it is performed.

    def act(self, fight: Fight, fighter: Fighter) -> None:
        """Do it, now that it is paid for, and tell exactly one event of kind `action`."""
        raise NotImplementedError(f"{type(self).__name__} must define act(self, fight, fighter)")

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why a post that holds it is refused."""
        return None

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why it is skipped, at no cost, when its time comes. By default, that it has become illegal."""
        return self.why_illegal(fight, fighter)

    def foresee(self, fight: Fight, fighter: Fighter) -> None:
        """Take up whatever holds as soon as its post is in."""

    @classmethod
    @cache
    def costs_for(cls, ruleset: type[CostedRuleset]) -> Mapping[str, Amount]:
        """The part of `costs` that a ruleset charges. It refuses what no ruleset could charge."""
        costs: dict[str, Amount] = {}
        for key, cost in cls.costs.items():
            ours = key if ruleset.pool_aliases.get(key) in cls.costs else ruleset.pool_aliases.get(key, key)
            if type(cost) not in (int, float, Decimal) or not 0 <= cost < float("inf"):
                raise Refusal(f"{cls.__name__} costs {cost!r} in '{key}'.", "Give a number, 0 or more.")
            if ours in ruleset.slots and cost not in (0, 1):
                raise Refusal(f"{cls.__name__} costs {cost} of '{key}', and a turn has one.", "Give 1 or 0.")
            if ours in (*ruleset.pools, *ruleset.slots):
                costs[ours] = int(cost) if cost == int(cost) else Decimal(str(cost))
            elif key not in (known := [*ruleset.pools, *ruleset.slots, *_installed_costs()]):
                cause = f"{cls.__name__} costs '{key}', which is no pool or slot of an installed ruleset."
                raise Refusal(cause, suggest(str(key), dict.fromkeys(known)))
        return ruleset.with_plain_time(costs)

    def cost_in(self, fight: Fight, fighter: Fighter, pool: str) -> Amount | Number:
        """The rule's cost in one pool or slot. Override it for a cost that varies."""
        return self.costs_for(type(CostedRuleset.of(fight))).get(pool, 0)

    def price(self, fight: Fight, fighter: Fighter, pool: str) -> Amount:
        """Its cost in a pool, after any adjustment by the moderator."""
        return self.adjusted_cost(pool, self.cost_in(fight, fighter, pool))

    def why_unaffordable(self, fight: Fight, fighter: Fighter) -> str | None:
        """Which pool is too low to pay for it."""
        return CostedRuleset.of(fight).why_unaffordable(fight, fighter, self)

    def pay(self, fight: Fight, fighter: Fighter) -> None:
        """Take its price from each pool."""
        CostedRuleset.of(fight).pay(fight, fighter, self)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        self.pay(fight, fighter)
        self.act(fight, fighter)


class CostedRuleset(Ruleset[S]):
    """A ruleset whose actions cost pools or slots."""

    pools: ClassVar[Sequence[str]] = ()  # The gauges that actions are paid from.
    slots: ClassVar[Sequence[str]] = ()  # The parts of a turn, each of which one action may take.
    plain_costs: ClassVar[Mapping[str, Amount]] = {}  # The time that an action takes if it states none.
    pool_aliases: ClassVar[Mapping[str, str]] = {}  # Other rulesets' names for its pools.
    judged_in_play: ClassVar[Sequence[str]] = ()  # Pools that a post may overspend, as they may yet rise.
    too_dear: ClassVar[Mapping[str, tuple[str, str]]] = {}  # By pool, a refusal's own cause and mend.

    @staticmethod
    def of(fight: Fight) -> CostedRuleset:
        """The fight's ruleset, which must be one that has costs."""
        if CostedRuleset not in type(fight.ruleset).__mro__:  # `isinstance` is slow for an abstract class.
            raise Refusal(f"{fight.ruleset.name} has no costs to pay.", "Subclass Action, not CostedAction.")
        return fight.ruleset  # type: ignore[return-value]

    @classmethod
    def with_plain_time(cls, costs: Mapping[str, Amount]) -> Mapping[str, Amount]:
        """The costs, with the time of a plain action if they state none."""
        takes_time = not costs.keys().isdisjoint([*cls.plain_costs, *cls.slots])
        return costs if takes_time else {**cls.plain_costs, **costs}

    def check(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> None:
        self.summarise(fight, fighter, actions)

    def summarise(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> str:
        """Count the post into a `Budget`, which refuses it if it is illegal or too dear."""
        budget = Budget(fight, self)
        budget.add(fighter, actions)
        return ", ".join(budget.share(fighter, pool) for pool in self.pools)

    def foresee(self, fight: Fight[S], fighter: Fighter[S], actions: Sequence[Action]) -> None:
        for action in actions:
            actor = fight.fighters.get(action.actor)
            if isinstance(action, CostedAction) and actor and not actor.gone:
                action.foresee(fight, actor)

    def available(self, fight: Fight[S], payer: Fighter[S], pool: str) -> Amount:
        """What the payer will have in a pool when their post is played."""
        held = payer.pools[pool]
        return held.max if fight.rules.gauges[pool].refills else held.now

    def prices(self, fight: Fight[S], fighter: Fighter[S], post: Sequence[Action], pool: str) -> list[Amount]:
        """What each action would cost in a pool, where it stands in its post."""
        return [self.price(fight, fighter, action, pool) for action in post]

    def check_legal(self, fight: Fight[S], fighter: Fighter[S], action: Action) -> None:
        """Refuse an action that is illegal at any price."""
        if reason := self.why_illegal(fight, fighter, action):
            raise action.refuse(f"'{action.describe()}' is not allowed: {reason.rstrip('.')}.")

    def why_illegal(self, fight: Fight[S], fighter: Fighter[S], action: Action) -> str | None:
        """Why a post that holds any action is refused."""
        return action.why_illegal(fight, fighter) if isinstance(action, CostedAction) else None

    def payer(self, fight: Fight[S], fighter: Fighter[S], pool: str) -> Fighter[S]:
        """Whose pool the fighter spends."""
        return fighter

    def spend(self, fight: Fight[S], fighter: Fighter[S], pool: str, amount: Amount, label: str = "") -> None:
        """Take a cost from a pool. `label` names it in the record."""
        fight.change(self.payer(fight, fighter, pool), pool, -amount, label=label)

    def price(self, fight: Fight[S], fighter: Fighter[S], action: Action, pool: str) -> Amount:
        """What any action costs in a pool, after any adjustment by the moderator."""
        if isinstance(action, CostedAction):
            return action.price(fight, fighter, pool)
        return action.adjusted_cost(pool, self.plain_costs.get(pool, 0))

    def why_unaffordable(self, fight: Fight[S], fighter: Fighter[S], action: Action) -> str | None:
        """Which pool is too low to pay for any action."""
        for pool in self.pools:
            cost = self.price(fight, fighter, action, pool)
            if cost and cost > (left := self.payer(fight, fighter, pool).pools[pool].now):
                if not left and fight.rules.gauges[pool].refills:
                    return f"no {unit_of(fight, pool)} are left"
                return f"it needs {show_number(cost)} {unit_of(fight, pool)}, and {show_number(left)} is left"
        return None

    def pay(self, fight: Fight[S], fighter: Fighter[S], action: Action) -> None:
        """Take any action's price from each pool."""
        for pool in self.pools:
            if cost := self.price(fight, fighter, action, pool):
                self.spend(fight, fighter, pool, cost, action.cost_label())

    def perform(self, fight: Fight[S], action: Action) -> bool:
        """Perform any action and pay its pools, or skip it if it can't be paid for. Says if it happened."""
        if isinstance(action, CostedAction):
            return fight.perform(action)
        fighter = fight.fighters[action.actor]
        if reason := self.why_unaffordable(fight, fighter, action):
            fight.tell("skipped", "{actor} can't act: {reason}.", fighter, reason=reason)
            return False
        if happened := fight.perform(action):
            self.pay(fight, fighter, action)
        return happened

    def perform_out_of_turn(self, fight: Fight[S], action: Action) -> bool:
        """Perform an action now, at its usual cost, whoever's turn it is. Says if it happened."""
        return not fight.fighters[action.actor].out and self.perform(fight, action)


@cache
def _installed_costs() -> list[str]:
    rulesets = [point.load() for point in entry_points(group="kumite.rulesets")]
    return [key for each in rulesets if issubclass(each, CostedRuleset) for key in (*each.pools, *each.slots)]


@hook(phase="late")
def prevent_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    if isinstance(action, CostedAction) and not action.judged_by_clock:
        return action.why_blocked(fight, fighter) or action.why_unaffordable(fight, fighter)
    return None
