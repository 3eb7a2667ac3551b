"""Which techniques, items and augments a fighter holds, so that their reminders can be shown."""

from __future__ import annotations

from collections.abc import Iterator

from kumite import HeldEntry, hook
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.weapons import in_hand


@hook(phase="late")
def held_entries(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    sheet = fighter.sheet
    for weapon in in_hand(fight, fighter):
        yield from (HeldEntry(augment, in_force=True) for augment in weapon.augments)
    maintained = {each.technique for each in fighter.all(Maintained)}
    for technique in (each.best for each in (*sheet.techniques, *sheet.items) if not each.passive):
        if technique.maintain is None or technique.name in maintained:
            # An item known only by name may be gear, which nobody would ever use.
            maybe_gear = technique.name_only and isinstance(technique, Item) and fight.round == 1
            yield HeldEntry(technique, maybe_gear or technique.name in maintained, technique.harmful)
