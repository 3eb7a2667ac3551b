"""A fall deals 1d6 for each full 10 feet, up to 20d6, and leaves the fighter prone."""

from kumite import hook, read_dice
from kumite_d20_rp import Fight, Fighter, harm
from kumite_d20_rp.engine.attacks import inflict

FEET_PER_DIE = 10
MOST_DICE = 20


@hook
def falls(fight: Fight, fighter: Fighter, feet: int) -> None:
    fight.tell("fall", "{actor} takes a fall of {feet} feet.", fighter, feet=feet)
    if dice := min(MOST_DICE, feet // FEET_PER_DIE):
        harm(fight, fighter, fighter, "fall", (fight.roll(fighter, read_dice(f"{dice}d6"), "damage"),))
    if not fighter.out:
        inflict(fight, "prone", fighter)
