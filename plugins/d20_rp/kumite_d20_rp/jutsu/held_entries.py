"""A passive technique is in force while it is at work."""

from collections.abc import Iterator

from kumite import HeldEntry, hook
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.casting import afflicts, always_attacks
from kumite_d20_rp.jutsu.passives import sustaining


@hook
def held_entries(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    for technique in fighter.sheet.techniques:
        if not technique.passive or always_attacks(technique):
            yield HeldEntry(technique, attacks=always_attacks(technique) or afflicts(technique))
        elif sustaining(fighter, technique.name):
            yield HeldEntry(technique, in_force=True)
