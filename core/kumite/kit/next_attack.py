"""A modifier that `lasts: next attack` is used up by the next attack that it bears on, hit or miss.

For a defence, such as dodge, that is the next attack on its bearer. Otherwise it is the next that they make.
It holds for every hit and target of that attack.
"""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from kumite.engine.decorators import declare, hook
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.sheets.occasions import occasion_of

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.engine.events import AttackResult
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter


@declare.each
def attack_thrown(fight: Fight, fighter: Fighter, tags: Container[str]) -> None:
    """The fighter has made an attack with these tags, in a ruleset where it lands after its action."""


@status_fields
class NextAttack(Status):
    """On the field, it watches for the attack that uses up its parent."""

    name = "next attack"
    shown = False
    whose: str
    defends: bool
    only: tuple[str, ...] = ()
    ready: bool = False  # The attack that brought it is over.
    spent: bool = False

    @hook
    def before_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        self.ready = True

    @hook
    def attack_thrown(self, fight: Fight, fighter: Fighter, tags: Container[str]) -> None:
        self.spent |= not self.defends and fighter.name == self.whose and self._bears_on(tags)

    @hook
    def attack_resolved(self, fight: Fight, result: AttackResult) -> None:
        party = result.target if self.defends else result.attacker if result.action else None
        if self.ready and party and party.name == self.whose and self._bears_on(_tags(fight, result)):
            self.spent = True
        self.ready = True
        if not fight.action:
            self._end_if_spent(fight)

    @hook
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        self.ready = True  # A reaction's is for the attack that it answers.
        self._end_if_spent(fight)

    def _bears_on(self, tags: Container[str]) -> bool:
        return not self.only or any(tag in tags for tag in self.only)

    def _end_if_spent(self, fight: Fight) -> None:
        if self.spent and (modifier := fight.status(self.parent)):
            fight.expire(modifier, "it is used up")


def _tags(fight: Fight, result: AttackResult) -> Container[str]:
    technique = occasion_of(fight, result.attacker, result).technique
    return technique.tags if technique else ()
