"""A fall deals 1d6 for each full 10 feet, up to 20d6, and leaves the fighter prone."""

from kumite import Expression, read_dice
from kumite_d20_rp.conditions.prone import Prone
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.attacks import harm

FEET_PER_DIE = 10
MOST_DICE = 20


def fall_dice(feet: int) -> Expression:
    return read_dice(f"{min(MOST_DICE, feet // FEET_PER_DIE)}d6")


def fall(fight: Fight, fighter: Fighter, feet: int) -> None:
    fight.tell("fall", "{actor} takes a fall of {feet} feet.", fighter, feet=feet)
    if feet >= FEET_PER_DIE:
        harm(fight, fighter, fighter, "fall", (fight.roll(fighter, fall_dice(feet), "damage"),))
    if not fighter.out and fight.rules.plays(Prone):
        Prone().inflict(fight, fighter)
