"""A fighter holds at most one style of each kind, physical and chakra. `either` fills any free slot.

A style's attack bonuses apply only to its own element or weapon. Its defence bonuses apply to every attack.
"""

from __future__ import annotations

import re
from dataclasses import field
from decimal import Decimal

from pydantic import model_validator

from kumite import (
    Action,
    Amount,
    EnterMode,
    HeldEntry,
    Line,
    Mode,
    Number,
    action_fields,
    fold,
    hook,
    modifies,
    quote,
    read_choices,
    read_stage,
    verb,
)
from kumite.hooks import entry_used
from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.engine.actions import NO_AP, TimedAction, sheet_of
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.traits import attach_traits
from kumite_ninpocho.engine.weapons import in_hand
from kumite_ninpocho.quantities import OFFENCE

ENTERING_AP = Decimal("0.5")

_SCHOOLS = {"physical": ("taijutsu",), "chakra": ("ninjutsu", "genjutsu")}


class Style(Mode):
    """A fighting style that has been entered."""

    name = "style"

    @model_validator(mode="before")
    @classmethod
    def _read_first_format(cls, stored: dict[str, object]) -> dict[str, object]:
        """Store format 1 called the ability `style`."""
        return {"ability": stored["style"], **stored} if "style" in stored else stored

    def title(self) -> str:
        return self.name

    def detail(self) -> str:
        return self.ability

    def entry(self, fighter: Fighter) -> Ability | None:
        return next((each for each in fighter.sheet.abilities if each.name == self.ability), None)

    def numbers(self, fight: Fight, fighter: Fighter) -> list[str]:
        ability = self.entry(fighter)
        return [modifier.number for modifier in ability.modifiers] if ability else []

    @modifies(among=numbers)
    def adjust(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        ability = self.entry(fighter)
        if not (ability and ability.is_mode):
            return
        scope = _scope(ability)
        if number.asked not in OFFENCE or not scope or any(tag in number.tags for tag in scope):
            for modifier in ability.modifiers:
                if modifier.number == number.asked:
                    modifier.apply(number, (fighter.name,), __name__, fight=fight, me=fighter)

    @hook(phase="early")
    def held_entries(self, fight: Fight, fighter: Fighter) -> list[HeldEntry]:
        return [HeldEntry(ability, in_force=True)] if (ability := self.entry(fighter)) else []

    @hook
    def moment_ends(self, fight: Fight) -> None:
        fighter = fight.fighters[self.bearer]
        ability = self.entry(fighter)
        if fighter.out or not ability or not _has_weapon_for(fight, fighter, ability):
            fight.lift(self, "it can't be kept up")


class OtherMode(Style):
    """A mode that is no style, or a style with stages. It goes by its own name."""

    name = "entered mode"

    def title(self) -> str:
        return self.ability

    def detail(self) -> str:
        return ""


def _scope(ability: Ability) -> tuple[str, ...]:
    schools = _SCHOOLS.get(ability.style or "", ())
    return ability.only or ((ability.requires,) if ability.requires else schools)


def _has_weapon_for(fight: Fight, fighter: Fighter, ability: Ability) -> bool:
    held = {kind for weapon in in_hand(fight, fighter) for kind in (weapon.type, weapon.also)}
    return ability.requires in (None, "unarmed", *held)


@action_fields
class Enter(TimedAction, EnterMode):
    """Entering a style or another mode."""

    covert = True
    mode: Ability = field(kw_only=True)

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        usual = ENTERING_AP if self.mode.ap is None else self.mode.ap
        ap = self.stated_cost(fighter, "ap") if "ap" in self.mode.cost else usual
        return ap, ap

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        return self.adjusted_cost("cp", self.stated_cost(fighter, "cp"))

    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        if not _has_weapon_for(fight, fighter, self.mode):
            return "the weapon that it needs is not in hand"
        if self.chakra(fight, fighter) > fighter.pools["cp"].now:
            return "too little CP is left"
        return self.why_short(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        ability, earlier = self.mode, fighter.all(Style)
        self.announce(fight, fighter, self.phrase(), mode=ability.name, stage=self.stage_for(fighter))
        if cp := self.chakra(fight, fighter):
            fight.change(fighter, "cp", -cp)
        status = self.take_hold(fight, fighter, OtherMode if ability.mode or ability.stages > 1 else Style)
        styles = [each for each in fighter.all(Style) if (entry := each.entry(fighter)) and entry.style]
        if len(styles) > len(_SCHOOLS):
            fight.lift(styles[0], "another takes its place")
        entry_used(fight, fighter, ability)
        if status not in earlier:
            hooks.conceal_status(fight, fighter, status)
            attach_traits(fight, fighter, ability.name, ability.effects, status, _scope(ability))


@action_fields
class Leave(TimedAction):
    """Leaving a style."""

    costs = NO_AP
    covert = True
    style: str = ""

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return (
            None if any(each.ability == self.style for each in fighter.all(Style)) else "they are not in it"
        )

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "leaves {style}", style=self.style)
        for style in fighter.all(Style):
            if style.ability == self.style:
                fight.lift(style)


def _styles(line: Line) -> list[Ability]:
    return [ability for ability in sheet_of(line).abilities if ability.is_mode or ability.name_only]


@verb("enter|activate {style}")
def read_enter(line: Line, style: str) -> Action | None:
    """Enter a style, in place of any other of its kind, or a mode or its next stage."""
    if fold(style) == "stealth" or fold(style).startswith("defensive "):
        return None
    found = line.opens_with(_styles(line), style)
    if found and not found[0].name_only:
        stage, rest = read_stage(line, *found)
        if found[0].choose:
            return Enter(line.actor, mode=found[0], stage=stage, choices=read_choices(line, found[0], rest))
        if stage and not rest:
            return Enter(line.actor, mode=found[0], stage=stage)
    if found and (effect := re.fullmatch(r"\((.+)\)|[-–—] (.+)", found[1])):
        cause = f"{found[0].name} is entered as written, so {quote(effect[1] or effect[2])} picks nothing."
        line.report(cause, "The moderator can make a call for any other effect.")
        return Enter(line.actor, mode=found[0])
    return Enter(line.actor, mode=line.pick(style, _styles(line), "style"))


@verb("leave|exit|drop|end [my|the] {style}")
def read_leave(line: Line, style: str) -> Action | None:
    """Leave a style, for no AP."""
    known = next(
        (each for each in _styles(line) if fold(each.name) in (fold(style), f"the {fold(style)}")), None
    )
    return Leave(line.actor, style=known.name) if known else None
