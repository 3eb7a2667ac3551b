"""Abilities and gear are always in force; a style while entered, an augment while its weapon is in hand."""

from __future__ import annotations

from collections.abc import Iterator

from kumite import HeldEntry, hook
from kumite_ninpocho.arms.items import Gear
from kumite_ninpocho.arms.weapons import in_hand
from kumite_ninpocho.arts.upkeep import Maintained
from kumite_ninpocho.character.abilities import passives
from kumite_ninpocho.character.styles import Style
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.engine.records import Fight, Fighter


@hook
def held_entries(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    sheet = fighter.sheet
    styles = (style.ability(fighter) for style in fighter.all(Style))
    gear = (each.find(fighter) for each in fighter.all(Gear))
    augments = (augment for weapon in in_hand(fight, fighter) for augment in weapon.augments)
    for entry in (*passives(sheet), *filter(None, styles), *gear, *augments):
        yield HeldEntry(entry, in_force=True)
    maintained = {each.technique for each in fighter.all(Maintained)}
    for technique in (each.best for each in (*sheet.techniques, *sheet.items) if not each.passive):
        if technique.maintain is None or technique.name in maintained:
            # An item known only by name may be gear, which nobody would ever use.
            maybe_gear = technique.name_only and isinstance(technique, Item) and fight.round == 1
            yield HeldEntry(technique, maybe_gear or technique.name in maintained, technique.harmful)
