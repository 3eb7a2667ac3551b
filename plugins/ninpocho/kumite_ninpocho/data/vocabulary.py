"""Ranks, accuracies, weapon types and senses, with the ways that players spell them."""

import re
from typing import Annotated, Literal, TypeVar, cast, get_args

from kumite import Refusal, Word, choose, fold, one_of, reads

RankName = Literal["E", "D", "C", "B", "A", "S"]
AimName = Literal["melee", "ranged", "ninjutsu", "genjutsu"]
WeaponTypeName = Literal["unarmed", "slashing", "bludgeoning", "piercing", "projectile", "thrown", "puppet"]
AlignmentName = Literal["spiritual", "holy", "cursed"]

RANKS: tuple[RankName, ...] = get_args(RankName)
AIMS: tuple[AimName, ...] = get_args(AimName)
WEAPON_TYPES: tuple[WeaponTypeName, ...] = get_args(WeaponTypeName)
RANGED_WEAPONS = ("projectile", "thrown", "puppet")
SENSES = ("will", "visual", "audial", "kinetic")
BASE_ELEMENTS = ("fire", "wind", "lightning", "earth", "water")
USUAL_ADVANCED = ("ice", "wood", "sand", "metal", "explosion", "lava", "storm", "steam", "crystal", "magnet")
NON_ELEMENTAL = "non-elemental"
# Elements that a filter may name before the group has any technique of them.
OTHER_ELEMENTS = (*USUAL_ADVANCED, "boil", "scorch", "dust", NON_ELEMENTAL)
LIMB_LEVELS = ("sprained", "fractured", "broken")
LIMB_PLURALS = {"arm": "arms", "leg": "legs", "hand": "hands", "foot": "feet"}
# What a filter may name in a technique. `<subtype>` is any that the group's files give.
TECHNIQUE_TAGS = (
    *("ninjutsu", "taijutsu", "genjutsu", "medical", "senjutsu", "item", "jutsu", "basic strike"),
    *("melee", "ranged", "ninjutsu accuracy", "genjutsu accuracy", "physical", "elemental", "illusionary"),
    *("bloodline", "core ability", "kinjutsu", *WEAPON_TYPES, *SENSES, *BASE_ELEMENTS, *OTHER_ELEMENTS),
    *("<subtype>", "<name>", "<element>", "<sense>", "<advanced_elements>", "<affinities>"),
)

_AIM_SPELLINGS: dict[str, AimName] = {
    **{aim: aim for aim in AIMS},
    **dict.fromkeys(("range", "puppet"), "ranged"),
    **dict.fromkeys(("gen", "dc", "gen dc", "genjutsu dc", "genjustu", "genjustu dc"), "genjutsu"),
    "nin": "ninjutsu",
    "ninjustu": "ninjutsu",
}

T = TypeVar("T")


def at_least(rank: RankName, least: RankName) -> bool:
    return RANKS.index(rank) >= RANKS.index(least)


def read_rank(typed: object) -> RankName:
    letter = re.sub(r"\b(?:ooc|rank(?:ed)?|level|class)\b|[ _-]", "", fold(str(typed)))
    return cast(RankName, choose(letter or str(typed), RANKS, "rank"))


def find_aim(typed: str) -> AimName | None:
    words = re.sub(r"\b(?:accuracy|acc|difficulty)\b|\.", "", fold(typed).replace("_", " "))
    return _AIM_SPELLINGS.get(" ".join(words.split()))


def read_aim(typed: object) -> AimName:
    return find_aim(str(typed)) or cast(AimName, choose(str(typed), AIMS, "accuracy"))


def _as_list(typed: object) -> object:
    if isinstance(typed, bool):
        raise Refusal("Expected a word or a list of words.")
    return [part for part in typed.split(",") if part.strip()] if isinstance(typed, str) else typed


Rank = Annotated[RankName, reads(read_rank)]
Aim = Annotated[AimName, reads(read_aim)]
WeaponType = Annotated[WeaponTypeName, one_of(*WEAPON_TYPES)]
Alignment = Annotated[AlignmentName, one_of(*get_args(AlignmentName))]
DamageType = Annotated[
    Literal["physical", "elemental", "illusionary", "slashing", "piercing"],
    one_of("physical", "elemental", "illusionary", "slashing", "piercing", illusory="illusionary"),
]
PoolName = Annotated[Literal["hp", "cp"], one_of("hp", "cp")]
Several = Annotated[tuple[T, ...], reads(_as_list)]  # A list, or one text with commas.
Words = Several[Word]
