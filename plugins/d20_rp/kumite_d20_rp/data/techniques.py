"""A technique as its author writes it."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from kumite import (
    AnyEffect,
    Effect,
    Entry,
    Expression,
    ModifierEffect,
    Roll,
    Whole,
    Word,
    fold,
    is_stored,
    named_in,
    one_of,
    read_dice,
    read_whole,
    reads,
)

Kind = Literal["ninjutsu", "taijutsu", "genjutsu"]
Grade = Literal["E", "D", "C", "B", "A", "S"]

# The rules give these ranks a range of dice, or none, so each technique must say.
STATES_ITS_DAMAGE = {"ninjutsu": "B, A, S", "taijutsu": "S"}
MOST_KEPT = 16  # Of one technique's attacks, as they were worked out.
_BURDENS = frozenset({"damage_taken", "cost"})  # More of these is worse for their owner.


def _read_chakra(typed: object) -> object:
    if fold(str(typed)) == "passive":
        return "passive"
    if (cost := read_whole(typed)) < 0:
        raise ValueError("a cost can't be negative")
    return cost


class Technique(Entry):
    kind: Annotated[Kind, one_of("ninjutsu", "taijutsu", "genjutsu")] = Field(
        description="Ninjutsu rolls WIS, Genjutsu INT, and Taijutsu the higher of STR and DEX."
    )
    rank: Annotated[Grade, one_of(*"EDCBAS", **{f"{rank.lower()}_rank": rank for rank in "EDCBAS"})] = Field(
        description="Sets the usual chakra cost and damage."
    )
    seals: Whole = Field(0, ge=0, description="The hand seals that it takes.")
    damage: Roll | None = Field(None, description="Dice in place of the rank's, or 0 for no damage.")
    chakra: Annotated[int | Literal["passive"], reads(_read_chakra)] | None = Field(
        None, description="A cost in place of the rank's, or `passive`."
    )
    control: Whole = Field(0, ge=0, description="The least `chakra_control` that its user must have.")
    targets: Whole = Field(1, ge=1, description="The most fighters that it may be aimed at.")
    element: Word | None = Field(None, description="A word that a modifier's `only` can name, such as fire.")
    traps: bool = Field(True, description="False for a Genjutsu that has only its damage and effects.")
    combo: bool = Field(False, description="It is performed by two puppets together.")
    footing: Annotated[Whole, Field(ge=0, le=1000)] | None = Field(
        None, description="For a passive that holds its user up: the feet that they would fall without it."
    )
    effects: tuple[AnyEffect, ...] = Field((), description="What else it does.")

    @model_validator(mode="after")
    def _check_fields(self, info: ValidationInfo) -> Self:
        unstated = self.damage is None and not (self.passive or self.manual)
        if unstated and self.rank in STATES_ITS_DAMAGE.get(self.kind, ""):
            raise ValueError(
                f"{self.name} must state its damage, as the rules fix none for {self.kind} of rank "
                f"{self.rank}. Add a line like 'damage: 3d8', or 'damage: 0'"
            )
        if self.footing is not None and not self.passive:
            raise ValueError(f"{self.name} has a footing, so it needs 'chakra: passive'")
        if not self.traps and self.kind != "genjutsu":
            raise ValueError(f"{self.name} is no Genjutsu, so it never traps. Take 'traps' out")
        if self.manual and self.damage is None and not (self.passive or is_stored(info)):
            return self.but(damage=read_dice("0"))  # Written out: a stored sheet without it keeps its dice.
        return self

    @cached_property
    def per_hit(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.per_hit)

    @cached_property
    def without_per_hit(self) -> Self:
        return self.but(effects=tuple(effect for effect in self.effects if not effect.per_hit))

    @cached_property
    def landing_on(self) -> dict[str, list[Effect]]:
        """Its effects, by whether they land on the `target` or on `self`."""
        return {on: [each for each in self.effects if each.lands_on == on] for on in ("target", "self")}

    @cached_property
    def always_attacks(self) -> bool:
        """Whether it is an attack even when no enemy is named."""
        has_dice = not self.harmless and (self.damage is not None or self.rank != "E")
        if self.kind == "ninjutsu" or (self.passive and self.harmless):
            return has_dice
        only_helps = bool(self.effects) and not self.afflicts
        if self.kind == "genjutsu":
            return self.traps or not only_helps or not (self.damage is None or self.harmless)
        return has_dice or not only_helps

    @cached_property
    def afflicts(self) -> bool:
        """Whether it gives its target a status, damage or a penalty, and so is meant for an enemy."""
        return any(
            each.harms(_BURDENS) if isinstance(each, ModifierEffect) else each.key in ("status", "damage")
            for effect in self.landing_on["target"]
            for each in effect.parts()
            if each.on == "target"
        )

    @cached_property
    def profiles(self) -> dict[Any, Any]:
        """Its attack profiles so far, by the plain attack that a Taijutsu move adds to."""
        return {}

    @cached_property
    def casts(self) -> dict[Any, Any]:
        """Some of those with its effects and its wording added, by the chakra paid."""
        return {}

    @cached_property
    def passive(self) -> bool:
        return self.chakra == "passive"

    @cached_property
    def harmless(self) -> bool:
        """Whether it deals no damage: it states `damage: 0`, or is passive and states none."""
        return self.passive if self.damage is None else self.damage.text == "0"

    def dice(self, usual: str | None) -> tuple[Expression, ...]:
        """Its damage dice: those that it states, or else the usual ones for its rank, if there are any."""
        dice = self.damage or (read_dice(usual) if usual else None)
        return (dice,) if dice and not self.harmless else ()

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset({self.kind, fold(self.name), self.element or self.kind})


Techniques = tuple[Annotated[Technique, named_in("techniques")], ...]
