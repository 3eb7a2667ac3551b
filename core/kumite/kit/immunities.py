"""Immunity to a status, a named effect, a type of damage or the recovery of a pool.

An entry that bars recovery doesn't bar its own, so one entry can say that all other healing fails.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from kumite.engine.decorators import declare, hook
from kumite.engine.events import Damage
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, names_of
from kumite.kit.abilities import KeepingUp
from kumite.lazy_fields import status_fields
from kumite.refusals import under
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.conditions import read_condition
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import Words
from kumite.sheets.occasions import occasion_of
from kumite.words import choose, fold, listed

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

HEALING = "healing"  # Recovery of the pool that damage moves.


@declare.veto
def forbid_recovery(fight: Fight, fighter: Fighter, pool: str, cause: str) -> str | None:
    """A pool is about to recover, through the entry or rule named `cause`. Return a reason to stop it."""


def may_recover(fight: Fight, fighter: Fighter, pool: str, cause: str) -> bool:
    """Whether `forbid_recovery` lets the pool recover. If not, the record says why."""
    reason = fighter.hooked["forbid_recovery"] and forbid_recovery(fight, fighter, pool, cause)
    if reason:
        template, label = "{actor}: {pool} recovery is prevented ({reason}).", fight.rules.gauges[pool].label
        fight.tell("spared", template, fighter, pool=label, reason=reason)
    return not reason


def check_damage_types(catalogue: Catalogue, key: str, types: Sequence[str], more: Sequence[str]) -> None:
    """Refuse a type that no damage has, in a ruleset whose `damage_taken` lists its tags."""
    taken = catalogue.rules.quantities.get("damage_taken")
    if taken and taken.tags is not None:
        catalogue.check_tags(key, types, (*taken.tags, *more), "damage")


@status_fields
class Immunity(Status):
    """Some statuses, damage or recovery don't reach its bearer."""

    name = "immunity"
    label: str
    to: tuple[str, ...]
    condition: tuple[str, ...] = ()  # Its lines. It holds only while they do.

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        return f"immune to {listed(self.to)}{' if ' * bool(self.condition)}{'; '.join(self.condition)}"

    def is_like(self, other: Status) -> bool:
        return isinstance(other, Immunity) and (other.label, other.to) == (self.label, self.to)

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fight.overlay(fighter, self)
        template = "{actor} is {detail} ({label})."
        fight.tell("status", template, fighter, seen_by=self.seen_by, detail=self.detail(), label=self.label)

    def _holds(self, fight: Fight, fighter: Fighter, by: str | None = None, about: object = None) -> bool:
        if self.innate and fighter.out:  # An ability lapses with a knockout.
            return False
        if not self.condition:
            return True
        occasion = occasion_of(fight, fighter, about, self.label)
        occasion.attacker = fight.fighters.get(by or "")
        return read_condition(*self.condition).holds(occasion)

    def _reason(self) -> str:
        """Everyone may read it, so a secret entry is not named."""
        return self.label if self.seen_by is None else "immunity"

    @hook
    def forbid_status(self, fight: Fight, fighter: Fighter, status: Status) -> str | None:
        named = any(fold(name) in self.to for name in names_of(status))
        about = (fight.origin and fight.origin.landing) or fight.action
        return self._reason() if named and self._holds(fight, fighter, status.source, about) else None

    @hook
    def forbid_recovery(self, fight: Fight, fighter: Fighter, pool: str, cause: str) -> str | None:
        named = f"{pool} recovery" in self.to or (HEALING in self.to and pool == fight.ruleset.gauges[0].name)
        return self._reason() if named and cause != self.label and self._holds(fight, fighter) else None

    @hook
    def takes_damage(self, fight: Fight, fighter: Fighter, damage: Damage) -> None:
        number = damage.number
        types = (word.removesuffix(" damage") for word in self.to if word.endswith(" damage"))
        if any(each in number.tags for each in types) and self._holds(
            fight, fighter, damage.by, number.about
        ):
            number.add(-number.total, f"{self.label}: immune", "after", seen_by=self.seen_by)


class ImmuneEffect(Effect):
    """`{immune: stunned}` keeps off a status or named effect, `fire damage`, `healing` or `POOL recovery`."""

    key = "immune"
    more_types: ClassVar[tuple[str, ...]] = ()  # Types of damage that no technique has.
    immune: Words = Field(min_length=1)

    def check_plays(self, catalogue: Catalogue) -> None:
        rules = catalogue.rules
        statuses = [name for name, kind in rules.statuses.items() if kind.inflictable]
        pools = [f"{name} recovery" for name, gauge in rules.gauges.items() if not gauge.refills]
        known = [*statuses, *sorted(catalogue.words("defines")), HEALING, *pools, "TYPE damage"]
        for word in self.immune:
            if word.endswith(" damage"):
                check_damage_types(catalogue, "immune", [word.removesuffix(" damage")], self.more_types)
            else:
                with under("immune"):
                    choose(word, known, "immunity to")

    def outcome(self) -> str:
        return f"immunity to {listed(self.immune)}"

    def can_hold_at_times(self, rules: "Rulebook") -> bool:
        return True

    def immunity(self, label: str, always_on: bool) -> Immunity:
        """One that is always on asks its `if` each time. Any other was asked as it landed."""
        condition = self.condition.lines if self.condition and always_on else ()
        return Immunity(label=label, to=self.immune, condition=condition)

    def apply(self, use: Use) -> None:
        self.leave(use, self.immunity(use.name, isinstance(use, KeepingUp)))
