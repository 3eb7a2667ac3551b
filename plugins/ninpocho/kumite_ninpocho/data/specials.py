"""Special actions as they are written: what each changes in its technique."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, ValidationInfo, model_validator

from kumite import (
    Amount,
    Condition,
    Model,
    Percent,
    Refusal,
    Relative,
    Seldom,
    TypedCondition,
    TypedUses,
    Whole,
    Word,
    choose,
    fold,
    is_stored,
    read_by,
    read_number,
    reads,
    refusing,
    under,
)
from kumite_ninpocho.data.figures import (
    PERCENT_PARTS,
    RELATIVE_PARTS,
    BindFigures,
    Figures,
    Qualities,
    read_targets,
    route_shorthand,
    stated_in,
)
from kumite_ninpocho.data.vocabulary import DamageType, Rank, RankName, Several

# What a technique gives up when its damage becomes a barrier.
_ATTACK = (
    *("damage", "damage_percent", "cp_damage", "damage_type", "hits", "hits_a_target", "accuracy", "aim"),
    *("alignment", "bind", "past_barriers", "offensive", "effects", "damage_relative", "cp_damage_relative"),
)
_OF_THE_WHOLE = {"name", "description", "times", "uses", "cases"}
_SOURCES = ("damage", "heal", "cp", "maintain")  # The figures that another may be a percent of.


class FigureChange(NamedTuple):
    """How a special action changes one figure: `600`, `+1`, `80%`, `+15%` or `115% of damage`."""

    how: Literal["replace", "add", "scale", "add percent"]
    value: Amount
    of: str = ""  # The figure that a replacing percent is of.

    def __str__(self) -> str:
        sign = "+" if self.how.startswith("add") else "-"
        number = format(Decimal(self.value), f"{sign}f")
        if self.of:
            return f"{number}% of {self.of}"
        if self.how == "replace":
            return f"={number}" if self.value < 0 else number
        return number if self.how == "add" else f"{number}%"


@refusing()
def _read_change(typed: object, _: ValidationInfo) -> FigureChange:
    text = fold(str(typed))
    if relative := re.fullmatch(r"([\d.,]+) ?% of (?:its |the )?(?:own )?(.+)", text):
        source = {"upkeep": "maintain", "healing": "heal"}.get(relative[2], relative[2])
        return FigureChange("replace", read_number(relative[1]), choose(source, _SOURCES, "figure"))
    if text.startswith("="):
        return FigureChange("replace", read_number(text[1:]))
    signed, value = text.startswith(("+", "-")), read_number(text.removesuffix("%"))
    if text.endswith("%"):
        return FigureChange("add percent" if signed else "scale", value)
    return FigureChange("add" if signed else "replace", value)


def _write_change(change: FigureChange) -> int | str:
    return int(text) if (text := str(change)).isdigit() else text


Changed = Annotated[FigureChange, read_by(_read_change, _write_change, float | str)]


class BarrierChange(Model):
    hp: Changed | None = Field(None, description="With `115% of damage`, it takes the attack's place.")
    resists: DamageType | None = None
    blocks_genjutsu: bool = False
    single: bool = False


def _read_key(typed: object) -> str:
    return choose(Figures.spellings.get(str(typed), str(typed)), Figures.model_fields, "key")


def _refuse_additions(typed: object, keys: tuple[str, ...]) -> None:
    for key in keys:
        if isinstance(typed, Mapping) and str(typed.get(key)).startswith("+"):
            raise ValueError(f"A special action can replace '{key}', but not add to it. Write its new value")


def asks_only_technique(condition: Condition) -> bool:
    return all(test.who == "technique" for test in condition.tests)


class Special(Qualities):
    """A percent is of the technique's own figure, a signed number adds to it, and a plain one replaces it."""

    name: Word | None = Field(None, description="For one in a list. With none, it is numbered.")
    description: str = ""
    times: Whole = Field(1, ge=1, le=10, description="How many times one use may take it.")
    without: Several[Annotated[str, reads(_read_key)]] = Field((), description="Keys that it drops first.")
    cp: Changed | None = None
    master_cp: Changed | None = Field(None, description="In place of `cp`, at the master rank.")
    cp_percent: Percent | None = Field(None, ge=0)
    ap: Changed | None = None
    timing: Changed | None = None
    rank: Whole = Field(0, ge=-5, le=5, description="How many ranks higher it counts as, such as +1.")
    accuracy: Changed | None = Field(None, description="`-3` is three less, and `=-3` replaces it.")
    damage: Changed | None = None
    damage_percent: Percent | None = Field(None, ge=0)
    cp_damage: Changed | None = None
    heal: Changed | None = None
    heal_percent: Percent | None = Field(None, ge=0)
    cp_relative: Relative | None = None
    damage_relative: Relative | None = None
    cp_damage_relative: Relative | None = None
    heal_relative: Relative | None = None
    hits: Changed | None = None
    hits_a_target: Changed | None = None
    targets: Annotated[Changed, reads(read_targets)] | None = None
    barrier: Seldom[BarrierChange] | None = None
    bind: Seldom[BindFigures] | None = None
    maintain: Changed | None = None
    uses: TypedUses | None = Field(None, description="How often it may be taken, such as `1 per round`.")
    condition: TypedCondition | None = Field(None, alias="if", description="It may be taken only then.")
    cases: "tuple[Special, ...]" = Field(
        (), description="More changes, each for a technique that its `if` fits."
    )
    master: "Special | None" = Field(None, description="What is different at the technique's master rank.")
    by_rank: "Mapping[Rank, Special]" = Field(
        {}, description="What is different for a technique of each rank."
    )

    @model_validator(mode="before")
    @classmethod
    def _route_shorthand(cls, typed: object) -> object:
        if isinstance(typed, Mapping):
            _refuse_additions(typed, (*PERCENT_PARTS.values(), "seals"))
            _refuse_additions(typed.get("bind"), ("escape", "ap"))
        return route_shorthand(typed, {})

    @model_validator(mode="after")
    def _hang_together(self) -> Self:
        if self.uses and (self.uses.each_target or self.uses.per == "turn"):
            raise ValueError(
                "A special action's uses are per round, 10 seconds or battle. Write one of those"
            )
        for part in filter(None, (self.master, *self.by_rank.values(), *self.cases)):
            barred = _OF_THE_WHOLE if part in self.cases else {*_OF_THE_WHOLE, "condition", "by_rank"}
            if stray := part.model_fields_set & barred:
                key = min(stray).replace("condition", "if")
                raise ValueError(f"'{key}' is for the whole special action. Move it out")
            if part.condition and not asks_only_technique(part.condition):
                raise ValueError("A case asks only about the technique. Write one like 'technique is fire'")
        return self

    def at(self, grade: RankName, mastered: bool) -> "Special":
        """Its figures for a technique of this rank, and at its master rank or not."""
        special = self.but(**stated_in(self.by_rank[grade])) if grade in self.by_rank else self
        if mastered and special.master_cp:
            special = special.but(cp=special.master_cp)
        return special.but(**stated_in(special.master)) if mastered and special.master else special

    def dropped(self) -> tuple[str, ...]:
        shields = self.barrier and self.barrier.hp and self.barrier.hp.of == "damage"
        parts = (PERCENT_PARTS[key] for key in self.without if key in PERCENT_PARTS)
        relative = (f"{key}_relative" for key in self.without if key in RELATIVE_PARTS)
        return (*self.without, *parts, *relative, *(_ATTACK if shields else ()))


class FormerSpecial(Figures):
    """One in a fight begun by Kumite 0.1, where each of its fields took the place of the technique's."""

    description: str = ""


@refusing()
def _read_specials(typed: object, info: ValidationInfo) -> dict[str, Special | FormerSpecial]:
    """Kumite 0.1 stored them as a mapping, and they are now stored as a list."""
    if not isinstance(typed, Mapping | list | tuple):
        mend = "Write them like {split: {cp: +20%, targets: 2}}."
        raise Refusal("Expected special actions by name, or a list of them.", mend)
    if isinstance(typed, Mapping) and is_stored(info):
        return {name: FormerSpecial.read(fields, info.context) for name, fields in typed.items()}
    specials: dict[str, Special | FormerSpecial] = {}
    for number, (key, fields) in enumerate(
        typed.items() if isinstance(typed, Mapping) else enumerate(typed), 1
    ):
        with under(key):
            special = Special.read(fields, info.context)
            name = Special.read({"name": key}).name if isinstance(typed, Mapping) else special.name
            if special.name not in (None, name):
                raise Refusal("This special action has two names.", "Take 'name' out.")
            if (name := name or str(number)) in specials:
                raise Refusal(f"Two special actions are named '{name}'.", "Rename one.")
            specials[name] = special.but(name=name)
    return specials


def _write_specials(specials: Mapping[str, Special | FormerSpecial]) -> object:
    written = {name: each.written() for name, each in specials.items()}
    former = any(isinstance(each, FormerSpecial) for each in specials.values())
    return written if former else list(written.values())


Specials = Annotated[
    Mapping[str, Special | FormerSpecial],
    read_by(_read_specials, _write_specials, dict[str, Special | None] | list[Special]),
]
