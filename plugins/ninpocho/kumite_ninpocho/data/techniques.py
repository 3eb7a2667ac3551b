"""A technique as data: its figures, its master rank and its special actions.

A technique given only a rank has that rank's lower level. Genjutsu and medical techniques cost AP like
Ninjutsu (ours).
"""

from collections.abc import Collection
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from kumite import (
    Amount,
    Catalogue,
    Effect,
    Entry,
    Formula,
    Modifier,
    ModifierTo,
    Name,
    Refusal,
    Seldom,
    Whole,
    fold,
    is_stored,
    listed,
    one_of,
    refusing,
)
from kumite_ninpocho.data.combining import with_specials
from kumite_ninpocho.data.figures import Figures
from kumite_ninpocho.data.idle_keys import adds_to_attack, check_technique
from kumite_ninpocho.data.specials import Specials
from kumite_ninpocho.data.vocabulary import (
    RANGED_WEAPONS,
    RANKS,
    SENSES,
    WEAPON_TYPES,
    AimName,
    Rank,
    RankName,
    Several,
)
from kumite_ninpocho.engine.options import NinpochoEffect, TechniqueEffect, TechniqueOption, UseLimit

LEVELS: dict[RankName, range] = {
    "E": range(1, 3),
    "D": range(3, 5),
    "C": range(5, 7),
    "B": range(7, 8),
    "A": range(8, 9),
    "S": range(9, 10),
}
NINJUTSU_AP: dict[RankName, Amount] = dict(
    zip(RANKS, (1, Decimal("1.5"), 2, Decimal("2.5"), 3, Decimal("3.5")), strict=True)
)
TAIJUTSU_DISCOUNT = Decimal("0.25")
AREA_TARGETS = {"E": 2, "D": 2, "C": 2, "B": 2, "A": 3}
DAMAGE_TYPES = {
    "ninjutsu": "elemental",
    "taijutsu": "physical",
    "genjutsu": "illusionary",
    "item": "physical",
}
MASTER_WORDS = ("master", "mastered", "master rank", "rank 2", "r2")

FREE = UseLimit("a free technique", 2)

Kind = Literal["ninjutsu", "taijutsu", "genjutsu", "medical", "senjutsu", "item"]
Source = Literal["bloodline", "core ability", "kinjutsu"]
School = Literal["ninjutsu", "taijutsu", "genjutsu", "item"]


class DamagePart(NamedTuple):
    """One pool of a hit's damage."""

    base: Modifier
    tags: frozenset[str] = frozenset()  # Its own types, if they are not the technique's.
    pool: str = "hp"
    of_max: bool = False  # The base is a percent of the target's maximum, which nothing modifies.
    converted: bool = False  # It was HP damage until an alignment turned it.
    formula: Formula | None = None  # It adds to the base, for each target.


class Technique(Entry, Figures):
    kind: Annotated[Kind, one_of(*get_args(Kind), medical_ninjutsu="medical")]
    rank: Rank | None = Field(None, description="E to S. It may be left out if `level` is given.")
    level: Whole | None = Field(None, ge=1, le=9)
    source: Annotated[Source, one_of(*get_args(Source))] | None = Field(
        None, description="What it is specific to, which bears on seals and affinity moves."
    )
    requires: Several[Name] = Field((), description="Techniques or abilities that its user must have.")
    master: Seldom[Figures] | None = Field(None, description="What changes at its master rank.")
    specials: Specials = Field({}, description="What changes for a post of `Name (special)`.")
    mastered: bool = Field(False, description="Set by writing `Name (master)` on a sheet.")

    @field_validator("master")
    @classmethod
    def _complete_master(cls, master: Figures | None, info: ValidationInfo) -> Figures | None:
        if not master or is_stored(info):
            return master
        return master.completed_from(Figures.model_construct(**info.data))

    @model_validator(mode="after")
    @refusing()
    def _hang_together(self, info: ValidationInfo) -> Self:
        if not (self.rank or self.level or self.kind == "item"):
            raise ValueError("'rank' is missing. Give one from E to S")
        if self.rank and self.level and self.level not in LEVELS[self.rank]:
            raise ValueError(f"Level {self.level} is not of rank {self.rank}. Mend one of them")
        if self.kind == "senjutsu" and not self.subtype:
            raise ValueError("A senjutsu needs a subtype: an element, a weapon type or a sense")
        known = {"genjutsu": SENSES, "taijutsu": WEAPON_TYPES}.get(self.school)
        for figures in self.every_form:
            if known and figures.subtype and figures.subtype not in known:
                raise ValueError(f"The subtype of a {self.school} is {listed(known, 'or')}")
            if not figures.targets and self.grade not in AREA_TARGETS:
                raise ValueError("An S-rank technique states how many targets it has. Give a number")
            if any(effect.key != "modifier" for effect in figures.boosts):
                raise ValueError("'boosts' holds only modifiers. Put anything else under 'effects'")
        if info.context and not is_stored(info):
            self.check_plays(info.context)
        return self

    def occasion_holds(self, landed: bool) -> Collection[str] | None:
        if self.passive:
            return None
        if not (self.rank or self.level or self.kind == "item"):  # It is about to be refused for that.
            return ("technique", "incoming", "attacker", "damage", "hits", "healed")
        forms = self.every_form
        holds = {
            "technique": True,
            **dict.fromkeys(("incoming", "attacker"), any(each.reflexive or each.dodge for each in forms)),
            "damage": landed and any(each.damage_parts for each in forms),
            "hits": landed,
            "healed": landed and any(each.heals for each in forms),
        }
        return [part for part, held in holds.items() if held]

    def check_plays(self, catalogue: Catalogue) -> None:
        """Refuse any key that would do nothing."""
        check_technique(self, catalogue)

    @cached_property
    def every_form(self) -> tuple[Self, ...]:
        """Its `forms`, were it mastered."""
        return self.but(mastered=True).forms if self.master or self.specials else (self,)

    def variant(self, word: str) -> Self:
        if fold(word) not in (*MASTER_WORDS, "rank 1"):
            mend = f"Write '{self.name}' or '{self.name} (master)'. Special actions are chosen in a post."
            raise Refusal(f"{self.name} has no rank '{word}'.", mend)
        return self.but(mastered=fold(word) != "rank 1")

    @property
    def passive(self) -> bool:
        return False

    @cached_property
    def best(self) -> Self:
        """At the highest rank that its owner has."""
        if not (self.mastered and self.master):
            return self
        shared = tuple(each for each in self.reminders if not fold(each.text).startswith("rank 1"))
        reminders = (*shared, *self.master.reminders)
        return self.but(**self.master.changes() | {"reminders": reminders, "master": None})

    def special(self, *words: str) -> Self:
        """With these special actions together, or a refusal that says why they can't be."""
        return with_specials(self, words) if words else self

    @cached_property
    def forms(self) -> tuple[Self, ...]:
        """Every way that its owner could use it, one special action at a time."""
        ranks = (self,) if self.best is self else (self.best, self)
        return (*ranks, *(rank.special(word) for rank in ranks for word in self.specials))

    def swapped(self, subtype: str | None = None, aim: AimName | None = None) -> Self:
        """With another subtype or accuracy."""
        if (subtype, aim) not in self._swapped:
            self._swapped[subtype, aim] = self.but(subtype=subtype or self.subtype, aim=aim or self.aim)
        return self._swapped[subtype, aim]

    @cached_property
    def _swapped(self) -> dict[tuple[str | None, AimName | None], Self]:
        return {}

    @cached_property
    def grade(self) -> RankName:
        """Its rank, stated or not."""
        return self.rank or next(rank for rank in RANKS if (self.level or 1) in LEVELS[rank])

    @property
    def rank_name(self) -> str | None:
        return self.grade if self.rank or self.level else None

    @cached_property
    def power(self) -> int:
        """Its level, stated or not."""
        return self.level or LEVELS[self.grade][0]

    @cached_property
    def school(self) -> School:
        """The kind whose rules it follows."""
        if self.kind == "senjutsu":
            if self.subtype in WEAPON_TYPES:
                return "taijutsu"
            return "genjutsu" if self.subtype in SENSES else "ninjutsu"
        return "ninjutsu" if self.kind == "medical" else self.kind

    @cached_property
    def rolls(self) -> AimName:
        if self.aim:
            return self.aim
        if self.school == "taijutsu":
            return "ranged" if self.subtype in RANGED_WEAPONS else "melee"
        return "melee" if self.kind == "medical" else "ranged" if self.school == "item" else self.school

    @cached_property
    def base_ap(self) -> Amount:
        if self.ap is not None:
            return self.ap
        usual = 1 if self.school == "item" else NINJUTSU_AP[self.grade]
        return usual - TAIJUTSU_DISCOUNT if self.school == "taijutsu" else usual

    @cached_property
    def hands(self) -> int:
        if self.seals is not None:
            return self.seals
        return 2 if self.source == "kinjutsu" or (not self.source and self.school.endswith("njutsu")) else 0

    @cached_property
    def most_targets(self) -> int:
        return self.targets or AREA_TARGETS[self.grade]

    @cached_property
    def heals(self) -> bool:
        return bool(self.heal or self.heal_percent or self.heal_relative)

    @cached_property
    def restores_hp(self) -> bool:
        """At once, or over time."""
        return self.heals or any(
            isinstance(each, NinpochoEffect) and each.restores_hp() for each in self.effects
        )

    @cached_property
    def delivery(self) -> bool:
        return bool(self.heals or self.barrier or self.bind)

    @property
    def open_ended(self) -> bool:
        """Whether it has only costs and reminders, so that nothing says whom it is for."""
        plays = self.damage_parts or self.delivery or self.effects or self.dodge or self.manual
        return not plays and self.offensive is None

    @cached_property
    def harmful(self) -> bool:
        """Whether it is an attack whoever it is aimed at."""
        if self.offensive is not None:
            return self.offensive
        hostile = any(isinstance(each, NinpochoEffect) and each.hostile() for each in self.effects)
        if self.damage_parts or self.bind or (hostile and not self.barrier):
            return True
        if any(option.takes_no_target for option in self.options):
            return False
        return (self.manual or self.school == "genjutsu") and not (self.heals or self.barrier or self.dodge)

    @cached_property
    def types(self) -> frozenset[str]:
        """Its damage types. A cutting edge is not one of the three, so it leaves the default in place."""
        stated = set[str](self.damage_type)
        return frozenset(
            stated if stated - {"slashing", "piercing"} else {*stated, DAMAGE_TYPES[self.school]}
        )

    @cached_property
    def tags(self) -> frozenset[str]:
        """What an effect's `only` may name."""
        subtype = self.subtype or {"taijutsu": "unarmed", "genjutsu": "will"}.get(self.school)
        rolls = self.rolls if self.rolls in ("melee", "ranged") else f"{self.rolls} accuracy"
        named = (self.kind, self.school, subtype, rolls, self.source, fold(self.name), *self.types)
        return frozenset(filter(None, (*named, "jutsu" if self.is_jutsu else None)))

    @cached_property
    def condition_tags(self) -> frozenset[str]:
        """What a condition may name: its tags, and what it does."""
        does = {
            "offensive": self.harmful,
            "damaging": self.damage_parts,
            "healing": self.restores_hp,
            "barrier": self.barrier,
            "bind": self.bind,
            **{each.key: True for each in self.effects if each.key in ("clone", "creation")},
        }
        return self.tags | {tag for tag in does if does[tag]}

    @property
    def is_jutsu(self) -> bool:
        return self.school != "item"

    @cached_property
    def damage_parts(self) -> tuple[DamagePart, ...]:
        stated = (
            (self.damage, "hp", False, self.damage_relative),
            (self.damage_percent, "hp", True, None),
            (self.cp_damage, "cp", False, self.cp_damage_relative),
        )
        return tuple(
            DamagePart(Modifier(amount, "base", "base"), pool=pool, of_max=of_max, formula=formula)
            for amount, pool, of_max, formula in stated
            if amount or formula
        )

    @cached_property
    def modifiers(self) -> tuple[ModifierTo, ...]:
        own = (
            ModifierTo("accuracy", self.accuracy, "technique"),
            ModifierTo("genjutsu_dc", self.accuracy, "technique"),
            ModifierTo("cp_cost", self.surcharge, "special action", "percent"),
        )
        return (*(modifier for modifier in own if modifier.value), *modifiers_of(self.boosts, "technique"))

    @cached_property
    def limits(self) -> tuple[UseLimit, ...]:
        limits = [UseLimit(self.name, 1, self.once_per)] if self.once_per else []
        limits += [UseLimit(self.name)] if self.grade in ("A", "S") and self.once_per != "round" else []
        limits += [UseLimit("an activated auto-dodge")] if self.dodge else []
        limits += [FREE] if self.free else []
        return tuple(limits)

    @cached_property
    def options(self) -> tuple[TechniqueOption, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, TechniqueOption))

    @cached_property
    def landing(self) -> tuple[Effect, ...]:
        """The effects that land on someone."""
        return tuple(effect for effect in self.effects if not isinstance(effect, TechniqueEffect))

    @cached_property
    def per_hit(self) -> tuple[Effect, ...]:
        """Those of them that are tried on each full hit."""
        return tuple(effect for effect in self.landing if effect.per_hit)

    @cached_property
    def lingering(self) -> tuple[Effect, ...]:
        """The effects that leave something behind."""
        parts = (part for effect in self.effects for part in ((effect,) if effect.waits else effect.parts()))
        lasting = (
            each for each in parts if each.waits or not isinstance(each, NinpochoEffect) or each.lingers()
        )
        return tuple(each for each in lasting if not (self.damage_parts and adds_to_attack(each)))

    @cached_property
    def keeps_up(self) -> bool:
        """Whether it leaves something that would end if it were no longer maintained."""
        kept = any(
            each.waits or not isinstance(each, NinpochoEffect) or each.can_be_kept()
            for each in self.lingering
        )
        return kept or bool(self.barrier or self.bind) or self.school == "genjutsu"


class BasicStrike(Technique):
    @property
    def is_jutsu(self) -> bool:
        return False


def modifiers_of(effects: tuple[Effect, ...], label: str) -> tuple[ModifierTo, ...]:
    always = (each for each in effects if isinstance(each, NinpochoEffect) and not each.when)
    return tuple(modifier for each in always if (modifier := each.as_modifier(label)))


def check_lasting(effects: tuple[Effect, ...]) -> None:
    """Refuse effects that an ability or gear can't simply keep up."""
    for effect in (each for each in effects if not each.when):
        if effect.key != "modifier" and not (isinstance(effect, NinpochoEffect) and effect.trait("")):
            raise ValueError(
                f"A '{effect.key}' effect happens once, so it needs a 'when', or a technique or a tool"
            )
        if "by" in effect.model_fields_set:
            raise ValueError("An action that is always granted is its owner's, so it takes no 'by'")
        if effect.condition and effect.key not in ("modifier", "immune", "action"):
            raise ValueError(f"This {effect.key} effect is put on once, so it can't follow an 'if'")
        if effect.model_fields_set & {"chance", "lasts", "next_attack", "stacks"}:
            raise ValueError("An effect that is always on takes no 'chance' or 'lasts', and no 'stacks'")
