"""A sheet is three stats and a chakra pool. A technique boosts the stats of the action that uses it."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

import kumite
from kumite import (
    Ability,
    AnyEffect,
    Duration,
    Entry,
    Exact,
    Lasts,
    Limit,
    Model,
    Modifier,
    Name,
    Refusal,
    Seldom,
    Whole,
    Word,
    fold,
    listed,
    named_in,
    one_of,
    reads,
)

Kind = Literal["ninjutsu", "physical", "infused", "genjutsu", "buff"]
Rank = Literal["E", "D", "C", "B", "A", "S"]
AnyRank = Annotated[Rank, one_of(*"EDCBAS", **{f"{rank.lower()}_rank": rank for rank in "EDCBAS"})]
_KINDS = one_of(*get_args(Kind), taijutsu="physical", bukijutsu="physical", style="buff")
JutsuType = Literal["combat", "style", "ongoing", "external"]
_TYPES = one_of(
    *get_args(JutsuType), fighting_style="style", ongoing_buff="ongoing", external_buff="external"
)
_STAT_SPELLINGS = {"power": "pow", "agility": "agl", "spd": "agl", "speed": "agl", "soul": "sol"}
# What a modifier's `only` may name in a technique. `<tree>` is any tree that the group's files give.
TECHNIQUE_TAGS = (
    "ninjutsu",
    "physical",
    "infused",
    "restrain",
    "thrown",
    "standard jutsu",
    "<tree>",
    "<damage_type>",
)
ATTACK_TAGS = ("attack", "ninjutsu attack", "physical attack", "thrown attack")
# Ours, for a combat jutsu that states no cooldown.
COOLDOWN_ACTIONS = {"E": 1, "D": 2, "C": 3, "B": 4, "A": 5, "S": 6}
_RESTRAIN_WORDS = ("restrain", "restraint", "restraining")
_MISFITS = {
    "buff": ("area", "restrain", "barrier", "move", "damage_type", "seals"),
    "genjutsu": ("pow", "agl", "restrain", "barrier", "move", "damage_type", "upkeep"),
}


class Stats(Model):
    spellings: ClassVar[Mapping[str, str]] = _STAT_SPELLINGS
    pow: Whole = Field(ge=0, description="Power: what attacks, blocks and breaks out.")
    agl: Whole = Field(ge=0, description="Agility: what an attack must outpace, and how far a move goes.")
    sol: Whole = Field(ge=0, description="Soul: Genjutsu, the range of Ninjutsu, hiding and searching.")


class OngoingForm(Model):
    """What is different about a buff when it is kept up, as `NAME (ongoing)`."""

    rank: AnyRank
    chakra: Whole = Field(ge=0, description="What it costs to enter.")
    upkeep: Whole = Field(0, ge=0, description="Its chakra for each turn after the first.")
    pow: Whole = Field(0, description="Its POW booster.")
    agl: Whole = Field(0, description="Its AGL booster.")
    split: Whole = Field(0, ge=0, description="The points that a post splits between POW and AGL.")


class Technique(Entry):
    spellings: ClassVar[Mapping[str, str]] = {**_STAT_SPELLINGS, "restraint": "restrain", "radius": "area"}
    kind: Annotated[Kind, _KINDS] = Field(description="A buff, which may be a style, stays on once entered.")
    chakra: Whole = Field(ge=0, description="What each use costs.")
    rank: AnyRank = Field("D", description="An S rank restraint holds longer.")
    type: Annotated[JutsuType, _TYPES] | None = Field(
        None, description="It puts the technique under the rules of ranks, styles and buffs from others."
    )
    seals: bool | None = Field(
        None, description="Whether it has hand seals. By default, Genjutsu and combat Ninjutsu do."
    )
    actions: Whole = Field(1, ge=0, description="How many of the turn's actions it takes.")
    pow: Whole = Field(0, description="Its POW booster.")
    agl: Whole = Field(0, description="Its AGL booster.")
    sol: Whole = Field(0, description="A buff's or a Genjutsu's SOL booster.")
    split: Whole = Field(0, ge=0, description="A buff's points, which a post splits between POW and AGL.")
    ongoing: Seldom[OngoingForm] | None = Field(None, description="A buff's other form, which stays on.")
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
    lasts: Duration | None = Field(None, description="How long a buff or a Genjutsu stays on.")
    effects: tuple[AnyEffect, ...] = Field((), description="What else it does when it lands or is entered.")

    @model_validator(mode="after")
    def _fields_fit_the_kind(self) -> Self:
        for key, metres in (("range", self.range), ("area", self.area), ("move", self.move)):
            if metres is not None and metres <= 0:
                raise ValueError(f"{self.name}'s {key} must be more than 0 metres")
        if self.kind in _MISFITS:
            if wrong := [key for key in _MISFITS[self.kind] if getattr(self, key)]:
                raise ValueError(f"{self.name} is a {self.kind}, so it can't have {listed(wrong, 'or')}")
        elif self.sol or self.upkeep or self.lasts:
            raise ValueError(f"{self.name} is not a buff, so it can't have sol, upkeep or lasts")
        if self.kind != "buff" and (self.split or self.ongoing):
            raise ValueError(f"{self.name} is not a buff, so it can't have split or ongoing")
        if self.type == "combat" and (self.uses or fold(self.shares or "rank") != "rank"):
            raise ValueError(f"{self.name} is a combat jutsu, so its only limit is its rank's cooldown")
        if self.type and (self.type == "combat") == (self.kind == "buff"):
            fitting = "style, ongoing or external" if self.kind == "buff" else "combat"
            raise ValueError(f"{self.name}'s kind is {self.kind}, so its type can only be {fitting}")
        return self

    @cached_property
    def boosters(self) -> Mapping[str, int]:
        return {"pow": self.pow, "agl": self.agl, "sol": self.sol}

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """What a modifier's `only` can pick it out by."""
        kinds = ("ninjutsu", "physical") if self.kind == "infused" else ()
        thrown = "thrown" if self.range and self.kind in ("physical", "infused") else None
        extras = ("restrain" if self.restrain else None, thrown, self.damage_type)
        return (self.kind, *kinds, self.tree, *filter(None, extras))

    @cached_property
    def attack_tags(self) -> tuple[str, ...]:
        """Its tags when it is thrown, such as `physical attack`."""
        return (*self.tags, *[each for tag in self.tags if (each := f"{tag} attack") in ATTACK_TAGS])

    @cached_property
    def has_seals(self) -> bool:
        usual = self.kind == "genjutsu" or (self.kind == "ninjutsu" and self.type == "combat")
        return usual if self.seals is None else self.seals

    @cached_property
    def is_utility(self) -> bool:
        """Whether it only affects its user, and has nothing that an attack would use."""
        offence = self.pow or self.agl or self.range or self.area or self.restrain or self.damage_type
        for_its_user = bool(self.effects) and all(each.lands_on == "self" for each in self.effects)
        return self.kind != "buff" and for_its_user and not (offence or self.move)

    @cached_property
    def limit(self) -> Limit | None:
        """A combat jutsu puts all those of its rank on cooldown."""
        if self.type != "combat":
            return super().limit
        cooldown = self.cooldown or Lasts(COOLDOWN_ACTIONS[self.rank], "action")
        return Limit.of_family(f"rank {self.rank}", None, cooldown)

    @property
    def takes_its_rank(self) -> bool:
        """Whether it is its user's one ongoing buff of its rank."""
        return self.type in ("style", "ongoing") or (self.type == "external" and not self.lasts)

    def why_it_ends(self, buff: "Technique") -> str | None:
        """Why using it ends another buff that its user keeps up, if it does."""
        if buff.name == self.name:
            return None
        if self.type == buff.type == "style":
            return f"{self.name} is another style"
        if self.rank != buff.rank or not buff.takes_its_rank:
            return None
        if self.type == "combat" and buff.type != "external":
            return f"{self.name} is a combat jutsu of its rank"
        return f"{self.name} is another buff of its rank" if self.takes_its_rank else None

    def variant(self, word: str) -> Self:
        """`Name (restrain)` is the technique converted into a restrain. A buff has its own words."""
        if self.split or self.ongoing:
            return self._as_entered(fold(word))
        if fold(word) not in _RESTRAIN_WORDS:
            raise Refusal(f"{self.name} has no variant '{word}'.", "The only one is (restrain).")
        if not self.restrain and (self.kind in _MISFITS or not self.convertible):
            raise Refusal(f"{self.name} can't be converted into a restrain.")
        return self.but(restrain=True)

    def _as_entered(self, words: str) -> Self:
        """The buff as `(ongoing)`, `(8/4)` or `(ongoing, 4/2)` means it. The figures are POW and AGL."""
        match = re.fullmatch(r"(ongoing)?,? ?(?:\+?(\d{1,9}) ?/ ?\+?(\d{1,9}))?", words)
        if not match or (match[1] and not self.ongoing):
            forms = [f"({self.split}/0)"] * bool(self.split) + ["(ongoing)"] * bool(self.ongoing)
            raise Refusal(f"{self.name} has no variant '{words}'.", f"Write one like {listed(forms, 'or')}.")
        buff = self.but(**dict(self.ongoing), lasts=None, ongoing=None) if match[1] and self.ongoing else self
        if not match[2]:
            return buff
        power, agility = int(match[2]), int(match[3])
        if power + agility != buff.split:
            raise Refusal(
                f"{self.name} has {buff.split} points to split.", "Make POW and AGL add up to that."
            )
        return buff.but(pow=buff.pow + power, agl=buff.agl + agility, split=0)


class Skill(Ability):
    tree: Word = Field("skills", description="Within a tree, only a stat's highest booster counts.")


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
    abilities: tuple[Annotated[Skill, named_in("abilities")], ...] = Field(
        (), description="Skills, which are always on. Each by name, or written out."
    )

    @model_validator(mode="after")
    def _has_the_weapon_it_needs(self) -> Self:
        for technique in self.techniques:
            if technique.weapon and not self.weapon:
                raise ValueError(f"{technique.name} needs a weapon, so give {self.name} a 'weapon'")
        return self

    @cached_property
    def genjutsu(self) -> list[Technique]:
        return [each for each in self.techniques if each.kind == "genjutsu"]

    @cached_property
    def bases(self) -> Mapping[str, Modifier]:
        return {stat: Modifier(value, "base", "base") for stat, value in self.stats.model_dump().items()}


Fight = kumite.Fight[Sheet]
Fighter = kumite.Fighter[Sheet]
