"""A bonus that grows against each technique, or each type of damage, that its bearer has met."""

from collections.abc import Iterable
from dataclasses import field
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from kumite.engine.decorators import modifies
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.numbers import Number, Stage
from kumite.engine.statuses import Status
from kumite.kit.modifiers import ModifierEffect, ModifierTo
from kumite.lazy_fields import status_fields
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import Whole, one_of
from kumite.sheets.occasions import Deployed, occasion_of
from kumite.sheets.triggers import PHRASES, read_triggers
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

To = Literal["technique", "type"]


def _marks(incoming: Deployed | None, to: To) -> list[str]:
    """What an attack is remembered by. Its types are its element and its types of damage."""
    if not incoming or to == "technique":
        return [incoming.name] if incoming else []
    typed = (getattr(incoming.entry, key, None) for key in ("subtype", "element", "damage_type"))
    words = {word for each in typed for word in ([each] if isinstance(each, str) else each or ())}
    usual: Iterable[str] = getattr(incoming.entry, "types", ("physical",))
    return sorted(words or usual)


@status_fields
class Adapted(Status):
    """Against an attack of several types, the one met most often counts."""

    name = "adapted"
    label: str
    number: str
    value: Amount
    stage: Stage
    to: To
    met: dict[str, int] = field(default_factory=dict)

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        # What was met is not named: a hidden attack's name and type are its user's secret.
        return f"up to {self._times(max(self.met.values())).describe()} against a {self.to} met before"

    def _times(self, count: int) -> ModifierTo:
        return ModifierTo(self.number, self.value * count, self.label, self.stage)

    @modifies(among=lambda status, *_: (status.number,))
    def adapt(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if number.asked == self.number:
            marks = _marks(occasion_of(fight, fighter, number.about).incoming, self.to)
            count = max((self.met.get(mark, 0) for mark in marks), default=0)
            self._times(count).apply(number, self.seen_by, __name__)

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fight.attach(fighter, self)
        template = "{actor} has {detail} ({label})."
        fight.tell("status", template, fighter, seen_by=self.seen_by, detail=self.detail(), label=self.label)


@lru_cache(maxsize=256)
def _read_modifier(rules: "Rulebook", number: str, value: str) -> ModifierEffect:
    effect = rules.effects["modifier"].read({"modifier": number, "value": value})
    assert isinstance(effect, ModifierEffect)
    return effect


class AdaptEffect(Effect):
    """`{when: I am hit, adapt: dodge, value: 1, to: technique, stacks: 3}`. It may also be `to: type`."""

    key = "adapt"
    honours = ("chance", "lasts")
    adapt: str
    value: str
    to: Annotated[To, one_of("technique", "type")] = "technique"
    stacks: Whole = Field(1, ge=1, description="How often it may add up against one technique or type.")

    def _modifier(self, rules: "Rulebook") -> ModifierEffect:
        return _read_modifier(rules, self.adapt, self.value)

    def check(self, rules: "Rulebook") -> None:
        self._modifier(rules).check(rules)

    def check_plays(self, catalogue: Catalogue) -> None:
        if {PHRASES.get(each.phrase) for each in read_triggers(self.when)} != {"attacker"}:
            raise Refusal("Only an attack can be adapted to.", "Give it one like 'when: I am hit'.")
        modifier = self._modifier(catalogue.rules).as_modifier("")
        if modifier.stage == "times" or modifier.only or not modifier.value:
            raise Refusal(
                "This can't add up against an attack.", "Give a plain number, and one like 1 or 3%."
            )

    def apply(self, use: Use) -> None:
        if not (marks := _marks(use.occasion().incoming, self.to)):
            return
        step = self._modifier(use.fight.rules).as_modifier(use.name)
        adapted = Adapted(label=use.name, number=step.number, value=step.value, stage=step.stage, to=self.to)
        for earlier in self.bearer(use).all(Adapted):
            if (earlier.label, earlier.number, earlier.to) == (use.name, step.number, self.to):
                adapted.met = earlier.met
                use.fight.lift(earlier)
        adapted.met |= {mark: min(self.stacks, adapted.met.get(mark, 0) + 1) for mark in marks}
        self.leave(use, adapted)
