"""A weapon deals more than a fist and is harder to land. Focus eases the penalty.

Two weapons are one attack roll, whose penalty replaces the single weapon's, and the off hand adds its dice.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kumite import (
    Action,
    Line,
    Modifier,
    Number,
    Quantity,
    fold,
    hook,
    lazy_dataclass,
    listed,
    read_dice,
    verb,
)
from kumite_d20_rp import AttackProfile, Fight, Fighter, Strike, Technique
from kumite_d20_rp.data.gear import SIZES, Weapon
from kumite_d20_rp.engine.actions import foes
from kumite_d20_rp.engine.checks import parts
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.strikes import WEAPON_DICE, as_move, dice_on_sheet, read_stat, read_weapons

OFF_HAND_DICE = {"academy": "1d4", "genin": "1d4", "chuunin": "1d6", "jounin": "1d10", "kage": "1d10"}
ONE_WEAPON = {"no focus": -4, "weapon focus": -2, "epic weapon focus": 0}
TWO_WEAPONS = {"no focus": -6, "weapon focus": -4, "two weapon fighting": -3, "epic weapon focus": -2}

WEAPON_PENALTY = Quantity("weapon_penalty", "What weapons add to an attack roll: 0 or less.", "down", tags=())

_TAGS = frozenset({"taijutsu", "melee", "weapon", "wielded"})


def _base_penalty(feats: tuple[str, ...], weapons: tuple[Weapon, ...]) -> Modifier:
    table, label = (ONE_WEAPON, "weapon") if len(weapons) == 1 else (TWO_WEAPONS, "two weapons")
    earned = [
        feat
        for feat in table
        if feat in feats or all(f"{feat} ({fold(weapon.name)})" in feats for weapon in weapons)
    ]
    best = max(["no focus", *earned], key=table.__getitem__)
    return Modifier(table[best], f"{label} ({best})" if earned else label, "base")


def _penalty(fight: Fight, fighter: Fighter, weapons: tuple[Weapon, ...]) -> Number:
    return fight.number(fighter, WEAPON_PENALTY, (_base_penalty(fighter.sheet.feats, weapons),), weapons)


@lru_cache(maxsize=256)
def _usual_profile(rank: str, feats: tuple[str, ...], weapons: tuple[Weapon, ...]) -> AttackProfile:
    names = [weapon.name for weapon in weapons]
    return AttackProfile(
        listed(names),
        _TAGS | set(map(fold, names)),
        ("str", "dex"),
        tuple(read_dice(table[rank]) for table in (WEAPON_DICE, OFF_HAND_DICE)[: len(weapons)]),
        (replace(_base_penalty(feats, weapons), stage="add"),),
        bulk=max(SIZES.index(weapon.size) for weapon in weapons),
    )


def _profile(fight: Fight, fighter: Fighter, weapons: tuple[Weapon, ...]) -> AttackProfile:
    usual = _usual_profile(fighter.sheet.rank, fighter.sheet.feats, weapons)
    if fighter.hooked[WEAPON_PENALTY.key] or fight.review:
        return replace(usual, modifiers=tuple(parts(_penalty(fight, fighter, weapons), "weapon")))
    return usual


@lazy_dataclass(slots=True, eq=False, repr=False)
class ArmedStrike(Strike):
    """A strike with one weapon or two."""

    weapons: tuple[Weapon, ...] = ()

    def describe(self) -> str:
        return f"attack {self.targets[0]} with {listed(weapon.name for weapon in self.weapons)}{self.using}"

    def profile(self, fight: Fight, fighter: Fighter) -> AttackProfile:
        return _profile(fight, fighter, self.weapons)


@verb("attack|strike|hit|slash|stab with {weapons} [using {stat}]")
@verb("attack|strike|hit|slash|stab {target} with {weapons} [using {stat}]")
@verb("swing {weapons} [at {target}]")
def read_armed_attack(line: Line, weapons: str, target: str = "", stat: str = "") -> Action:
    """Attack with a weapon on the sheet, or with two."""
    return ArmedStrike(line.actor, foes(line, target), read_stat(stat), read_weapons(line, weapons))


@verb("slash|stab [{target}]")
def read_slash(line: Line, target: str = "") -> Action | None:
    """Attack with the only weapon on the sheet."""
    if target and not line.find_fighter(target):
        return None
    weapons = sheet_of(line).weapons
    if len(weapons) != 1:
        raise line.refuse(f"'{line.text}' doesn't say which weapon.", "Add 'with WEAPON'.")
    return read_armed_attack(line, weapons[0].name, target)


@verb("{weapon} attack|strike|slash on|at|against {target}")
@verb("use {weapon} on|at|against {target}")
def read_use_weapon(line: Line, weapon: str, target: str) -> Action | None:
    """Attack with a weapon on the sheet."""
    carried = any(fold(each.name) == fold(weapon) for each in sheet_of(line).weapons)
    return read_armed_attack(line, weapon, target) if carried else None


@hook
def technique_attack(
    fight: Fight, fighter: Fighter, technique: Technique, weapons: tuple[Weapon, ...]
) -> AttackProfile | None:
    return as_move(_profile(fight, fighter, weapons), technique) if weapons else None


def _grips(fighter: Fighter) -> list[tuple[Weapon, ...]]:
    weapons = fighter.sheet.weapons
    return [(weapon,) for weapon in weapons] + ([weapons[:2]] if len(weapons) > 1 else [])


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    sheet = fighter.sheet
    for weapons in _grips(fighter):
        penalty = _penalty(fight, fighter, weapons)
        penalty.about = f"{listed(weapon.name for weapon in weapons)} to hit"
        yield penalty
    if sheet.weapons:
        yield dice_on_sheet("weapon_damage", fighter, WEAPON_DICE[sheet.rank])
    if len(sheet.weapons) > 1:
        yield dice_on_sheet("off-hand_damage", fighter, OFF_HAND_DICE[sheet.rank])
