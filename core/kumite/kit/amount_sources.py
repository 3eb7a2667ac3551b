"""What an amount may be taken from in any ruleset: pools, costs, damage, healing and stacks."""

from __future__ import annotations

import operator
import re
from typing import TYPE_CHECKING

from kumite.kit.named_effects import stacks_of
from kumite.sheets.condition_tests import AmountTest
from kumite.sheets.formulas import AmountSource
from kumite.words import Amount, choose, fold

if TYPE_CHECKING:
    from kumite.engine.fighters import Fighter
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.occasions import Occasion


class FighterSource(AmountSource):
    """Something about the user, or else the target or attacker that its group `whose` names."""

    WHOSE = r"(?P<whose>my|user|target|attacker)(?:'s)?"

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        self.whose = fold(words["whose"] or "my")
        self.needs = "attacker" if self.whose == "attacker" else ""

    def fighter(self, occasion: Occasion) -> Fighter | None:
        return {"target": occasion.target, "attacker": occasion.attacker}.get(self.whose, occasion.me)


class Outcome(AmountSource):
    """What the attack or the healing came to."""

    pattern = "(?P<damage>damage (?:dealt|taken))|(?P<healed>(?:hp|amount) healed)|(?P<hits>hits?)"
    examples = ("damage dealt", "damage taken", "hp healed", "hit")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        self.needs = str(words.lastgroup)

    def amount(self, occasion: Occasion) -> Amount:
        return {"damage": occasion.damage, "healed": occasion.healed, "hits": occasion.hits}[self.needs]


class Cost(AmountSource):
    """The listed cost of the technique that is answered, or of the one that is used."""

    pattern = r"(?P<which>incoming|technique)(?:'s)? (?P<pool>\w+)(?: cost)?"
    examples = ("incoming {pool}", "technique {pool}")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        self.needs = fold(words["which"])
        self.pool = choose(words["pool"], list(rules.gauges)[1:], "cost in")

    def amount(self, occasion: Occasion) -> Amount:
        used = occasion.incoming if self.needs == "incoming" else occasion.technique
        return used.costs.get(self.pool, 0) if used else 0


class Stacks(FighterSource):
    pattern = rf"(?:{FighterSource.WHOSE} )?stacks? of (?P<name>.+)"
    examples = ("stack of NAME", "target stack of NAME")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        super().__init__(words, rules)
        self.name = fold(words["name"])

    def check(self, catalogue: Catalogue) -> None:
        AmountTest("me", f"stacks of {self.name}", operator.ge, 1).check(catalogue)

    def amount(self, occasion: Occasion) -> Amount:
        if not (fighter := self.fighter(occasion)):
            return 0
        borne = (each for each in occasion.fight.apparent(fighter) if each.shown)
        levels = (each.level for each in borne if occasion.is_named(each, self.name))
        return stacks_of(fighter, self.name, occasion) or max(levels, default=0)


class PoolSource(FighterSource):
    pattern = rf"{FighterSource.WHOSE} (?:(?P<part>max|missing|current)(?:imum)? )?(?P<pool>\w+)"
    examples = ("my {pool}", "my max {pool}", "my missing {pool}", "target max {pool}")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        super().__init__(words, rules)
        self.part, self.pool = fold(words["part"] or "current"), choose(words["pool"], rules.gauges, "pool")

    def amount(self, occasion: Occasion) -> Amount:
        # A fighter has no pools while their maximums are first worked out.
        if not (fighter := self.fighter(occasion)) or not (pool := fighter.pools.get(self.pool)):
            return 0
        if self.part != "max" and not occasion.sees_pools(fighter):
            return 0
        return {"max": pool.max, "missing": pool.max - pool.now, "current": pool.now}[self.part]

    def whole(self, occasion: Occasion) -> Amount:
        fighter = self.fighter(occasion)
        return pool.max if fighter and (pool := fighter.pools.get(self.pool)) else 0
