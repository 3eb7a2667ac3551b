"""A class bonus for one subtype names a weapon type, an element or a sense. Alignments are not subtypes."""

from __future__ import annotations

from collections.abc import Iterator

from kumite import hook, suggest
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES, WEAPON_TYPES
from kumite_ninpocho.engine.records import Fight, Fighter


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    for named in dict.fromkeys(bonus.subtype for bonus in sheet.bonuses):
        if named:
            own = (*sheet.advanced_elements, *filter(None, (form.subtype for form in sheet.repertoire)))
            known = (*BASE_ELEMENTS, *WEAPON_TYPES, *SENSES, *own)
            if named not in known:
                cause = f"A class bonus names '{named}', which is no element, weapon type or sense."
                yield f"{cause} {suggest(named, known)}"
