"""Ninjutsu rolls WIS, and may be dodged or blocked. Rank E deals nothing; from B up, each states its dice.

Stated dice whose mean is well outside the rank's range fail `kumite check`, but play as written.
"""

from collections.abc import Iterator

from kumite import hook, read_dice
from kumite_d20_rp import AttackProfile, Fight, Fighter, Technique
from kumite_d20_rp.data.gear import Weapon
from kumite_d20_rp.engine.records import average

NINJUTSU_DICE = {"D": "1d10", "C": "2d8"}
LEAST_DICE = {"B": "1d20", "A": "3d10", "S": "3d8"}
MOST_DICE = {"B": "3d8", "A": "1d20+2d8"}
LEEWAY = 1  # Ours: how far a mean may stray, so that 4d6 passes for 3d8.


@hook
def technique_attack(
    fight: Fight, fighter: Fighter, technique: Technique, weapons: tuple[Weapon, ...]
) -> AttackProfile | None:
    if technique.kind != "ninjutsu":
        return None
    known: dict[None, AttackProfile] = technique.profiles
    if not known:
        dice = technique.dice(NINJUTSU_DICE.get(technique.rank))
        known[None] = AttackProfile(technique.name, technique.tags, ("wis",), dice)
    return known[None]


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    for technique in fighter.sheet.repertoire:
        if technique.kind != "ninjutsu" or not technique.damage or technique.harmless or technique.combo:
            continue
        mean, rank = average(technique.damage), technique.rank
        deals = f"{fighter.name}'s {technique.name} deals {technique.damage}, and a Ninjutsu of rank {rank}"
        if rank in LEAST_DICE and mean < average(read_dice(LEAST_DICE[rank])) - LEEWAY:
            yield f"{deals} deals at least {LEAST_DICE[rank]}. Raise its dice, or lower its rank."
        elif rank in MOST_DICE and mean > average(read_dice(MOST_DICE[rank])) + LEEWAY:
            yield f"{deals} deals at most {MOST_DICE[rank]}. Lower its dice, or raise its rank."
