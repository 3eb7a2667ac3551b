"""Abilities and bloodlines are always on, until their owner is knocked out. Rank sets the number of slots.

S rank has as many as A (ours). A kinjutsu takes three, however many abilities it brings.
"""

from __future__ import annotations

from collections.abc import Iterator

from kumite import HeldEntry, ModifierTo, fold, hook
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.vocabulary import at_least
from kumite_ninpocho.engine.numbers import Modifying
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.traits import attach_traits

SLOTS = {"E": 3, "D": 5, "C": 7, "B": 9, "A": 11, "S": 11}
KINJUTSU_SLOTS = 3
DAYS_OF_GRACE = 14  # That branch abilities are kept after being forced out.


def _usable(sheet: Sheet, ability: Ability) -> bool:
    return not ability.branch or (
        ability.branch == sheet.branch and (sheet.forced_out_days or 0) <= DAYS_OF_GRACE
    )


def passives(sheet: Sheet) -> list[Ability]:
    return [ability for ability in sheet.abilities if not ability.is_mode and _usable(sheet, ability)]


def _in_force(fighter: Fighter) -> list[Ability]:
    abilities = passives(fighter.sheet)
    return [each for each in abilities if each.in_force(fighter)] if fighter.sheet.has_triggers else abilities


class PassiveAbilities(Modifying):
    name = "abilities"
    shown = False

    def modifiers(self, fighter: Fighter) -> list[ModifierTo]:
        return [] if fighter.out else [modifier for each in _in_force(fighter) for modifier in each.modifiers]

    def numbers(self, fighter: Fighter) -> list[str]:
        return [modifier.number for each in passives(fighter.sheet) for modifier in each.modifiers]

    @hook(phase="early")
    def held_entries(self, fight: Fight, fighter: Fighter) -> list[HeldEntry]:
        return [HeldEntry(ability, in_force=True) for ability in _in_force(fighter)]


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.abilities:
        fight.attach(fighter, PassiveAbilities())
        for ability in _in_force(fighter):
            attach_traits(fight, fighter, ability.name, ability.effects)


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    for ability in sheet.abilities:
        if not _usable(sheet, ability):
            yield f"{ability.name} needs a place in the {ability.branch} branch, so it does nothing."
    basics = [
        each for each in sheet.abilities if "shinobi 101" in each.grants or "shinobi 101" in fold(each.name)
    ]
    if len(basics) > 1:
        yield f"There are {len(basics)} Shinobi 101 abilities, and a fighter has one."
    kinjutsu = any(each.source == "kinjutsu" for each in sheet.abilities) or any(
        each.source == "kinjutsu" for each in sheet.techniques
    )
    if kinjutsu and not sheet.bought("Kinjutsu Option"):
        yield "A kinjutsu needs the class bonus 'Kinjutsu Option'."
    freed = {name for ability in sheet.abilities for name in ability.frees}
    paid = [
        each
        for each in sheet.abilities
        if each.source == "ability" and not (each.free or each in basics or fold(each.name) in freed)
    ]
    branch_gift = at_least(sheet.rank, "C") and any(each.branch for each in paid)
    used = len(paid) - branch_gift + KINJUTSU_SLOTS * kinjutsu
    slots = SLOTS[sheet.rank] + sheet.bought("+1 Ability Slot")
    if used > slots:
        yield f"The abilities take {used} slots, and there are {slots}."
