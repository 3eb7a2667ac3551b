"""A buff is in force on whoever bears it."""

from collections.abc import Iterator

from kumite import HeldEntry, hook
from kumite_pow_agl.buffs import Buff
from kumite_pow_agl.data.sheets import Fight, Fighter


@hook
def held_entries(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    for buff in fighter.all(Buff):
        yield HeldEntry(buff.technique, in_force=True)
    for technique in fighter.sheet.techniques:
        if technique.kind != "buff":
            yield HeldEntry(technique, attacks=True)
