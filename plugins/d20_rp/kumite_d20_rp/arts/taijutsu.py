"""A plain strike rolls the higher of STR and DEX, costs nothing, and deals its rank's die.

A Taijutsu move adds its own dice. Academy students use a Genin's die and Kage a Jounin's (ours).
"""

from collections.abc import Iterator

from kumite import Action, Line, Number, hook, verb
from kumite_d20_rp import AttackProfile, Fight, Fighter, Strike, Technique
from kumite_d20_rp.data.gear import Weapon
from kumite_d20_rp.engine.actions import foes
from kumite_d20_rp.engine.strikes import UNARMED_DICE, as_move, bare_hands, dice_on_sheet, read_stat


@verb("attack|strike|hit|punch|kick using {stat}")
@verb("attack|strike|hit|punch|kick [{target}] [using|with {stat}]")
def read_attack(line: Line, target: str = "", stat: str = "") -> Action:
    """Strike bare-handed, with the higher of STR and DEX unless one is named."""
    return Strike(line.actor, foes(line, target), read_stat(stat))


@hook
def technique_attack(
    fight: Fight, fighter: Fighter, technique: Technique, weapons: tuple[Weapon, ...]
) -> AttackProfile | None:
    unarmed = not weapons and technique.kind == "taijutsu"
    return as_move(bare_hands[fighter.sheet.rank], technique) if unarmed else None


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    yield dice_on_sheet("unarmed_damage", fighter, UNARMED_DICE[fighter.sheet.rank])
