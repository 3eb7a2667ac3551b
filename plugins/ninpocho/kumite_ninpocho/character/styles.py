"""A fighter holds at most one style of each kind, physical and chakra.

A style's attack bonuses apply only to its own element or weapon. Its defence bonuses apply to every attack.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from kumite import (
    Action,
    Amount,
    HeldEntry,
    Line,
    Number,
    Status,
    fold,
    hook,
    make_choices,
    modifies,
    quote,
    read_choices,
    verb,
)
from kumite.hooks import entry_used
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.engine.actions import NO_AP, TimedAction, sheet_of, take_up
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.traits import attach_traits
from kumite_ninpocho.engine.weapons import in_hand
from kumite_ninpocho.quantities import OFFENCE

ENTERING_AP = Decimal("0.5")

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
    choices: Mapping[str, str] = field(default_factory=dict, kw_only=True)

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
        make_choices(fight, fighter, self.style, self.choices)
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
    if found and found[0].choose:
        return Enter(line.actor, style=found[0], choices=read_choices(line, *found))
    if found and (effect := re.fullmatch(r"\((.+)\)|[-–—] (.+)", found[1])):
        cause = f"{found[0].name} is entered as written, so {quote(effect[1] or effect[2])} picks nothing."
        line.report(cause, "The moderator can make a call for any other effect.")
        return Enter(line.actor, style=found[0])
    return Enter(line.actor, style=line.pick(style, _styles(line), "style"))


@verb("leave|exit|drop|end [my|the] {style}")
def read_leave(line: Line, style: str) -> Action | None:
    """Leave a style, for no AP."""
    known = next(
        (each for each in _styles(line) if fold(each.name) in (fold(style), f"the {fold(style)}")), None
    )
    return Leave(line.actor, style=known.name) if known else None
