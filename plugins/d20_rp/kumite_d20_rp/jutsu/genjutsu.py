"""A Genjutsu rolls INT against the higher of WIS and INT. Its victim can't defend, and only rolls to escape.

Physical damage frees them too, or another fighter's `release`. They then lose 1 chakra for each turn begun
trapped.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kumite import Action, Change, EndsWhenOut, Line, hook, status_fields, verb
from kumite_d20_rp import (
    Attack,
    AttackProfile,
    Defence,
    Escape,
    Fight,
    Fighter,
    Suggestion,
    Technique,
    TurnAction,
    hooks,
)
from kumite_d20_rp.data.gear import Weapon
from kumite_d20_rp.engine.actions import foes, takes_effort
from kumite_d20_rp.engine.checks import beats, stat_check
from kumite_d20_rp.engine.escapes import UNOPPOSED_DC, Escapable
from kumite_d20_rp.engine.records import TaggedDamage, resisting

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

CHAKRA_PER_TURN = 1


@status_fields
class Trapped(Escapable, EndsWhenOut):
    """Lost in a Genjutsu. Each turn is an escape roll, whatever the post says."""

    name = "trapped"
    inflictable = True
    urgency = 1
    against: int = UNOPPOSED_DC  # The caster's total.
    turns: int = 0

    def detail(self) -> str:
        return f"against {self.against}"

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if earlier := fighter.get(Trapped):
            self.turns, earlier.turns = earlier.turns, 0
        super().inflict(fight, fighter)
        hooks.interrupted(fight, fighter, "trapped")

    def ends(self, fight: Fight, why: str) -> None:
        super().ends(fight, why)
        victim = fight.fighters[self.bearer]
        if lost := min(self.turns * CHAKRA_PER_TURN, victim.pools["chakra"].now):
            fight.tell("pool", "{actor} loses {lost} chakra to the Genjutsu.", victim, lost=lost)
            fight.change(victim, "chakra", -lost, label="Genjutsu")

    def struggle(self, fight: Fight, fighter: Fighter) -> None:
        roll = stat_check(fight, fighter, resisting.stats, "resist", fight.fighters.get(self.source or ""))
        free = not beats(fight, self.against, roll.whole)
        template = "{actor} fights the Genjutsu, against {against}: {outcome}."
        outcome = "success" if free else "failure"
        fight.tell("action", template, fighter, None, (roll,), against=self.against, outcome=outcome)
        if free:
            fight.lift(self, "escaped")

    @hook(phase="late")
    def turn_starts(self, fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
        self.turns += 1
        # The escape comes last, so that nothing else is done on the turn that it takes.
        actions[:] = [*(action for action in actions if not isinstance(action, Escape)), Escape(fighter.name)]

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        return "trapped in a Genjutsu" if takes_effort(action) and not isinstance(action, Escape) else None

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, way: Defence) -> str:
        return "trapped in a Genjutsu"

    @hook
    def cannot_use_hands(self, fight: Fight, fighter: Fighter) -> str:
        return "trapped in a Genjutsu"

    @hook
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        imagined = isinstance(change.damage, TaggedDamage) and "genjutsu" in change.damage.tags
        if change.pool == "hp" and change.damage and not imagined:
            fight.lift(self, "hurt")


def _trap(fight: Fight, attack: Attack) -> None:
    attack.leaves = Trapped(source=attack.attacker.name, against=int(attack.total))
    attack.leaves.inflict(fight, attack.target)


@hook
def technique_attack(
    fight: Fight, fighter: Fighter, technique: Technique, weapons: tuple[Weapon, ...]
) -> AttackProfile | None:
    if technique.kind != "genjutsu":
        return None
    known: dict[None, AttackProfile] = technique.profiles
    if not known:
        dice, on_hit = technique.dice(None), (_trap,) if technique.traps else ()
        known[None] = AttackProfile(technique.name, technique.tags, ("int",), dice, (), (resisting,), on_hit)
    return known[None]


class Release(TurnAction):
    def describe(self) -> str:
        return f"release {self.targets[0]}"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        trapped = any(target.get(Trapped) for target in self.standing_targets(fight))
        return None if trapped else f"{self.targets[0]} is in no Genjutsu"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        target = fight.fighters[self.targets[0]]
        fight.tell("action", "{actor} releases {target}.", fighter, target)
        fight.lift(target.all(Trapped)[0], "released")


@verb("release|free|wake {target}")
def read_release(line: Line, target: str) -> Action:
    """Free someone else from a Genjutsu. It is a standard action, with no roll."""
    return Release(line.actor, foes(line, target))


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    for ally in fight.allies(fighter):
        if ally is not fighter and not ally.owner and (trap := ally.get(Trapped)) and trap.seen_by is None:
            escapes = (21 + ally.sheet.roll_bonuses[resisting.stats].total - trap.against) / 20
            turns_lost = min(outlook.turns, 1 / max(escapes, 0.05))
            yield Suggestion(outlook.pace * (turns_lost + 0.5), Release(fighter.name, (ally.name,)))
