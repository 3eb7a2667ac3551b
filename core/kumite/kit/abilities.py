"""A sheet's abilities are in force from the start, but for a mode, which must be entered."""

from __future__ import annotations

from kumite.engine.decorators import hook
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.lazy_fields import lazy_dataclass, status_fields
from kumite.sheets.abilities import Ability
from kumite.sheets.effect_use import Use
from kumite.sheets.modes import Ended, Mode, ModeEntry


@status_fields
class AbilityInForce(Status):
    """What the ability keeps up ends with this."""

    name = "ability"
    shown = False
    entry: str


@lazy_dataclass(slots=True, eq=False, repr=False)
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


def end_ability(fight: Fight, fighter: Fighter, ability: ModeEntry, why: str) -> None:
    """End one that is always on, with all that it keeps up, for the rest of the fight."""
    if not ability.in_force(fighter):
        return
    seen_by = (fighter.name,) if fight.ruleset.private_sheets else None
    fight.attach(fighter, Ended(ability=ability.name, seen_by=seen_by))
    fight.tell(
        "status", "{actor}: {name} ends ({why}).", fighter, seen_by=seen_by, name=ability.name, why=why
    )
    for held in fighter.all(AbilityInForce):
        if held.entry == ability.name:
            fight.lift(held)
    for status in [*fighter.statuses]:  # A ruleset may keep an ability's effects up by itself.
        if status.innate and status.shown and status.title() == ability.name:
            fight.lift(status)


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
            if not ability.is_mode and ability.in_force(fighter):
                _keep_up(fight, fighter, ability, holder)
