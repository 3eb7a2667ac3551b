"""A fighter holds at most one style of each kind, physical and chakra, and Defensive Stance besides.

A style's attack bonuses apply only to its own element or weapon. Its defence bonuses apply to every attack.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import Decimal

from kumite import (
    Action,
    Amount,
    HeldEntry,
    Line,
    ModifierTo,
    Number,
    Status,
    fold,
    hook,
    modifies,
    quote,
    read_whole,
    verb,
)
from kumite.hooks import entry_used
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.engine.actions import NO_AP, TimedAction, sheet_of, take_up
from kumite_ninpocho.engine.numbers import Modifying
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.traits import attach_traits
from kumite_ninpocho.engine.weapons import in_hand
from kumite_ninpocho.quantities import OFFENCE

ENTERING_AP = Decimal("0.5")
STANCE = {"dodge": 1, "accuracy": -2}  # For each step, of two at most.

_SCHOOLS = {"physical": ("taijutsu",), "chakra": ("ninjutsu", "genjutsu")}


@dataclass(kw_only=True, eq=False, repr=False)
class Style(Status):
    """A fighting style that has been entered."""

    name = "style"
    style: str

    def detail(self) -> str:
        return self.style

    def ability(self, fighter: Fighter) -> Ability | None:
        return next((each for each in fighter.sheet.abilities if each.name == self.style), None)

    @modifies()
    def adjust(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        ability = self.ability(fighter)
        if not (ability and ability.style):
            return
        if number.asked not in OFFENCE or any(tag in number.tags for tag in _scope(ability)):
            for modifier in ability.modifiers:
                if modifier.number == number.asked:
                    modifier.apply(number, (fighter.name,), __name__)

    @hook(phase="early")
    def held_entries(self, fight: Fight, fighter: Fighter) -> list[HeldEntry]:
        return [HeldEntry(ability, in_force=True)] if (ability := self.ability(fighter)) else []

    @hook
    def moment_ends(self, fight: Fight) -> None:
        fighter = fight.fighters[self.bearer]
        ability = self.ability(fighter)
        if fighter.out or not ability or not _has_weapon_for(fight, fighter, ability):
            fight.lift(self, "it can't be kept up")


def _scope(ability: Ability) -> tuple[str, ...]:
    schools = _SCHOOLS[ability.style] if ability.style else ()
    return ability.only or ((ability.requires,) if ability.requires else schools)


def _has_weapon_for(fight: Fight, fighter: Fighter, ability: Ability) -> bool:
    held = {kind for weapon in in_hand(fight, fighter) for kind in (weapon.type, weapon.also)}
    return ability.requires in (None, "unarmed", *held)


@dataclass(eq=False, repr=False)
class Enter(TimedAction):
    """Entering a style."""

    covert = True
    style: Ability = field(kw_only=True)

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        ap = ENTERING_AP if self.style.ap is None else self.style.ap
        return ap, ap

    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        return (
            None if _has_weapon_for(fight, fighter, self.style) else "the weapon that it needs is not in hand"
        )

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "enters {style}", style=self.style.name)
        for earlier in fighter.all(Style):
            if (ability := earlier.ability(fighter)) and ability.style == self.style.style:
                fight.lift(earlier, "another takes its place")
        status = take_up(fight, fighter, Style(style=self.style.name))
        entry_used(fight, fighter, self.style)
        attach_traits(fight, fighter, self.style.name, self.style.effects, status, _scope(self.style))


@dataclass(eq=False, repr=False)
class Leave(TimedAction):
    """Leaving a style."""

    costs = NO_AP
    covert = True
    style: str = ""

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if any(each.style == self.style for each in fighter.all(Style)) else "they are not in it"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "leaves {style}", style=self.style)
        for style in fighter.all(Style):
            if style.style == self.style:
                fight.lift(style)


def _styles(line: Line) -> list[Ability]:
    return [ability for ability in sheet_of(line).abilities if ability.style or ability.name_only]


@verb("enter|activate {style}")
def read_enter(line: Line, style: str) -> Action | None:
    """Enter a style, in place of any other of its kind."""
    if fold(style) == "stealth" or fold(style).startswith("defensive "):
        return None
    found = line.opens_with(_styles(line), style)
    if found and (effect := re.fullmatch(r"\((.+)\)|[-–—] (.+)", found[1])):
        cause = f"{found[0].name} is entered as written, so {quote(effect[1] or effect[2])} picks nothing."
        line.report(cause, "The moderator can make a call for any other effect.")
        return Enter(line.actor, style=found[0])
    return Enter(line.actor, style=line.pick(style, _styles(line), "style"))


@verb("leave|exit|drop|end [my|the] {style}")
def read_leave(line: Line, style: str) -> Action | None:
    """Leave a style or Defensive Stance, for no AP."""
    if fold(style) in ("defensive stance", "defensive mode", "stance"):
        return TakeStance(line.actor, steps=0)
    known = next(
        (each for each in _styles(line) if fold(each.name) in (fold(style), f"the {fold(style)}")), None
    )
    return Leave(line.actor, style=known.name) if known else None


class Stance(Modifying):
    """Defensive Stance: +1 dodge and -2 accuracy for each level."""

    name = "defensive stance"
    highest_level = 2

    def modifiers(self, fighter: Fighter) -> list[ModifierTo]:
        return [
            ModifierTo(number, value * self.level, "Defensive Stance") for number, value in STANCE.items()
        ]

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.lift(self)


@dataclass(eq=False, repr=False)
class TakeStance(TimedAction):
    """Entering, changing or leaving Defensive Stance."""

    covert = True
    steps: int = 1

    def describe(self) -> str:
        return f"defensive stance {self.steps}" if self.steps else "leave defensive stance"

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        return (ENTERING_AP, ENTERING_AP) if self.steps else (0, 0)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        phrase = "takes Defensive Stance {steps}" if self.steps else "leaves Defensive Stance"
        self.announce(fight, fighter, phrase, steps=self.steps)
        if earlier := fighter.get(Stance):
            fight.lift(earlier)
        if self.steps:
            take_up(fight, fighter, Stance(level=self.steps))


def _noted_steps(line: Line) -> int:
    """The steps that a note like `+2 dodge for -4 accuracy` asks for. A better trade gets a warning."""
    for note in (*line.notes, ", ".join(claim.text for claim in line.claims)):
        if dodge := re.search(r"(?<![\d.])([1-9]) dodge", fold(note)):
            if note in line.notes:
                line.take_note(note)
            steps = min(int(dodge[1]), Stance.highest_level)
            price, stated = -STANCE["accuracy"] * steps, re.search(r"(\d) acc", fold(note))
            if steps != int(dodge[1]) or (stated and int(stated[1]) != price):
                cause = f"Defensive Stance is played as +{steps} dodge for -{price} accuracy, not as noted."
                line.report(cause, "If an ability betters the trade, the moderator can make a call.")
            return steps
    return 1


@verb("[enter|activate|take|use] defensive stance|mode twice|x2")
def read_double_stance(line: Line) -> Action:
    """Trade 4 accuracy for 2 dodge."""
    return read_stance(line, str(Stance.highest_level))


@verb("[enter|activate|take|use] defensive stance|mode [{#steps}]")
@verb("go|switch into|to defensive stance|mode [{#steps}]")
def read_stance(line: Line, steps: str = "") -> Action:
    """Trade 2 accuracy for 1 dodge, once or twice."""
    steps = steps or str(_noted_steps(line))
    if not 0 <= read_whole(steps) <= Stance.highest_level:
        raise line.refuse("Defensive Stance is taken once or twice.", "Write 'defensive stance 1' or 2.")
    level = read_whole(steps)
    # A claim that only restates the trade has no working to be compared with.
    trade = [(number, value * level, False) for number, value in STANCE.items()]
    line.claims = tuple(each for each in line.claims if (each.number, each.value, each.percent) not in trade)
    return TakeStance(line.actor, steps=level)
