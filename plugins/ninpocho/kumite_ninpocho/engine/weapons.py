"""Weapons in hand, stowed or on the ground, and what one adds to the Taijutsu made with it.

Bare hands are Unarmed and always ready. Weapons start stowed unless the sheet says `equipped`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal

from kumite import ModifierTo, Number, Status, hook, modifies, status_fields
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import DAMAGE_A_POINT, Weapon
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.data.vocabulary import at_least
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import OFFENCE

DRAWING_AP = Decimal("0.5")
CALLED_SHOT_BONUS = {"piercing": 5, "projectile": 3}
PUPPET_SPEED = Decimal("-0.25")


def augment_slots(sheet: Sheet) -> int:
    return 1 + at_least(sheet.rank, "D") + at_least(sheet.rank, "B")


@status_fields
class Placed(Status):
    """A weapon that isn't stowed."""

    weapon: str
    of: str  # The fighter whose sheet has it.

    def detail(self) -> str:
        return self.weapon

    def find(self, fight: Fight) -> Weapon | None:
        """The weapon's entry, or None if it has since been taken off the sheet."""
        for weapon in self.arsenal(fight.fighters[self.of].sheet):
            if weapon.name == self.weapon:
                return weapon
        return None

    def arsenal(self, sheet: Sheet) -> Sequence[Weapon]:
        return sheet.weapons


class Dropped(Placed):
    """A weapon on the ground, which anyone may pick up."""

    name = "dropped weapon"


class Wielding(Placed):
    """A weapon in hand."""

    name = "wielding"

    def let_fall(self, fight: Fight) -> None:
        fight.lift(self)
        fight.attach(None, Dropped(weapon=self.weapon, of=self.of))

    def numbers(self, fight: Fight, fighter: Fighter) -> list[str]:
        if not (weapon := self.find(fight)):
            return []
        augmented = (modifier for augment in weapon.augments for modifier in augment.lasting)
        return [modifier.number for modifier in (*_own_modifiers(weapon, for_support=True), *augmented)]

    @modifies(among=numbers)
    def adjust(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        weapon, about = self.find(fight), number.about
        if weapon is None:
            return
        if number.asked in OFFENCE:
            using = about.cast.weapon if isinstance(about, Attack) else None
            if (chosen(fight, fighter, about) if isinstance(about, UseTechnique) else using) is not weapon:
                return
        for modifier in _modifiers(
            fight, fighter, weapon, isinstance(about, UseTechnique) and not about.technique.harmful
        ):
            if modifier.number == number.asked:
                modifier.apply(number, (fighter.name,), __name__, fight=fight, me=fighter)


def _own_modifiers(weapon: Weapon, for_support: bool) -> Iterator[ModifierTo]:
    yield ModifierTo("accuracy", weapon.accuracy, weapon.name)
    yield ModifierTo("damage", weapon.accuracy * DAMAGE_A_POINT, weapon.name, "percent")
    if weapon.effect == "called shot":
        yield ModifierTo("called_shot_chance", CALLED_SHOT_BONUS[weapon.type], weapon.name)
    if weapon.effect == "speed" and for_support:
        yield ModifierTo("timing", PUPPET_SPEED, weapon.name)


def _modifiers(fight: Fight, fighter: Fighter, weapon: Weapon, for_support: bool) -> Iterator[ModifierTo]:
    yield from _own_modifiers(weapon, for_support)
    broken = weapon.augments and hooks.disabled_augment(fight, fighter, weapon.name)
    for augment in weapon.augments:
        if augment.name != broken:
            yield from augment.lasting


class Disarmed(Status):
    """Inflicting it knocks the first weapon from the hand, and leaves nothing else."""

    name = "disarmed"
    inflictable = True

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if held := fighter.get(Wielding):
            fight.tell("status", "{actor} is disarmed of {weapon}.", fighter, weapon=held.weapon)
            held.let_fall(fight)
            round_state(fighter).interrupted = True


def in_hand(fight: Fight, fighter: Fighter) -> list[Weapon]:
    return [
        weapon for held in fighter.statuses if isinstance(held, Wielding) and (weapon := held.find(fight))
    ]


def fits(weapon: Weapon, action: UseTechnique) -> bool:
    """Whether the technique could be made with this weapon."""
    technique = action.technique
    if action.weapon is not None and weapon.name != action.weapon:
        return False
    if technique.school != "taijutsu" or not technique.harmful:
        suits = technique.school == "taijutsu" or (weapon.type == "puppet" and not technique.harmful)
        return action.weapon is not None and suits
    subtype = technique.subtype or ("unarmed" if technique.is_jutsu else None)
    return subtype is None or subtype in (weapon.type, weapon.also)


def as_wielded(fight: Fight, fighter: Fighter, action: UseTechnique, technique: Technique) -> Technique:
    """A basic strike is of its weapon's type."""
    weapon = None if technique.is_jutsu or technique.subtype else chosen(fight, fighter, action)
    return technique.swapped(weapon.type) if weapon else technique


def chosen(fight: Fight, fighter: Fighter, action: UseTechnique) -> Weapon | None:
    for weapon in in_hand(fight, fighter):
        if fits(weapon, action):
            return weapon
    return None


@hook
def could_wield(fight: Fight, sheet: Sheet) -> Sequence[Weapon]:
    """The sheet's own, then others' that have been seen in play."""
    placed = (each.find(fight) for each in fight.all_statuses(Placed) if each.seen_by is None)
    return (*sheet.weapons, *filter(None, placed))


@hook
def joins(fight: Fight, fighter: Fighter) -> None:
    for weapon in fighter.sheet.weapons:
        if weapon.equipped:
            fight.attach(fighter, Wielding(weapon=weapon.name, of=fighter.name))


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    for weapon in sheet.weapons:
        if len(weapon.augments) > augment_slots(sheet):
            yield f"{weapon.name} has too many augments: rank {sheet.rank} allows {augment_slots(sheet)}."
