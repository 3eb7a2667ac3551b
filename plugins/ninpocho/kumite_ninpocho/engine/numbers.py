"""How numbers are worked out and rolled, and the base of a status that only changes numbers."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from kumite import (
    Amount,
    Modifier,
    ModifierTo,
    Number,
    Quantity,
    Status,
    modifies,
    read_dice,
)
from kumite_ninpocho.quantities import IN_POINTS

if TYPE_CHECKING:
    from kumite_ninpocho.engine.records import Fight, Fighter

_D20 = [Modifier(face, "d20", "die", (face,)) for face in range(21)]


class Modifying(Status):
    """A status that only changes numbers. Only its bearer sees the modifiers' labels."""

    def modifiers(self, fighter: Fighter) -> Iterable[ModifierTo]:
        raise NotImplementedError

    def numbers(self, fighter: Fighter) -> Iterable[str]:
        """The names of all that it may change, for as long as it is borne."""
        return (modifier.number for modifier in self.modifiers(fighter))

    @modifies(among=lambda status, fight, fighter: status.numbers(fighter))
    def adjust(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        for modifier in self.modifiers(fighter):
            if modifier.number == number.asked:
                modifier.apply(number, (fighter.name,), type(self).__module__, fight=fight, me=fighter)


def has_modifiers(fight: Fight, fighter: Fighter, quantity: Quantity, own: Iterable[ModifierTo] = ()) -> bool:
    """Whether a rule, a status or an action's `own` could change the number. If not, it needs no working."""
    name = quantity.name
    if fighter.hooked[fight.rules.number_keys[name]]:
        return True
    for modifier in own:
        if modifier.number == name:
            return True
    return fight.review is not None and fight.review.concerns(name)


def work(
    fight: Fight,
    fighter: Fighter,
    quantity: Quantity,
    start: Iterable[Modifier] = (),
    modifiers: Iterable[ModifierTo] = (),
    tags: Container[str] = (),
    about: object = None,
) -> Number:
    number = fight.number(fighter, quantity, start, about, tags)
    for modifier in modifiers:
        if modifier.number == quantity.name:
            # An attack's modifiers are its user's, even to the target's dodge.
            modifier.apply(number, fight=fight, me=getattr(about, "user", fighter))
    if fight.review:
        fight.adjust(number)
    return in_points(number) if quantity.name in IN_POINTS else number


def in_points(number: Number) -> Number:
    """A percentage, with the moderator's `+5%` counted as 5 points like everyone else's."""
    for modifier in number.modifiers:
        if modifier.stage == "percent":
            break
    else:
        return number
    added = [replace(each, stage="add") if each.stage == "percent" else each for each in number.modifiers]
    return Number(number.quantity, number.owner, added, number.about, number.tags)


def d20(fight: Fight, fighter: Fighter, purpose: str, against: Fighter) -> Modifier:
    if fighter.hooked["die_rolled"]:
        return fight.roll(fighter, read_dice("d20"), purpose, against)
    return _D20[fight.dice.face(fighter.name, purpose, 20, against.name)]


def pick(fight: Fight, fighter: Fighter, count: int) -> int:
    """A place in a list of this length, at random."""
    return fight.die(fighter, count, "pick") - 1 if count > 1 else 0


def percent_of(amount: Amount, percent: Amount) -> int:
    """To the nearest whole number, halves up."""
    return int((2 * amount * percent + 100) // 200)
