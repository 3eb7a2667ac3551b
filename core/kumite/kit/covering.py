"""Covering someone: the user takes a share of the damage that enemies deal to them.

The share is of what is left after the covered fighter's defences, and an attack's effects stay with them.
"""

from decimal import Decimal

from pydantic import Field

from kumite.engine.decorators import hook
from kumite.engine.events import Damage
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.numbers import Modifier, Number
from kumite.engine.secrets import Secret
from kumite.engine.statuses import Status
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import Percent
from kumite.words import Amount, show_number

_BEYOND_COVER = ("passive", "unreducible")  # The tags of damage that nobody can step in front of.


class _PassedOn(Damage):
    """Nobody covers it again, so two who cover each other don't pass it back and forth."""


@status_fields
class Covered(Status):
    """Its source takes a share of the bearer's damage, for as long as they stand."""

    name = "covered"
    label: str
    share: Amount  # In percent.

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        return f"{self.source} takes {show_number(self.share)}% of the damage"

    def is_like(self, other: Status) -> bool:
        return isinstance(other, Covered) and (other.label, other.source) == (self.label, self.source)

    def strength(self) -> Amount:
        return self.share

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fight.overlay(fighter, self)
        template = "{actor} is covered: {detail} ({label})."
        fight.tell("status", template, fighter, seen_by=self.seen_by, detail=self.detail(), label=self.label)

    @hook(phase="late")
    def takes_damage(self, fight: Fight, fighter: Fighter, damage: Damage) -> None:
        guard, by = fight.fighters[self.source or self.bearer], fight.fighters.get(damage.by or "")
        hostile = by and by.team != fighter.team and damage.pool in (None, fight.ruleset.gauges[0].name)
        beyond = isinstance(damage, _PassedOn) or any(tag in damage.number.tags for tag in _BEYOND_COVER)
        if guard.out or beyond or not hostile:
            return
        number, share = damage.number, Decimal(damage.number.total * self.share) / 100
        base = Modifier(
            share, f"{self.label}: {show_number(self.share)}% of it", "base", seen_by=self.seen_by
        )
        taken = Number(number.quantity, number.owner, [base], None, number.tags)
        if taken.total:
            number.add(-taken.total, self.label, "after", seen_by=self.seen_by)
            template, label = "{target} steps in and takes {amount} damage.", Secret(self.label, self.seen_by)
            fight.damage(guard, _PassedOn(taken, damage.by, damage.cause, None, template, label=label))


class CoverEffect(Effect):
    """`{cover: 50%, lasts: 1 round}` has the user take that share of the damage dealt to the target."""

    key = "cover"
    cover: Percent = Field(gt=0, le=100)

    def check_plays(self, catalogue: Catalogue) -> None:
        if self.on == "self":
            raise Refusal("Nobody can cover themselves.", "Take 'on' out, and use it on an ally.", ("on",))

    def outcome(self) -> str:
        return f"covering {show_number(self.cover)}% of the damage"

    def apply(self, use: Use) -> None:
        if use.target is not use.user:
            self.leave(use, Covered(label=use.name, share=self.cover))
        elif self.on == "target":
            template = "{actor} covers nobody with {name}: it must fall on someone else."
            use.fight.tell("note", template, use.user, seen_by=use.seen_by, name=use.name)
