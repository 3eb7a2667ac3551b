"""Buffs and debuffs. Those of one name don't stack, and a cap is applied after penalties."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from kumite import (
    Catalogue,
    Number,
    Percent,
    Refusal,
    Rulebook,
    Stage,
    Status,
    Use,
    choose,
    fold,
    hook,
    modifies,
    read_number,
    reads,
)
from kumite_ninpocho.data.vocabulary import Words
from kumite_ninpocho.engine.options import Landing, LandingEffect
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.tweaks import Tweak
from kumite_ninpocho.quantities import BURDENS, COUNTS, IN_POINTS

# Other names for numbers: the number meant, and the tag that it is then only for.
SPELLINGS = {
    **{f"{aim}{end}": ("accuracy", aim) for aim in ("melee", "ranged") for end in ("", "_accuracy")},
    **{f"{aim}_dodge": ("dodge", aim) for aim in ("melee", "ranged")},
    **dict.fromkeys(("ninjutsu", "ninjutsu_accuracy"), ("accuracy", "ninjutsu accuracy")),
    **dict.fromkeys(("dc", "gen_dc"), ("genjutsu_dc", "")),
    **dict.fromkeys(("save", "gen_save"), ("genjutsu_save", "")),
    "ninjutsu_dodge": ("dodge", "ninjutsu accuracy"),
    "evasion": ("dodge", ""),
    "dr": ("damage_reduction", ""),
    "ap": ("max_ap", ""),
}


@dataclass(kw_only=True, eq=False, repr=False)
class Buff(Status):
    """A timed change to one number."""

    name = "buff"
    tweak: Tweak
    illusory: bool = False

    def title(self) -> str:
        return self.tweak.label

    def detail(self) -> str:
        return self.tweak.describe()

    @modifies()
    def adjust(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if number.asked == self.tweak.number:
            self.tweak.apply(number, self.seen_by, __name__)

    @hook
    def modify_minion(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if self.illusory:
            self.adjust(fight, fighter, number)

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        for earlier in () if self.tweak.stacks else fighter.all(Buff):
            if earlier.tweak == self.tweak and earlier.source == self.source:
                fight.lift(earlier)
        fight.attach(fighter, self)
        template = "{actor} has {detail} ({label})."
        fight.tell(
            "status", template, fighter, seen_by=self.seen_by, detail=self.detail(), label=self.title()
        )


def _read_value(typed: object) -> str:
    text = fold(str(typed)).replace("×", "x")
    unit = "%" if text.endswith("%") else "x" if "x" in (text[:1], text[-1:]) else ""
    return f"{read_number(text.strip(unit))}{unit}"


class Adjust(LandingEffect):
    """`{modifier: dodge, value: -2}`. A value may be `10%` or `x1.5`, and `cap: 60%` moves the cap."""

    key = "modifier"
    modifier: Annotated[str, reads(lambda typed: fold(str(typed)).replace(" ", "_").replace("-", "_"))]
    value: Annotated[str, reads(_read_value)] = "0"
    only: Words = Field((), description="It is for techniques with any of these kinds, subtypes or names.")
    cap: Percent | None = None

    def check(self, rules: Rulebook) -> None:
        if self.modifier not in SPELLINGS:
            choose(self.modifier, rules.quantities, "number")
        if "value" not in self.model_fields_set and self.cap is None:
            raise Refusal("A modifier needs a 'value'.", "Add one like -2 or 10%.")
        if self.only and SPELLINGS.get(self.modifier, ("", ""))[1]:
            raise Refusal(f"'{self.modifier}' is already for one accuracy.", "Take 'only' out.")

    def check_plays(self, catalogue: Catalogue) -> None:
        tweak = self.tweak("")
        quantity = catalogue.rules.quantities[tweak.number]
        catalogue.check_tags("only", self.only, quantity.tags, quantity.title)
        if tweak.stage == "percent" and tweak.number in COUNTS:
            cause = f"A percent of {quantity.title} would do nothing, as it starts at 0."
            raise Refusal(cause, "Give a number of steps, such as 1.", ("value",))

    def tweak(self, label: str) -> Tweak:
        number, aim = SPELLINGS.get(self.modifier, (self.modifier, ""))
        only = (aim,) if aim else self.only
        if number == "damage_reduction" and only == ("genjutsu",):
            number = "genjutsu_reduction"
        percent = self.value.endswith("%") or (number in ("damage", "damage_taken") and self.cap is not None)
        stage: Stage = (
            "times"
            if self.value.endswith("x")
            else "percent"
            if percent and number not in IN_POINTS
            else "add"
        )
        return Tweak(number, read_number(self.value.rstrip("%x")), label, stage, only, self.cap, stacks=False)

    def hostile(self) -> bool:
        tweak = self.tweak("")
        less = tweak.value < (1 if tweak.stage == "times" else 0)
        return self.on == "target" and bool(tweak.value) and less != (tweak.number in BURDENS)

    def outcome(self) -> str:
        return self.tweak("").describe()

    def trait(self, label: str) -> Status:
        return Buff(tweak=self.tweak(label))

    def apply(self, use: Use) -> None:
        buff = Buff(tweak=self.tweak(use.name))
        if isinstance(use, Landing):
            buff.tweak = _strengthened(buff.tweak, use.potency)._replace(stacks=use.stacks)
            buff.illusory = use.illusory
        if buff.tweak.value or self.cap is not None:
            self.leave(use, buff)


def _strengthened(tweak: Tweak, potency: int) -> Tweak:
    if not (potency and tweak.value) or tweak.stage == "times":
        return tweak
    step = 5 if tweak.stage == "percent" or tweak.number in IN_POINTS else 1
    size = max(0, max(tweak.value, -tweak.value) + step * potency)
    return tweak._replace(value=size if tweak.value > 0 else -size)
