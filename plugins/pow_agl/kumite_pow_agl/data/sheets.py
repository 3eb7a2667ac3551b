"""A sheet is three stats and a chakra pool. A technique boosts the stats of the action that uses it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

import kumite
from kumite import (
    AnyEffect,
    Duration,
    Entry,
    Exact,
    Model,
    Modifier,
    Name,
    Refusal,
    Whole,
    Word,
    fold,
    listed,
    named_in,
    one_of,
    reads,
)

Kind = Literal["ninjutsu", "physical", "infused", "buff"]
Rank = Literal["E", "D", "C", "B", "A", "S"]
_KINDS = one_of(
    "ninjutsu", "physical", "infused", "buff", taijutsu="physical", bukijutsu="physical", style="buff"
)
_STAT_SPELLINGS = {"power": "pow", "agility": "agl", "spd": "agl", "speed": "agl", "soul": "sol"}
# What a modifier's `only` may name in a technique. `<tree>` is any tree that the group's files give.
TECHNIQUE_TAGS = (
    "ninjutsu",
    "physical",
    "infused",
    "restrain",
    "standard jutsu",
    "<tree>",
    "<damage_type>",
)
_RESTRAIN_WORDS = ("restrain", "restraint", "restraining")


class Stats(Model):
    spellings: ClassVar[Mapping[str, str]] = _STAT_SPELLINGS
    pow: Whole = Field(ge=0, description="Power: what attacks, blocks and breaks out.")
    agl: Whole = Field(ge=0, description="Agility: what an attack must outpace, and how far a move goes.")
    sol: Whole = Field(ge=0, description="Soul: the range of Ninjutsu, hiding and searching.")


class Technique(Entry):
    spellings: ClassVar[Mapping[str, str]] = {**_STAT_SPELLINGS, "restraint": "restrain", "radius": "area"}
    kind: Annotated[Kind, _KINDS] = Field(description="A buff, which may be a style, stays on once entered.")
    chakra: Whole = Field(ge=0, description="What each use costs.")
    rank: Annotated[Rank, one_of(*"EDCBAS", **{f"{rank.lower()}_rank": rank for rank in "EDCBAS"})] = Field(
        "D", description="An S rank restraint holds longer."
    )
    actions: Whole = Field(1, ge=0, description="How many of the turn's actions it takes.")
    pow: Whole = Field(0, description="Its POW booster.")
    agl: Whole = Field(0, description="Its AGL booster.")
    sol: Whole = Field(0, description="A buff's SOL booster.")
    tree: Word = Field("standard jutsu", description="Within a tree, only a stat's highest booster counts.")
    range: Exact | None = Field(None, description="Base range in metres. On a buff, metres added to ranges.")
    area: Exact | None = Field(None, description="The radius, in metres, in which it catches everyone.")
    restrain: bool = Field(False, description="It restrains in place of injuring.")
    convertible: bool = Field(True, description="Whether a post may throw it as a restrain.")
    damage_type: Word | None = Field(None, description="Such as crushing: a restrain then injures from T2.")
    barrier: bool = Field(False, description="A block with it covers all of an area attack's targets.")
    move: Exact | None = Field(None, description="The metres that a move made with it covers.")
    weapon: bool = Field(False, description="It needs the sheet's weapon in hand.")
    upkeep: Whole = Field(0, ge=0, description="A buff's chakra for each turn after the first.")
    lasts: Duration | None = Field(None, description="How long a buff stays on, if not until released.")
    effects: tuple[AnyEffect, ...] = Field((), description="What else it does when it lands or is entered.")

    @model_validator(mode="after")
    def _fields_fit_the_kind(self) -> Self:
        for key, metres in (("range", self.range), ("area", self.area), ("move", self.move)):
            if metres is not None and metres <= 0:
                raise ValueError(f"{self.name}'s {key} must be more than 0 metres")
        if self.kind == "buff":
            misfits = ("area", "restrain", "barrier", "move", "damage_type")
            if wrong := [key for key in misfits if getattr(self, key)]:
                raise ValueError(f"{self.name} is a buff, so it can't have {listed(wrong, 'or')}")
        elif self.sol or self.upkeep or self.lasts:
            raise ValueError(f"{self.name} is not a buff, so it can't have sol, upkeep or lasts")
        return self

    @cached_property
    def boosters(self) -> Mapping[str, int]:
        return {"pow": self.pow, "agl": self.agl, "sol": self.sol}

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """What a modifier's `only` can pick it out by."""
        kinds = ("ninjutsu", "physical") if self.kind == "infused" else ()
        extras = ("restrain" if self.restrain else None, self.damage_type)
        return (self.kind, *kinds, self.tree, *filter(None, extras))

    @cached_property
    def is_utility(self) -> bool:
        """Whether it only affects its user, and has nothing that an attack would use."""
        offence = self.pow or self.agl or self.range or self.area or self.restrain or self.damage_type
        for_its_user = bool(self.effects) and all(each.on == "self" for each in self.effects)
        return self.kind != "buff" and for_its_user and not (offence or self.move)

    def variant(self, word: str) -> Self:
        """`Name (restrain)` is the technique converted into a restrain."""
        if fold(word) not in _RESTRAIN_WORDS:
            raise Refusal(f"{self.name} has no variant '{word}'.", "The only one is (restrain).")
        if not self.restrain and (self.kind == "buff" or not self.convertible):
            raise Refusal(f"{self.name} can't be converted into a restrain.")
        return self.but(restrain=True)


class Weapon(Model):
    name: Name
    pow: Whole = Field(0, description="Its POW booster to physical attacks, in the gear tree.")
    agl: Whole = Field(0, description="Its AGL booster to physical attacks, in the gear tree.")


def _named_weapon(typed: object) -> object:
    return {"name": typed} if isinstance(typed, str) else typed


class Sheet(kumite.Sheet):
    stats: Stats = Field(description="Base POW, AGL and SOL.")
    chakra: Whole = Field(ge=0, description="The size of the chakra pool.")
    weapon: Annotated[Weapon | None, reads(_named_weapon)] = Field(None, description="It starts in hand.")
    techniques: tuple[Annotated[Technique, named_in("techniques")], ...] = Field(
        (), description="Each by name, or written out."
    )

    @model_validator(mode="after")
    def _has_the_weapon_it_needs(self) -> Self:
        for technique in self.techniques:
            if technique.weapon and not self.weapon:
                raise ValueError(f"{technique.name} needs a weapon, so give {self.name} a 'weapon'")
        return self

    @cached_property
    def bases(self) -> Mapping[str, Modifier]:
        return {stat: Modifier(value, "base", "base") for stat, value in self.stats.model_dump().items()}


Fight = kumite.Fight[Sheet]
Fighter = kumite.Fighter[Sheet]
