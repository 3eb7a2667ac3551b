"""Buffs and debuffs: the kit's modifier, with Ninpocho's names for numbers, its percentages and potency.

Those of one name don't stack, and a cap is applied after penalties.
"""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import model_validator

from kumite import (
    Amount,
    Boost,
    Catalogue,
    ModifierEffect,
    ModifierTo,
    Number,
    Refusal,
    Use,
    hook,
    read_formula,
    status_fields,
)
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect
from kumite_ninpocho.engine.over_time import at_length
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.quantities import BURDENS, COUNTS, DEFENCES, IN_POINTS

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


@status_fields
class Buff(Boost):
    """A modifier. One that comes of a Genjutsu also holds for its bearer's minions."""

    name = "buff"
    parts_of_maximums: ClassVar[Mapping[str, str]] = {"hp_modifier": "max_hp", "cp_modifier": "max_cp"}
    illusory: bool = False

    @model_validator(mode="before")
    @classmethod
    def _read_first_format(cls, stored: dict[str, object]) -> dict[str, object]:
        """Store format 1 kept the modifier as one list."""
        if not isinstance(fields := stored.get("tweak"), list):
            return stored
        named = dict(zip(ModifierTo._fields, fields, strict=False))
        return stored | named | {"stacks": None if named["stacks"] else 1}

    def detail(self) -> str:
        return self.modifier.describe(self.number in IN_POINTS) + self.course()

    @hook
    def modify_minion(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if self.illusory:
            self.boost(fight, fighter, number)

    def put_on(self, fight: Fight, fighter: Fighter) -> None:
        """Each user's is borne separately, and a new use replaces that user's last."""
        self.stack_on(fight, fighter, [each for each in fighter.all(Buff) if each.source == self.source])


class BuffEffect(ModifierEffect, NinpochoEffect):
    """`{modifier: dodge, value: -2}`. A value may be `10%` or `x1.5`, and `cap: 60%` moves the cap."""

    key = "modifier"
    status = Buff
    aliases: ClassVar[Mapping[str, tuple[str, str]]] = SPELLINGS
    defences = DEFENCES

    def check_plays(self, catalogue: Catalogue) -> None:
        super().check_plays(catalogue)
        modifier = self.as_modifier("")
        if modifier.number == "critical_multiplier" and modifier.stage == "add":
            cause = "The critical multiplier is a factor, such as x2.5."
            raise Refusal(cause, "To add to it, modify 'critical_bonus'.", ("value",))
        if modifier.stage in ("percent", "times") and modifier.number in COUNTS:
            title = catalogue.rules.quantities[modifier.number].title
            cause = (
                f"A {'percent' if modifier.stage == 'percent' else 'multiple'} of {title} would do nothing"
            )
            raise Refusal(f"{cause}, as it starts at 0.", "Give a number of steps, such as 1.", ("value",))

    def as_modifier(self, label: str) -> ModifierTo:
        modifier = super().as_modifier(label)
        if modifier.number == "damage_reduction" and modifier.only == ("genjutsu",):
            modifier = modifier._replace(number="genjutsu_reduction")
        if modifier.stage == "percent" and modifier.number in IN_POINTS:
            return modifier._replace(stage="add")
        if modifier.stage == "add" and modifier.number in ("damage", "damage_taken") and self.cap is not None:
            return modifier._replace(stage="percent")
        return modifier

    def hostile(self) -> bool:
        return self.lands_on == "target" and self.harms(BURDENS)

    def trait(self, label: str) -> Boost:
        return self.boost(label)

    def apply(self, use: Use) -> None:
        if (figures := at_length(self.by_round, use)) != self.by_round and not self.lasts:
            unit = "%" * self.value[0].endswith("%")
            return self.but(value=tuple(f"{figure}{unit}" for figure in figures)).apply(use)
        buff = self.boost(use.name)
        if isinstance(use, EffectContext) and isinstance(buff, Buff):
            buff.illusory = use.illusory
            if use.stacks and "stacks" not in self.model_fields_set:
                buff.stacks = None
            if use.potency and buff.stage != "times":
                _strengthen(
                    buff, use.potency * (5 if buff.stage == "percent" or buff.number in IN_POINTS else 1)
                )
        if buff.value or buff.stage == "times" or self.cap is not None:
            self.leave(use, buff)
        return None


def _strengthen(buff: Boost, by: int) -> None:
    """Move it further from 0, or back as far as 0."""

    def moved(value: Amount) -> Amount:
        return max(0, value + by) if value > 0 else min(0, value - by) if value else 0

    if buff.formula:
        formula = read_formula(buff.formula)
        buff.formula = str(formula.plus(by * formula.sign))
    else:
        buff.value, buff.by_round = moved(buff.value), tuple(map(moved, buff.by_round))
