"""Melee attacks: the dice of each rank, the plain strike, and the weapons that a line names."""

import re
from dataclasses import replace

from kumite import Line, Modifier, Number, choose, fold, lazy_dataclass, read_dice
from kumite_d20_rp.data.gear import Weapon
from kumite_d20_rp.data.sheets import Fight, Fighter, Rank, Stat
from kumite_d20_rp.data.techniques import MOST_KEPT, Technique
from kumite_d20_rp.engine.actions import TurnAction
from kumite_d20_rp.engine.attacks import strike
from kumite_d20_rp.engine.checks import figure
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.records import AttackProfile

WEAPON_DICE = {"academy": "1d6", "genin": "1d6", "chuunin": "1d10", "jounin": "2d8", "kage": "2d8"}
UNARMED_DICE = {"academy": "1d4", "genin": "1d4", "chuunin": "1d8", "jounin": "1d10", "kage": "1d10"}
MOVE_DICE = {"D": "1d4", "C": "1d6", "B": "1d8", "A": "1d10"}
_STATS: dict[str, Stat] = {"str": "str", "strength": "str", "dex": "dex", "dexterity": "dex"}
bare_hands = {
    rank: AttackProfile(
        "strike",
        frozenset({"taijutsu", "melee", "unarmed"}),
        ("str", "dex"),
        (read_dice(dice),),
        opening="{actor} attacks {target}",
    )
    for rank, dice in UNARMED_DICE.items()
}


@lazy_dataclass(slots=True, eq=False, repr=False)
class Strike(TurnAction):
    """A melee attack that costs no chakra."""

    hostile = True
    stat: Stat | None = None

    def describe(self) -> str:
        return f"attack {self.targets[0]}{self.using}"

    @property
    def using(self) -> str:
        return f" using {self.stat.upper()}" if self.stat else ""

    def profile(self, fight: Fight, fighter: Fighter) -> AttackProfile:
        return bare_hands[fighter.sheet.rank]

    def act(self, fight: Fight, fighter: Fighter) -> None:
        profile = self.profile(fight, fighter)
        if self.stat:
            profile = replace(profile, stats=(self.stat,))
        strike(fight, fighter, fight.fighters[self.targets[0]], profile, self)


def read_stat(typed: str) -> Stat | None:
    return _STATS[choose(typed, _STATS, "attacking stat")] if typed else None


def as_move(normal: AttackProfile, technique: Technique) -> AttackProfile:
    """A normal attack, with a Taijutsu move's dice and tags added."""
    known: dict[AttackProfile, AttackProfile] = technique.profiles
    if normal not in known:
        if len(known) >= MOST_KEPT:
            known.clear()
        extra = technique.dice(MOVE_DICE.get(technique.rank))
        rolled = () if technique.manual and technique.harmless else normal.dice + extra
        known[normal] = replace(normal, name=technique.name, tags=normal.tags | technique.tags, dice=rolled)
    return known[normal]


def dice_on_sheet(name: str, fighter: Fighter, dice: str) -> Number:
    """Damage dice for `kumite sheet`, as the most that they can roll."""
    borrowed: tuple[Rank, ...] = ("academy", "kage")
    label = f"at most, on {dice}{' (ours)' * (fighter.sheet.rank in borrowed)}"
    return figure(name, fighter, Modifier(sum(read_dice(dice).plain), label))


def read_weapons(line: Line, typed: str) -> tuple[Weapon, ...]:
    at_hand = [*sheet_of(line).weapons]
    whole = any(fold(weapon.name) == fold(typed) for weapon in at_hand)
    names = [typed] if whole else re.split(r" and | & | ?, ?", typed, flags=re.IGNORECASE)
    if len(names) > 2:
        raise line.refuse(f"{line.actor} has two hands, and '{typed}' is {len(names)} weapons.", "Name two.")
    weapons: list[Weapon] = []
    for name in names:
        weapons.append(line.pick(name, at_hand, "second weapon" if weapons else "weapon"))
        at_hand.remove(weapons[-1])
    return tuple(weapons)
