"""Channeling an element into a weapon lets attacks of it be cast with no seals, for 400 CP a round.

A base element covers the advanced ones that it is the major of. An advanced element, which needs a major
affinity, covers its two base elements. It is the affinity move of any technique cast through it.
"""

from __future__ import annotations

from decimal import Decimal
from typing import ClassVar

from kumite import Action, Line, Status, action_fields, fold, hook, status_fields, verb
from kumite_ninpocho import hooks
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS
from kumite_ninpocho.engine.actions import TimedAction, take_up
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.moves import GREATER, LESSER, degree
from kumite_ninpocho.engine.reading.belongings import read_weapon
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.seals import may_shorten_seals
from kumite_ninpocho.engine.weapons import in_hand

CHANNELING_AP = Decimal("0.5")
CHANNELING_CP = 400


@status_fields
class Channeling(Status):
    """An element runs through a weapon."""

    name = "channeling"
    element: str
    weapon: str

    def detail(self) -> str:
        return f"{self.element} through {self.weapon}"

    @hook
    def seals_needed(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> int | None:
        technique, advanced = action.technique, fighter.sheet.advanced_elements
        if self.element in advanced:
            covered = [*advanced[self.element].of]
        else:
            covered = [name for name, element in advanced.items() if self.element in element.of[:1]]
        moved = technique.source or any(option.is_move for option in action.options)
        fits = technique.harmful and technique.subtype in (self.element, *covered) and not moved
        return 0 if fits and may_shorten_seals(fight, fighter, action, "no seals") else None

    @hook
    def moment_ends(self, fight: Fight) -> None:
        fighter = fight.fighters[self.bearer]
        if all(weapon.name != self.weapon for weapon in in_hand(fight, fighter)):
            hooks.stops_maintaining(fight, fighter, self.name, "the weapon has left the hand")
            fight.lift(self)


@action_fields
class Channel(TimedAction):
    """Starting to channel an element."""

    costs: ClassVar = {"ap": CHANNELING_AP}
    covert = True
    element: str = ""
    weapon: str | None = None

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        base = self.element in BASE_ELEMENTS
        if not (base or self.element in fighter.sheet.advanced_elements):
            return f"{self.element} is neither a base element nor one of {fighter.name}'s advanced elements"
        if degree(fighter.sheet, "ninjutsu", self.element) < (LESSER if base else GREATER):
            return f"it needs a {'minor' if base else 'major'} affinity for {self.element}"
        return None

    def held(self, fight: Fight, fighter: Fighter) -> str | None:
        return next((each.name for each in in_hand(fight, fighter) if self.weapon in (None, each.name)), None)

    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if self.held(fight, fighter) else "the weapon that it needs is not in hand"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        weapon = self.held(fight, fighter) or "a weapon"
        self.announce(fight, fighter, "channels {element} into {weapon}", element=self.element, weapon=weapon)
        hooks.stops_maintaining(fight, fighter, Channeling.name, "another takes its place")
        upkeep = take_up(fight, fighter, Maintained(technique=Channeling.name, cp=CHANNELING_CP))
        take_up(fight, fighter, Channeling(element=self.element, weapon=weapon, parent=upkeep.id))


@verb("channel {element} [into|through {weapon}]")
@verb(
    "[elemental|advanced] channeling|channelling|channeling:|channelling: {element} [into|through {weapon}]"
)
def read_channel(line: Line, element: str, weapon: str = "") -> Action:
    """Channel an element into a weapon in hand."""
    return Channel(
        line.actor, element=fold(element).strip("()"), weapon=read_weapon(line, weapon) if weapon else None
    )
