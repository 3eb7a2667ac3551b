"""A natural 20 hits, and doubles all of the damage. So does a lower face in `crit_range`, if it hits anyway.

A Genjutsu is never critical.
"""

from pydantic import Field

from kumite import Number, Options, hook, modifies
from kumite_d20_rp import Attack, Fight, Fighter
from kumite_d20_rp.engine.records import DAMAGE

MULTIPLIER = 2


class Natural20(Options):
    natural_20_hits: bool = Field(True, description="Whether a 20 hits whatever the defence rolls.")


@hook
def attack_rolled(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    if attack.face >= fighter.sheet.crit_range:
        attack.hit |= attack.face == 20 and fight.options(Natural20).natural_20_hits
        attack.critical = attack.hit and bool(attack.profile.dice) and "genjutsu" not in attack.profile.tags


@modifies(DAMAGE)
def double(fight: Fight, fighter: Fighter, number: Number) -> None:
    if number.about.critical:
        number.add(MULTIPLIER, "critical", "times")
