"""A technique's figures: all that its master rank or a special action may change."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from kumite import (
    AnyEffect,
    Duration,
    Exact,
    Formula,
    Model,
    Percent,
    Refusal,
    Relative,
    Reminders,
    Seldom,
    TypedCondition,
    Whole,
    Word,
    fold,
    is_formula,
    limits,
    one_of,
    quote,
    read_formula,
    reads,
    refusing,
    under,
)
from kumite_ninpocho.data.vocabulary import (
    BASE_ELEMENTS,
    OTHER_ELEMENTS,
    Aim,
    Alignment,
    DamageType,
    Several,
    Words,
    find_aim,
)
from kumite_ninpocho.engine.options import Span

# A figure that is a flat amount plus a percent of a maximum, and the key of that percent.
PERCENT_PARTS = {"cp": "cp_percent", "damage": "damage_percent", "heal": "heal_percent"}
# The source that each of those percents is of, and the key that holds any other part of a formula.
_PERCENT_OF = {"cp": "my max cp", "damage": "target max hp", "heal": "target max hp"}
RELATIVE_PARTS = {key: f"{key}_relative" for key in ("cp", "damage", "cp_damage", "heal")}
_RELATIVE = "The part that depends on the fight. Write it under `{}`, as in `50% of my missing hp + 200`."


Element = Annotated[str, one_of(*BASE_ELEMENTS, *OTHER_ELEMENTS)]


class BarrierFigures(Model):
    hp: Exact = Field(0, ge=0, description="What it takes to break. A `single` one needs none.")
    hp_relative: Relative | None = Field(None, description=_RELATIVE.format("hp"))
    resists: DamageType | None = Field(
        None, description="It takes 25% less of this; by default its own type."
    )
    weak_to: dict[Element, Annotated[Percent, Field(gt=0)]] = Field(
        {}, description="How much more it takes from an element, such as `{fire: 50%}`."
    )
    blocks_genjutsu: bool = False
    single: bool = Field(False, description="It ends after one technique. With no `hp`, it stops it all.")

    @model_validator(mode="before")
    @classmethod
    def _route_formulas(cls, typed: object) -> object:
        return _split_formulas(typed, ("hp",))

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if not (self.hp or self.hp_relative or self.single):
            raise ValueError("A barrier needs 'hp' above 0, or 'single: true'. Add one")
        return self


class BindFigures(Model):
    escape: Percent | None = Field(
        None, ge=0, description="The chance of the first try. With none, no escape."
    )
    ap: Exact = Field(1, ge=Decimal("0.1"), description="The cost of each try.")
    breaks: Annotated[Literal["on damage", "when targeted"], one_of("on damage", "when targeted")] | None = (
        None
    )
    dodge: Exact | None = Field(None, description="The victim may still dodge, with this modifier.")
    allows: Several[Annotated[Literal["movement", "seals"], one_of("movement", "seals")]] = ()


def read_targets(typed: object) -> object:
    return 0 if fold(str(typed)) in ("area", "aoe") else typed


class Qualities(Model):
    """What a technique says in words, which its master rank and special actions write in the same way."""

    spellings: ClassVar[Mapping[str, str]] = {"element": "subtype", "sense": "subtype", "upkeep": "maintain"}

    surcharge: Percent = Field(0, description="A percent added to the CP cost.")
    subtype: Word | None = Field(None, description="Its element, weapon type or sense.")
    aim: Aim | None = Field(None, description="The accuracy that it rolls, if not its kind's.")
    damage_type: Several[DamageType] = Field((), description="By default, its kind's.")
    heals_illusions: bool = Field(False, description="Its healing gives back illusionary damage too.")
    alignment: Alignment | None = None
    dodge: bool = Field(False, description="An activated auto-dodge.")
    dodges_genjutsu: bool = False
    past_barriers: Annotated[Literal["bypass", "destroy"], one_of("bypass", "destroy")] | None = None
    reflexive: bool = Field(False, description="It takes no time, and is used only in a conditional.")
    anytime: bool = Field(False, description="Though reflexive, it may be an ordinary action too.")
    free: bool = Field(False, description="It takes no AP or time.")
    offensive: bool | None = Field(
        None, description="Whether it is an attack; by default, as its effects say."
    )
    seals: Whole | None = Field(None, ge=0, le=2, description="How many hands its seals take.")
    lasts: Duration | None = Field(None, description="How long what it leaves behind lasts.")
    stacks: bool = Field(
        False, description="Its modifiers, drains and extra damage add to those of its earlier uses."
    )
    once_per: Annotated[Span, one_of("round", "10 seconds", "battle", **{"10s": "10 seconds"})] | None = None
    combo: Words = Field((), description="Other kinds or subtypes that may follow it in a combo.")
    boosts: tuple[AnyEffect, ...] = Field((), description="Modifiers to this use's own numbers.")
    effects: tuple[AnyEffect, ...] = ()
    reminders: Reminders = Field((), description="Rules that Kumite doesn't play, for the moderator.")


class Figures(Qualities):
    """What a master rank may override."""

    condition: TypedCondition | None = Field(None, alias="if", description="It may be used only then.")
    cp: Exact = Field(0, ge=0, description="Its cost. `3%` is of the maximum, and `+20%` is a surcharge.")
    cp_percent: Percent = Field(0, ge=0, description="A cost in percent of maximum CP.")
    ap: Exact | None = Field(None, ge=0, description="By default, what its rank costs.")
    timing: Exact | None = Field(None, ge=0, description="How long it takes, in AP, if not its cost.")
    accuracy: Exact = Field(0, description="A bonus to its accuracy or DC.")
    damage: Exact = Field(0, ge=0, description="For each hit. `5%` is of the target's maximum HP.")
    damage_percent: Percent = Field(0, ge=0, description="Of the target's maximum HP, on top of `damage`.")
    cp_damage: Exact = Field(0, ge=0)
    heal: Exact = Field(0, ge=0, description="HP given back. `10%` is of the patient's maximum.")
    heal_percent: Percent = Field(0, ge=0, description="Of the patient's maximum HP, on top of `heal`.")
    cp_relative: Relative | None = Field(None, description=_RELATIVE.format("cp"))
    damage_relative: Relative | None = Field(None, description=_RELATIVE.format("damage"))
    cp_damage_relative: Relative | None = Field(None, description=_RELATIVE.format("cp_damage"))
    heal_relative: Relative | None = Field(None, description=_RELATIVE.format("heal"))
    hits: Whole = Field(1, ge=1, le=limits.HITS, description="Each is rolled.")
    hits_a_target: Whole | None = Field(
        None, ge=1, description="Targets share the hits, up to this many each."
    )
    targets: Annotated[Whole, reads(read_targets)] = Field(1, ge=0, description="The most, or `area`.")
    barrier: Seldom[BarrierFigures] | None = None
    bind: Seldom[BindFigures] | None = None
    maintain: Exact | None = Field(None, ge=0, description="CP a round to keep it up.")

    @model_validator(mode="before")
    @classmethod
    def _route_shorthand(cls, typed: object) -> object:
        for key, value in typed.items() if cls is Figures and isinstance(typed, Mapping) else ():
            if fold(str(key)) in ("damage", "heal") and str(value).startswith("+"):
                raise ValueError(f"A master rank states its whole {key}, not {value}. Work it out")
        return route_shorthand(_split_formulas(typed, RELATIVE_PARTS), PERCENT_PARTS)

    def changes(self) -> dict[str, object]:
        changed = stated_in(self)
        for flat, percent in PERCENT_PARTS.items():
            if changed.keys() & {flat, percent}:
                changed = {flat: 0, percent: 0} | changed
        for flat, relative in RELATIVE_PARTS.items():
            if flat in changed:
                changed = {relative: None} | changed
        return changed

    def completed_from(self, first: "Figures") -> Self:
        """This master rank, with the parts of a figure, barrier or bind that it leaves as they were."""
        stated, kept = self.model_fields_set, dict[str, object]()
        for parts in PERCENT_PARTS.items():
            if not stated.isdisjoint(parts) and all(getattr(first, part) for part in parts):
                kept |= {part: getattr(first, part) for part in parts if part not in stated}
        for key in ("barrier", "bind"):
            if (old := getattr(first, key)) and (new := getattr(self, key)):
                kept[key] = old.but(
                    **({"hp_relative": None} if "hp" in new.model_fields_set else {}) | stated_in(new)
                )
        return self.but(**kept)


def stated_in(model: Model) -> dict[str, Any]:
    return {name: value for name, value in model if name in model.model_fields_set}


def _split_formulas(typed: object, keys: Collection[str]) -> object:
    """Share a formula out among a figure's flat part, its percent of a maximum and its relative part."""
    if not isinstance(typed, Mapping):
        return typed
    split = dict(typed)
    for written, value in typed.items():
        if (key := fold(str(written)).replace(" ", "_")) not in keys or not is_formula(value):
            continue
        with refusing(), under(str(written)):
            parts = _parts(key, read_formula(str(value)))
            if twice := next((part for part in parts if part != key and typed.get(part)), None):
                raise Refusal(f"'{written}' and '{twice}' say the same thing.", "Keep one.")
        split |= {written: parts.pop(key), **parts}
    return split


def _parts(key: str, formula: Formula) -> dict[str, object]:
    if formula.unit:
        raise Refusal(
            f"{quote(formula)} doesn't say what it is a percent of.", "Write one like '5% of my max cp'."
        )
    whole = formula.most is not None or any(term.rate < 0 for term in formula.terms)
    terms = () if whole else formula.terms
    flat = [term for term in terms if not term.source]
    of_max = [t for t in terms if not t.step and fold(t.source).replace("'s ", " ") == _PERCENT_OF.get(key)]
    rest = tuple(term for term in formula.terms if term not in (*flat, *of_max))
    parts: dict[str, object] = {key: sum(term.rate for term in flat)}
    if key in PERCENT_PARTS:
        parts[PERCENT_PARTS[key]] = sum(term.rate for term in of_max)
    return parts | ({f"{key}_relative": replace(formula, terms=rest)} if rest else {})


def route_shorthand(typed: object, percent_parts: Mapping[str, str]) -> object:
    """Move `accuracy: ranged` to `aim`, `cp: +20%` to `surcharge`, and a plain `3%` to its percent part."""
    if not isinstance(typed, Mapping):
        return typed
    routed: dict[object, object] = {}
    for key, value in typed.items():
        name, text = fold(str(key)), fold(value) if isinstance(value, str) else ""
        percent_key = "surcharge" if name == "cp" and text.startswith(("+", "-")) else percent_parts.get(name)
        meant = percent_key if text.endswith("%") else None
        meant = "aim" if name == "accuracy" and find_aim(text) else meant
        if meant and typed.get(meant) is not None:
            raise ValueError(f"'{key}: {text}' and '{meant}' say the same thing. Keep one")
        routed[meant or key] = value
    return routed
