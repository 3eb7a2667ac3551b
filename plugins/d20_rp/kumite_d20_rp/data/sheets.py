"""A character's sheet, with those of their summon and puppets."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, cast, get_args

from pydantic import Field, model_validator

import kumite
from kumite import Model, Modifier, Refusal, Seldom, Whole, fold, lazy_dataclass, one_of, reads
from kumite_d20_rp.data.gear import Feats, Tools, Weapons, by_name
from kumite_d20_rp.data.techniques import Technique, Techniques

Rank = Literal["academy", "genin", "chuunin", "jounin", "kage"]
Stat = Literal["str", "dex", "con", "int", "wis"]
Stats = tuple[Stat, ...]  # A roll uses the highest of these.
RANKS: tuple[Rank, ...] = get_args(Rank)

_Rank = Annotated[
    Rank,
    one_of(*RANKS, chunin="chuunin", jonin="jounin", academy_student="academy", s_rank="kage", s="kage"),
]


class Mods(Model):
    spellings: ClassVar = {
        "strength": "str",
        "dexterity": "dex",
        "constitution": "con",
        "intelligence": "int",
        "wisdom": "wis",
    }
    strength: Whole = Field(0, alias="str", description="Attacks, blocks, grapples and melee damage.")
    dexterity: Whole = Field(0, alias="dex", description="Initiative, attacks, dodges and thrown tools.")
    constitution: Whole = Field(0, alias="con", description="HP and chakra.")
    intelligence: Whole = Field(0, alias="int", description="Genjutsu, traps and chakra.")
    wisdom: Whole = Field(0, alias="wis", description="Ninjutsu, puppets, spotting and chakra.")


@lazy_dataclass(slots=True, eq=False, repr=False)
class RollBonus:
    """What a roll adds to its d20: a stat and half the level."""

    total: int
    modifiers: tuple[Modifier, ...]


class _RollBonuses(dict[Stats, RollBonus]):
    def __init__(self, stats: Mapping[Stat, int], half_level: Modifier) -> None:
        self._stats, self._half_level = stats, half_level

    def __missing__(self, among: Stats) -> RollBonus:
        stat = max(among, key=self._stats.__getitem__)
        best = Modifier(self._stats[stat], stat.upper())
        self[among] = RollBonus(int(best.value + self._half_level.value), (best, self._half_level))
        return self[among]


_MinionName = Annotated[str, reads(lambda typed: kumite.Sheet.read({"name": typed}).name)]


class Summon(Model):
    name: _MinionName
    hp: Whole = Field(gt=5, description="It goes home at 5 HP or less.")
    chakra: Annotated[Whole, Field(ge=0)] | None = Field(None, description="By default, the usual formula.")
    level: Annotated[Whole, Field(ge=1)] | None = Field(None, description="By default, its summoner's.")
    rank: _Rank | None = Field(None, description="Sets its dice. By default, its tier's or its summoner's.")
    tier: Annotated[Whole, Field(ge=1, le=5)] | None = Field(
        None, description="How far the contract is trained, from 1 (an academy student's dice) to 5."
    )
    mods: Mods = Field(default_factory=Mods.model_construct, description="A missing modifier is 0.")
    weapons: Weapons = Field((), description="What it may attack with.")
    feats: Feats = Field((), description="As on a character's sheet.")
    techniques: Techniques = Field((), description="Its moves, paid for with its own chakra.")

    @model_validator(mode="after")
    def _has_one_rank(self) -> Self:
        if self.rank and self.tier:
            raise ValueError("a tier and a rank both set its dice. Keep one")
        return self


class Puppet(Model):
    name: _MinionName
    techniques: Techniques = Field((), description="Its learned skills, paid for with its master's chakra.")


def _read_puppets(typed: object) -> object:
    if isinstance(typed, int) and not isinstance(typed, bool):
        if not 0 <= typed <= 3:
            raise Refusal("Nobody works more than 3 puppets.", "Give a number from 0 to 3, or their names.")
        return ["Puppet"] if typed == 1 else [f"Puppet {number + 1}" for number in range(typed)]
    return typed


class Sheet(kumite.Sheet):
    level: Whole = Field(ge=1, description="Half of it is added to every roll but initiative.")
    rank: _Rank = Field(description="Sets bonus HP, damage dice, hand seals and how many minions.")
    mods: Mods = Field(default_factory=Mods.model_construct, description="A missing modifier is 0.")
    bloodline: Annotated[Literal["weak", "medium", "strong"], one_of("weak", "medium", "strong")] | None = (
        Field(None, description="Adds chakra.")
    )
    crit_range: Whole = Field(20, ge=2, le=20, description="The lowest face that is a critical.")
    sharingan: bool = Field(False, description="Clones don't fool them.")
    blind: bool = Field(False, description="Smoke doesn't hinder them.")
    chakra_control: Whole = Field(0, ge=0, description="What a technique's `control` asks for.")
    weapons: Weapons = Field((), description="What they may attack with.")
    imbue: Annotated[Whole, Field(ge=4, le=8)] | None = Field(
        None, description="The damage that imbuing a weapon adds."
    )
    feats: Feats = Field((), description="`weapon focus (Katana)` is focus in that weapon alone.")
    widget: bool = Field(False, description="Master chakra focus needs it.")
    tools: Tools = Field({}, description="Counts that add to the standard bag's kinds, or replace its own.")
    extra_sets: Whole = Field(0, ge=0, description="More standard bags, bought with permission.")
    techniques: Techniques = Field((), description="Names, or techniques written out.")
    abilities: kumite.Abilities = ()
    summon: Seldom[Summon] | None = Field(
        None, description="The one creature that they have a contract with."
    )
    puppets: Annotated[tuple[Annotated[Seldom[Puppet], reads(by_name)], ...], reads(_read_puppets)] = Field(
        (), description="Listing any makes them a puppet master."
    )
    replacements_today: Whole = Field(0, ge=0, description="Clone replacements used in earlier fights today.")

    @model_validator(mode="after")
    def _check_fields(self) -> Self:
        weapons = [fold(weapon.name) for weapon in self.weapons]
        for feat in self.feats:
            if "(" in feat and feat.partition("(")[2][:-1] not in weapons:
                raise ValueError(f"the feat '{feat}' names no weapon on the sheet")
        names = [fold(each.name) for each in (*self.puppets, self.summon) if each]
        if len(set(names)) < len(names):
            raise ValueError("the summon and each puppet need names of their own")
        return self

    @cached_property
    def entries(self) -> tuple[kumite.Entry, ...]:
        return (*self.repertoire, *self.abilities)

    @cached_property
    def repertoire(self) -> tuple[Technique, ...]:
        """Its techniques and its minions'."""
        minions = (each for each in (*self.puppets, self.summon) if each)
        return (*self.techniques, *(technique for each in minions for technique in each.techniques))

    @cached_property
    def stats(self) -> Mapping[Stat, int]:
        return cast(Mapping[Stat, int], self.mods.model_dump(by_alias=True))

    @cached_property
    def half_level(self) -> Modifier:
        return Modifier(self.level // 2, "half level")

    @cached_property
    def roll_bonuses(self) -> Mapping[Stats, RollBonus]:
        return _RollBonuses(self.stats, self.half_level)

    @cached_property
    def plain(self) -> bool:
        """Whether it lists nothing to fight with but fists."""
        kit = (self.weapons, self.feats, self.tools, self.extra_sets, self.techniques, self.puppets)
        return not (any(kit) or self.summon or self.abilities)


Fight = kumite.Fight[Sheet]
Fighter = kumite.Fighter[Sheet]
