"""Initiative is d20 + DEX, rolled once. Ties go to the higher DEX, then to whoever joined first."""

from kumite import Modifier, Quantity, hook
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.checks import d20, stat_value

INITIATIVE = Quantity("initiative", "d20 + DEX, with nothing for level.", "down", tags=())


@hook
def roll_initiative(fight: Fight, fighter: Fighter) -> tuple[int, ...]:
    dex = stat_value(fight, fighter, "dex")
    roll = fight.number(fighter, INITIATIVE, (d20(fight, fighter, "initiative"), Modifier(dex, "DEX")))
    fight.tell("initiative", "{actor} rolls initiative.", fighter, None, (roll,))
    return roll.whole, dex
