"""A ready-made change to a number, and the few ways in which numbers are worked out and rolled."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from kumite import Amount, Audience, Modifier, Number, Quantity, Stage, Status, modifies, show_number
from kumite_ninpocho.quantities import IN_POINTS

if TYPE_CHECKING:
    from kumite_ninpocho.engine.records import Fight, Fighter

_D20 = [Modifier(face, "d20", "die", (face,)) for face in range(21)]


class Tweak(NamedTuple):
    number: str
    value: Amount
    label: str
    stage: Stage = "add"
    only: tuple[str, ...] = ()  # It applies if the technique has any one of these tags.
    cap: Amount | None = None
    stacks: bool = True  # If not, it counts once among those of its label.

    def apply(self, number: Number, seen_by: Audience = None, source: str = "") -> None:
        if self.only and not any(tag in number.tags for tag in self.only):
            return
        if self.cap is not None:
            number.cap(self.stage, self.cap, self.label)
            number.modifiers[-1].seen_by = seen_by
        if self.value:
            group = None if self.stacks else f"{self.label} {self.number} {self.only}"
            number.put(Modifier(self.value, self.label, self.stage, (), source, group, seen_by))

    def describe(self) -> str:
        unit = "%" if self.stage == "percent" or self.number in IN_POINTS else ""
        sign = "x" if self.stage == "times" else "" if self.value < 0 else "+"
        what = " ".join(filter(None, ("/".join(self.only), self.number.replace("_", " "))))
        if self.cap is not None and not self.value:
            return f"{what} capped at {show_number(self.cap)}{unit}"
        return f"{sign}{show_number(self.value)}{unit} {what}"


class Tweaking(Status):
    """A status whose whole effect is some tweaks. Their labels are its bearer's secret."""

    def tweaks(self, fighter: Fighter) -> Iterable[Tweak]:
        raise NotImplementedError

    @modifies()
    def adjust(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        for tweak in self.tweaks(fighter):
            if tweak.number == number.asked:
                tweak.apply(number, (fighter.name,), type(self).__module__)


def has_modifiers(fight: Fight, fighter: Fighter, quantity: Quantity) -> bool:
    """Whether any rule or status could change the number. If none could, it needn't be worked out."""
    if fight.review and fight.review.concerns(quantity.name):
        return True
    return bool(fighter.hooked[fight.rules.number_keys[quantity.name]])


def work(
    fight: Fight,
    fighter: Fighter,
    quantity: Quantity,
    start: Iterable[Modifier] = (),
    tweaks: Iterable[Tweak] = (),
    tags: Container[str] = (),
    about: object = None,
) -> Number:
    number = fight.number(fighter, quantity, start, about, tags)
    for tweak in tweaks:
        if tweak.number == quantity.name:
            tweak.apply(number)
    if fight.review:
        fight.adjust(number)
    return in_points(number) if quantity.name in IN_POINTS else number


def in_points(number: Number) -> Number:
    """A percentage, with the moderator's `+5%` counted as 5 points like everyone else's."""
    if not any(each.stage == "percent" for each in number.modifiers):
        return number
    added = [replace(each, stage="add") if each.stage == "percent" else each for each in number.modifiers]
    return Number(number.quantity, number.owner, added, number.about, number.tags)


def d20(fight: Fight, fighter: Fighter, purpose: str, against: Fighter) -> Modifier:
    return _D20[fight.dice.face(fighter.name, purpose, 20, against.name)]


def try_chance(
    fight: Fight,
    fighter: Fighter,
    chance: Number | Amount,
    what: str,
    against: Fighter | None = None,
    seen_by: Audience = None,
    discreet: bool = False,
) -> bool:
    """Roll a d100 for the record, unless there is no chance at all. `what` completes `a 20% chance ...`.

    A `discreet` roll that fails is told only to its roller, since the chance itself comes of a secret.
    """
    odds = chance.total if isinstance(chance, Number) else chance
    if odds <= 0:
        return False
    face = fight.die(fighter, 100, "chance", against)
    working = [chance] if isinstance(chance, Number) and len(chance.modifiers) > 1 else []
    template = "{actor} has a {odds}% chance {what}: d100 ({face}), {result}."
    seen_by = (fighter.name,) if discreet and face > odds else seen_by
    result = "yes" if face <= odds else "no"
    fight.tell(
        "chance", template, fighter, against, working, seen_by, odds=odds, what=what, face=face, result=result
    )
    return face <= odds


def pick(fight: Fight, fighter: Fighter, count: int) -> int:
    """A place in a list of this length, at random."""
    return fight.die(fighter, count, "pick") - 1 if count > 1 else 0


def percent_of(amount: Amount, percent: Amount) -> int:
    """To the nearest whole number, halves up."""
    return int((2 * amount * percent + 100) // 200)
