"""A bonus or penalty to any number, from a `modifier` effect or the moderator's `modifier` call."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from kumite.engine.actions import Action
from kumite.engine.decorators import modifies
from kumite.engine.numbers import Number, Stage
from kumite.engine.statuses import Status
from kumite.posts.lines import Line
from kumite.posts.verbs import call
from kumite.sheets.effects import Effect, Use
from kumite.sheets.models import Lasts, Word, reads
from kumite.words import Amount, choose, fold_key, read_number, show_number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter
    from kumite.rules.rulebook import Rulebook
    from kumite.sheets.sheets import Catalogue


@dataclass(kw_only=True, eq=False)
class Boost(Status):
    """Two with the same label don't stack."""

    name = "modifier"
    label: str
    number: str
    value: Amount
    stage: Stage = "add"
    only: str | None = None

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        amount = f"{'' if self.value < 0 else '+'}{show_number(self.value)}"
        only = f" {self.only}" if self.only else ""
        return f"{amount}{'' if self.stage == 'add' else '%'}{only} {self.number.replace('_', ' ')}"

    @modifies()
    def boost(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if number.asked == self.number and (self.only is None or self.only in number.tags):
            group = self.label if self.source else None
            number.add(self.value, self.label, self.stage, group=group, seen_by=self.seen_by)

    def is_like(self, other: Status) -> bool:
        """A technique's modifier doesn't stack with itself. The moderator's do."""
        if not (isinstance(other, Boost) and self.source and other.source):
            return False
        same = (self.label, self.number, self.only, self.value)
        return (other.label, other.number, other.only, other.value) == same

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fight.overlay(fighter, self)
        template = "{actor} has {detail} ({label})."
        fight.tell("status", template, fighter, seen_by=self.seen_by, detail=self.detail(), label=self.label)

    def ends(self, fight: Fight, why: str) -> None:
        if why:
            what = "{detail} {status}" if self.label == self.name else "{detail} from {status}"
            template, bearer = f"{{actor}}: {what} ends ({{why}}).", fight.fighters.get(self.bearer)
            fight.tell(
                "status",
                template,
                bearer,
                seen_by=self.seen_by,
                detail=self.detail(),
                status=self.label,
                why=why,
            )


def _read_value(typed: object) -> str:
    text = str(typed).strip()
    return f"{read_number(text.removesuffix('%'))}{'%' * text.endswith('%')}"


def _boost(label: str, number: str, value: str, only: str | None = None) -> Boost:
    stage: Stage = "percent" if value.endswith("%") else "add"
    return Boost(
        label=label, number=number, value=read_number(value.removesuffix("%")), stage=stage, only=only
    )


class ModifierEffect(Effect):
    """`{modifier: NUMBER, value: -2, lasts: 2 rounds}` changes a number by an amount or a percentage."""

    key = "modifier"
    modifier: Annotated[str, reads(lambda typed: fold_key(str(typed)))]
    value: Annotated[str, reads(_read_value)]
    only: Word | None = Field(None, description="It applies only to techniques with this kind or subtype.")

    def check(self, rules: Rulebook) -> None:
        choose(self.modifier, rules.quantities, "number")

    def check_plays(self, catalogue: Catalogue) -> None:
        quantity = catalogue.rules.quantities[self.modifier]
        catalogue.check_tags("only", [self.only] if self.only else [], quantity.tags, quantity.title)

    def apply(self, use: Use) -> None:
        self.leave(use, _boost(use.name, self.modifier, self.value, self.only))


@dataclass(eq=False, repr=False)
class ModifierCall(Action):
    number: str = ""
    value: str = ""
    lasts: Lasts | None = None

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        boost = _boost("modifier", self.number, self.value)
        boost.until = fight.ruleset.until(fight, fighter, self.lasts) if self.lasts else None
        boost.inflict(fight, fighter)


@call("modifier {name_and_number} {#value} [for|lasts {duration}]")
def read_modifier(line: Line, name_and_number: str, value: str, duration: str = "") -> Action:
    """Add a bonus or penalty. `lift NAME modifier` ends it."""
    name, number = line.fighter_then(name_and_number)
    number = choose(number, line.fight.rules.quantities, "number")
    return ModifierCall(name, (), number, _read_value(value), line.duration(duration))
