"""A sheet's abilities are in force from the start, but for a mode, which must be entered."""

from __future__ import annotations

from dataclasses import dataclass

from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.sheets.abilities import Ability
from kumite.sheets.effects import Use
from kumite.sheets.modes import Mode


@dataclass(kw_only=True, eq=False)
class AbilityInForce(Status):
    """What the ability keeps up ends with this."""

    name = "ability"
    shown = False
    entry: str


@dataclass(slots=True, eq=False)
class KeepingUp(Use):
    """An effect that is always on is put on with no word in the record."""

    def inflict(self, bearer: Fighter, status: Status) -> None:
        self.fight.attach(bearer, status)


def _keep_up(fight: Fight, fighter: Fighter, ability: Ability, parent: Status) -> None:
    seen_by = (fighter.name,) if fight.ruleset.private_sheets else None
    held = fight.attach(fighter, AbilityInForce(entry=ability.name, parent=parent.id))
    for effect in ability.effects:
        if not effect.when and fight.rules.plays(type(effect)):
            effect.apply(KeepingUp(fight, fighter, fighter, ability.name, seen_by, held))


class HasAbilities(Status):
    name = "abilities"
    shown = False

    @hook
    def after_action(self, fight: Fight, fighter: Fighter) -> None:
        """A mode's effects begin as it is entered, and end with it."""
        kept = {each.entry for each in fighter.all(AbilityInForce)}
        for mode in fighter.all(Mode):
            if mode.ability not in kept and isinstance(ability := mode.entry(fighter), Ability):
                _keep_up(fight, fighter, ability, mode)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    for ability in getattr(fighter.sheet, "abilities", ()):
        if isinstance(ability, Ability):
            holder = fight.keep(fighter, HasAbilities)
            if not ability.is_mode:
                _keep_up(fight, fighter, ability, holder)
