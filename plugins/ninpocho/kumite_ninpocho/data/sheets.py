"""A character sheet. Secondaries are weighted stats: the bonus is the largest n with 5n(n+1)/2 under them."""

import re
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, partial
from math import isqrt
from typing import Annotated, ClassVar, Literal, Self, TypeVar, cast

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator, model_validator

import kumite
from kumite import (
    Exact,
    Model,
    Modifier,
    Name,
    Refusal,
    Reminder,
    Seldom,
    Whole,
    Word,
    choose,
    fold,
    named_in,
    reads,
)
from kumite_ninpocho.data.classes import Bonus, CustomClass, read_bonus
from kumite_ninpocho.data.equipment import PERKS, Ability, Branch, Carried, Item, Perk, Weapon
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES, Alignment, Rank, Several

# In tenths. `average` is of the six stats.
WEIGHTS = {
    "melee": {"taijutsu": 7, "agility": 3},
    "ranged": {"taijutsu": 6, "agility": 4},
    "ninjutsu": {"ninjutsu": 7, "chakra_control": 3},
    "genjutsu_dc": {"genjutsu": 7, "chakra_control": 3},
    "melee_dodge": {"taijutsu": 3, "agility": 7},
    "ranged_dodge": {"taijutsu": 2, "agility": 8},
    "ninjutsu_dodge": {"ninjutsu": 3, "agility": 7},
    "genjutsu_save": {"genjutsu": 4, "chakra_control": 6},
    "stealth": {"average": 6, "agility": 4},
    "awareness": {"average": 5, "genjutsu": 3, "chakra_control": 2},
}

MOST_DERIVED = 64  # Kept for one sheet.

T = TypeVar("T")
Slot = Literal["high", "average", "low"]
Stat = Annotated[Whole, reads(lambda typed: re.sub(r" ?/ ?[\d,]+$", "", str(typed))), Field(ge=0)]


class Stats(Model):
    """A stat may be written with its cap, as `315/525`."""

    spellings: ClassVar[Mapping[str, str]] = {
        "agi": "agility",
        "nin": "ninjutsu",
        "tai": "taijutsu",
        "cc": "chakra_control",
        **dict.fromkeys(("sta", "stam"), "stamina"),
        **dict.fromkeys(("gen", "genjustu"), "genjutsu"),
    }

    agility: Stat = 5
    stamina: Stat = 5
    ninjutsu: Stat = 5
    taijutsu: Stat = 5
    genjutsu: Stat = 5
    chakra_control: Stat = 0


class Secondaries(Model):
    """A stated secondary replaces the bonus from stats, and its High or Low."""

    spellings: ClassVar[Mapping[str, str]] = {
        **{f"{aim}_{word}": aim for aim in ("melee", "ranged", "ninjutsu") for word in ("acc", "accuracy")},
        **dict.fromkeys(("range_acc", "puppet_acc"), "ranged"),
        **dict.fromkeys(("gen_dc", "dc", "genjutsu_d.c", "genjutsu_d.c.", "genjustu_dc"), "genjutsu_dc"),
        **dict.fromkeys(("gen_save", "save", "genjustu_save"), "genjutsu_save"),
        "nin_acc": "ninjutsu",
        "nin_dodge": "ninjutsu_dodge",
    }

    melee: Exact | None = None
    ranged: Exact | None = None
    ninjutsu: Exact | None = None
    genjutsu_dc: Exact | None = None
    melee_dodge: Exact | None = None
    ranged_dodge: Exact | None = None
    ninjutsu_dodge: Exact | None = None
    genjutsu_save: Exact | None = None
    stealth: Exact | None = None
    awareness: Exact | None = None


class AdvancedElement(Model):
    of: Several[Annotated[str, reads(lambda typed: choose(str(typed), BASE_ELEMENTS, "base element"))]] = (
        Field((), min_length=2, max_length=2, description="Its two base elements, the major one first.")
    )
    bloodline: bool = Field(False, description="It came from a bloodline or core ability.")


def _read_armor(typed: object) -> str:
    word = fold(str(typed)).replace("armour", "armor").replace("_", " ")
    if word in ("none", "no", "false"):
        mend = "Write 'no armor' for the item of that name, or leave 'armor' out for no rule at all."
        raise Refusal(f"'{typed}' is ambiguous.", mend)
    return choose(
        word if word == "no armor" else word.removesuffix(" armor"), ("light", "heavy", "no armor"), "armor"
    )


def _with_rank(typed: object, read: ValidatorFunctionWrapHandler) -> object:
    """`Ember [Mastered]` and `Ember Rank 2` are `Ember (master)`, unless a technique has that very name."""
    try:
        return read(typed)
    except ValidationError:
        ranked = r"(?i)(.+?)(?: [-–—]|,)? \[?(master(?:ed| rank)?|rank [12])\]?"
        if isinstance(typed, str) and (match := re.fullmatch(ranked, typed)):
            return read(f"{match[1]} ({match[2]})")
        raise


def _with_sense(typed: object, read: ValidatorFunctionWrapHandler) -> object:
    """`Dread - will` gives the sense of a Genjutsu whose own entry has none."""
    name, _, word = typed.rpartition(" - ") if isinstance(typed, str) else ("", "", "")
    if not name or (sense := fold(word)) not in SENSES:
        return read(typed)
    technique = read(name)
    if technique.school == "genjutsu" and not technique.subtype:
        return technique.but(subtype=sense)
    if technique.subtype == sense or technique.name_only:
        return technique
    differs = Reminder(text=f"The sheet gives its sense as {sense}, but it is played as its own entry says.")
    return technique.but(reminders=(differs, *technique.reminders))


def _read_degree(tiers: tuple[str, str], typed: object) -> str:
    text = fold(str(typed)).replace(" ", "")
    return text if re.fullmatch(r"\d{1,4}/[1-9]\d{0,3}", text) else choose(text, tiers, "degree")


class Sheet(kumite.Sheet):
    spellings: ClassVar[Mapping[str, str]] = {
        "ooc_rank": "rank",
        "character_level": "level",
        "pl": "power_level",
        "armour": "armor",
        "jutsu": "techniques",
    }

    rank: Rank
    stats: Stats = Field(default_factory=Stats.model_construct)
    level: Whole | None = Field(None, ge=1, le=15, description="By default, it follows from the stats.")
    custom_class: Annotated[
        Seldom[CustomClass] | None,
        reads(lambda typed: None if fold(str(typed)) in ("rookie", "rookie class") else typed),
    ] = Field(None, alias="class", description="By default, Rookie.")
    secondaries: Seldom[Secondaries] | None = None
    hp: Exact | None = Field(None, description="As the player states it, to be checked against the formula.")
    cp: Exact | None = Field(None, description="As the player states it, to be checked against the formula.")
    power_level: Whole | None = Field(None, description="As stated, to be checked against the stats.")
    armor: Annotated[Literal["light", "heavy", "no armor"], reads(_read_armor)] | None = None
    weapons: tuple[Seldom[Weapon], ...] = ()
    techniques: tuple[
        Annotated[Technique, named_in("techniques"), WrapValidator(_with_rank), WrapValidator(_with_sense)],
        ...,
    ] = ()
    abilities: tuple[Annotated[Ability, named_in("abilities")], ...] = ()
    items: tuple[Carried, ...] = Field((), description="Spare augments go here too.")
    inventory_slots: Whole | None = Field(
        None, ge=0, description="Before class bonuses; unchecked if left out."
    )
    recovering: Mapping[Word, Whole] = Field(
        {}, description="Items in recovery, and the weeks since they ran out."
    )
    branch: Branch | None = None
    forced_out_days: Whole | None = Field(None, ge=0, description="The days since being forced out of it.")
    alignment: Alignment | None = Field(None, description="The fighter's own, or the choice among all three.")
    affinities: Mapping[Word, Annotated[str, reads(partial(_read_degree, ("minor", "major")))]] = Field(
        {}, description="By element: minor, major, or the jutsu mastered out of all, such as 5/10."
    )
    advanced_elements: Mapping[Word, Seldom[AdvancedElement]] = {}
    senses: Mapping[
        Annotated[str, reads(lambda typed: choose(str(typed), SENSES, "sense"))],
        Annotated[str, reads(partial(_read_degree, ("knowledge", "mastery")))],
    ] = Field({}, description="By sense: knowledge, mastery, or the jutsu mastered out of all.")
    snapshots: tuple[Name, ...] = Field((), description="Others' jutsu that a conditional may name.")
    summoning: Whole = Field(0, ge=0, le=2, description="The fighter's rank in the summoning jutsu.")
    contracts: "tuple[Sheet, ...]" = Field((), description="A sheet for each summon.")
    companion: "Sheet | None" = Field(None, description="An animal companion's sheet.")

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        for things in ((*self.techniques, *self.items), self.weapons, self.contracts):
            names = [fold(thing.name) for thing in things]
            if twice := next((thing for thing in things if names.count(fold(thing.name)) > 1), None):
                raise ValueError(f"{twice.name} is on the sheet twice, and a fighter has only one of each")
        if stray := self.recovering.keys() - {fold(item.name) for item in self.items}:
            raise ValueError(f"'{min(stray)}' is recovering, but is not among the items. Add it there")
        return self

    @cached_property
    def total_stats(self) -> int:
        return sum(value for _, value in self.stats)

    @cached_property
    def ratings(self) -> dict[str, tuple[tuple[Modifier, ...], Slot | None]]:
        """Each secondary's bonus, and the slot that adds to it."""
        sixths = {name: 6 * value for name, value in self.stats} | {"average": self.total_stats}
        stated = dict(self.secondaries or ())
        build = self.custom_class
        ratings: dict[str, tuple[tuple[Modifier, ...], Slot | None]] = {}
        for name, weights in WEIGHTS.items():
            steps = sum(sixths[stat] * weight for stat, weight in weights.items()) // 300
            bonus, aim = (isqrt(8 * steps + 1) - 1) // 2, name.removesuffix("_dc")
            slot: Slot | None = (
                "high" if build and aim in build.high else "low" if build and aim in build.low else "average"
            )
            if stated.get(name) is not None or "average" in weights:
                slot = None
            value = bonus if stated.get(name) is None else stated[name]
            ratings[name] = (Modifier(value, name.replace("_", " ").replace("dc", "DC"), "base"),), slot
        return ratings

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """What follows from this sheet and the key alone, such as a minion's sheet. It is made once."""
        kept = self._derived
        if (found := kept.get(key)) is None:
            if len(kept) >= MOST_DERIVED:
                kept.clear()
            found = kept[key] = make()
        return cast(T, found)

    @cached_property
    def _derived(self) -> dict[Hashable, object]:
        return {}

    @cached_property
    def repertoire(self) -> tuple[Technique, ...]:
        """Every form of every technique and item."""
        return tuple(form for entry in (*self.techniques, *self.items) for form in entry.forms)

    @cached_property
    def perks(self) -> frozenset[Perk]:
        names = {fold(ability.name).replace("-", " ") for ability in self.abilities}
        if self.imported:
            names.discard("quickdraw")  # What it does by name is ours, and the forum has its own.
        granted = (perk for ability in self.abilities for perk in ability.grants)
        return frozenset((*granted, *(perk for perk in PERKS if perk in names)))

    @cached_property
    def bonuses(self) -> tuple[Bonus, ...]:
        """The class's own, then any that abilities give."""
        given = (read_bonus(text) for ability in self.abilities for text in ability.bonuses)
        return (*(self.custom_class.bought if self.custom_class else ()), *given)

    def recovery(self, item: Item) -> int:
        """The weeks that an item takes to recover, once it is used up."""
        shift = sum(other.shifts_recovery.get(fold(item.name), 0) for other in self.items)
        return max(0, item.recovery + shift) if item.recovery else 0

    def weeks_left(self, item: Item) -> int:
        since = self.recovering.get(fold(item.name))
        return 0 if since is None else max(0, self.recovery(item) - since)

    def bought(self, example: str) -> int:
        """How many times the fighter has the class bonus that the price list gives in these words."""
        return sum(bonus.times for bonus in self.bonuses if bonus.offer.example == example)

    @cached_property
    def attacks(self) -> tuple[Technique, ...]:
        """The damaging techniques that can simply be posted, the most damage for each AP first."""
        usable = (each.best for each in self.techniques if each.best.damage and each.best.harmful)
        plain = (each for each in usable if not (each.manual or each.reflexive or each.maintain))
        return tuple(sorted(plain, key=lambda each: -each.damage * each.hits // (each.base_ap or 1)))

    @cached_property
    def has_allies(self) -> bool:
        return bool(self.contracts or self.companion or any(each.options for each in self.repertoire))
