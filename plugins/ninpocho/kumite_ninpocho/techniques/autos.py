"""Auto-fail, then an activated auto-dodge, then auto-hit, then auto-dodge. Each is rolled once an action.

An activated auto-dodge avoids the next attack of the round that it can. It is no use against a sneak attack,
nor against a Genjutsu unless it says so. A technique that auto-fails costs its AP and not its CP.
"""

from __future__ import annotations

from kumite import Status, Until, hook, status_fields, try_chance
from kumite_ninpocho.engine.attacks import report
from kumite_ninpocho.engine.numbers import has_modifiers, work
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.quantities import AUTO_DODGE, AUTO_FAIL, AUTO_HIT


@hook
def prevent_cast(fight: Fight, fighter: Fighter, cast: Cast) -> str | None:
    if has_modifiers(fight, fighter, AUTO_FAIL, cast.modifiers) and not cast.action.remote:
        chance = work(fight, fighter, AUTO_FAIL, (), cast.modifiers, cast.technique.tags)
        if try_chance(fight, fighter, chance, "to fail", discreet=True):
            return "an auto-fail"
    return None


@hook(phase="late")
def avoid_attack(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    cast = attack.cast
    if not attack.no_defence and (
        cast.auto_hit or has_modifiers(fight, attack.user, AUTO_HIT, attack.modifiers)
    ):
        if cast.auto_hit is None:
            cast.auto_hit = try_chance(
                fight, attack.user, attack.number(AUTO_HIT), "to auto-hit", discreet=True
            )
        attack.no_defence = "it is an auto-hit" if cast.auto_hit else ""


@hook(phase="late")
def intercept_attack(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    """The chance to auto-dodge is only for what has got past any barrier."""
    if has_modifiers(fight, fighter, AUTO_DODGE) and not (attack.stopped or attack.no_defence or fighter.out):
        chance = work(fight, fighter, AUTO_DODGE, (), attack.modifiers, attack.cast.technique.tags, attack)
        if try_chance(fight, fighter, chance, "to auto-dodge", attack.user, discreet=True) and (
            result := _dodged(attack)
        ):
            attack.stopped = True
            report(attack, result)


def _dodged(attack: Attack) -> str | None:
    if not attack.cast.is_feint:
        attack.dodged = True
        return "an auto-dodge"
    attack.cast.fight.tell("roll", "{target} auto-dodges, but it was a feint.", attack.user, attack.target)
    return None


@status_fields
class Evading(Status):
    """The next attack of the round is avoided."""

    name = "evading"
    genjutsu_too: bool

    @hook
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
        cast = attack.cast
        if fighter.name in cast.unseen_by or (cast.technique.school == "genjutsu" and not self.genjutsu_too):
            return None
        fight.lift(self)
        return _dodged(attack)


class AutoDodgeUser(Status):
    """A hidden status on anyone who has an activated auto-dodge."""

    name = "evader"
    shown = False

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.technique.dodge and not fighter.gone:
            evading = Evading(genjutsu_too=cast.technique.dodges_genjutsu, seen_by=cast.seen_by)
            evading.until = cast.until() or Until("round_end")
            fight.attach(fighter, evading)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(technique.dodge for technique in fighter.sheet.repertoire):
        fight.attach(fighter, AutoDodgeUser())
