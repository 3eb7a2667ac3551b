"""A technique's figures: all that its master rank or a special action may override."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from kumite import (
    AnyEffect,
    Duration,
    Exact,
    Model,
    Percent,
    Reminders,
    Whole,
    Word,
    fold,
    limits,
    one_of,
    reads,
)
from kumite_ninpocho.data.vocabulary import (
    Aim,
    Alignment,
    DamageType,
    Several,
    Words,
    find_aim,
)
from kumite_ninpocho.engine.manners import Span


class BarrierFigures(Model):
    hp: Exact = Field(0, ge=0, description="What it takes to break. A `single` one needs none.")
    resists: DamageType | None = Field(
        None, description="It takes 25% less of this; by default its own type."
    )
    blocks_genjutsu: bool = False
    single: bool = Field(False, description="It stops the whole of one technique, and then ends.")

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if not (self.hp or self.single):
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


def _read_targets(typed: object) -> object:
    return 0 if fold(str(typed)) in ("area", "aoe") else typed


class Figures(Model):
    """What a master rank or a special action may override."""

    spellings: ClassVar[Mapping[str, str]] = {"element": "subtype", "sense": "subtype", "upkeep": "maintain"}

    cp: Exact = Field(0, ge=0, description="Its cost. `3%` is of the maximum, and `+20%` is a surcharge.")
    cp_percent: Percent = Field(0, ge=0, description="A cost in percent of maximum CP.")
    surcharge: Percent = Field(0, description="A percent added to the CP cost.")
    ap: Exact | None = Field(None, ge=0, description="By default, what its rank costs.")
    subtype: Word | None = Field(None, description="Its element, weapon type or sense.")
    accuracy: Exact = Field(0, description="A bonus to its accuracy or DC.")
    aim: Aim | None = Field(None, description="The accuracy that it rolls, if not its kind's.")
    damage: Exact = Field(0, ge=0, description="For each hit. `5%` is of the target's maximum HP.")
    damage_percent: Percent = Field(0, ge=0)
    damage_type: Several[DamageType] = Field((), description="By default, its kind's.")
    cp_damage: Exact = Field(0, ge=0)
    heal: Exact = Field(0, ge=0, description="HP given back. `10%` is of the patient's maximum.")
    heal_percent: Percent = Field(0, ge=0)
    heals_illusions: bool = Field(False, description="Its healing gives back illusionary damage too.")
    hits: Whole = Field(1, ge=1, le=limits.HITS, description="Each is rolled.")
    hits_a_target: Whole | None = Field(
        None, ge=1, description="Targets share the hits, up to this many each."
    )
    targets: Annotated[Whole, reads(_read_targets)] = Field(1, ge=0, description="The most, or `area`.")
    alignment: Alignment | None = None
    barrier: BarrierFigures | None = None
    bind: BindFigures | None = None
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
    maintain: Exact | None = Field(None, ge=0, description="CP a round to keep it up.")
    lasts: Duration | None = Field(None, description="How long what it leaves behind lasts.")
    stacks: bool = Field(
        False, description="Its modifiers, drains and extra damage add to those of its earlier uses."
    )
    once_per: Annotated[Span, one_of("round", "10 seconds", "battle", **{"10s": "10 seconds"})] | None = None
    combo: Words = Field((), description="Other kinds or subtypes that may follow it in a combo.")
    boosts: tuple[AnyEffect, ...] = Field((), description="Modifiers to this use's own numbers.")
    effects: tuple[AnyEffect, ...] = ()
    reminders: Reminders = Field((), description="Rules that Kumite doesn't play, for the moderator.")

    @model_validator(mode="before")
    @classmethod
    def _route_shorthand(cls, typed: object) -> object:
        if not isinstance(typed, Mapping):
            return typed
        routed = {}
        for key, value in typed.items():
            name, text = fold(str(key)), value.strip() if isinstance(value, str) else ""
            if name in ("cp", "damage", "heal") and text.endswith("%"):
                key = "surcharge" if name == "cp" and text[0] in "+-" else f"{name}_percent"
            elif name == "accuracy" and find_aim(text):
                key = "aim"
            routed[key] = value
        return routed

    def changes(self) -> dict[str, object]:
        changed = {name: value for name, value in self if name in self.model_fields_set}
        for flat in ("cp", "damage", "heal"):
            if changed.keys() & {flat, f"{flat}_percent"}:
                changed = {flat: 0, f"{flat}_percent": 0} | changed
        return changed
