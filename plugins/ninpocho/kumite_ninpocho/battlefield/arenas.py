"""An arena shuts its caster in with those it hits in full. There is one, and its holder has +2 to keep it.

A fighter cut off from their target tries to cross first. That takes 1 AP and a check of their best accuracy
against the holder's (ours), and on a failure the action is skipped.
"""

from dataclasses import field
from typing import Literal

from kumite import ModifierTo, Status, action_fields, hook, listed, status_fields, verb
from kumite_ninpocho.data.vocabulary import AimName
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.checks import Side, best_aim, contest, maintaining, resisting
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.engine.records import Cast, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state

HOLDERS_BONUS = 2


@status_fields
class Arena(Status):
    """Separates those inside from those outside."""

    name = "arena"
    holder: str
    aim: AimName
    inside: list[str]
    thrown_back: list[str] = field(default_factory=list)  # Those whose next action is skipped.

    def detail(self) -> str:
        return f"{self.holder}'s, around {listed(self.inside) or 'nobody'}"

    def separates(self, one: Fighter, other: Fighter) -> bool:
        return (one.name in self.inside) != (other.name in self.inside)

    @hook
    def cannot_target(self, fight: Fight, cast: Cast, target: Fighter) -> str | None:
        free = cast.action.remote or any(isinstance(option, RaiseArena) for option in cast.action.options)
        return "an arena is in the way" if self.separates(cast.user, target) and not free else None

    @hook
    def cannot_see(self, fight: Fight, viewer: Fighter, target: Fighter) -> str | None:
        return "an arena" if self.separates(viewer, target) else None

    @hook
    def cannot_get_away(self, fight: Fight, fighter: Fighter, how: str) -> str | None:
        return (
            f"{fighter.name} is inside an arena" if how == "retreat" and fighter.name in self.inside else None
        )

    @hook(phase="late")
    def smart_action(self, fight: Fight, fighter: Fighter, action: TimedAction | None) -> TimedAction | None:
        gives_up = fighter.name in self.thrown_back or "cross" in round_state(fighter).declined
        if gives_up or not isinstance(action, UseTechnique):
            return None
        targets = action.aimed_at(fight, fighter)
        cut_off = targets and all(self.separates(fighter, target) for target in targets)
        rival = any(isinstance(option, RaiseArena) for option in action.options)
        return Cross(fighter.name, smart=True) if cut_off and not rival else None

    @hook
    def why_skipped(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if fighter.name not in self.thrown_back:
            return None
        self.thrown_back.remove(fighter.name)
        return "they could not cross the arena"

    @hook
    def round_ends(self, fight: Fight) -> None:
        self.thrown_back = []

    @hook
    def minion_joins(self, fight: Fight, fighter: Fighter, minion: Fighter) -> None:
        self.inside = [name for name in self.inside if name != minion.name]
        if fighter.name in self.inside:
            self.inside.append(minion.name)

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        if fighter.name == self.holder:
            fight.lift(self, f"{fighter.name} is out")


class RaiseArena(TechniqueEffect):
    """`{arena: true}` makes the technique an arena, with which its other effects end."""

    key = "arena"
    arena: Literal[True]

    def hostile(self) -> bool:
        return True

    def cast_begins(self, cast: Cast) -> str | None:
        fight, user, aim = cast.fight, cast.user, cast.technique.rolls
        if standing := fight.get(Arena):
            holder = maintaining(
                fight.fighters[standing.holder], standing.aim, ModifierTo("check", HOLDERS_BONUS, "holder")
            )
            if standing.holder != user.name and not contest(
                fight, Side(user, aim), holder, "to replace the arena"
            ):
                return "the standing arena holds"
            fight.lift(standing, "another takes its place")
        cast.parent = cast.leave(None, Arena(holder=user.name, aim=aim, inside=[user.name]), self.lasts)
        cast.parent.seen_by, cast.auto_hit = None, False
        return None

    def cast_ends(self, cast: Cast) -> None:
        if (arena := cast.fight.get(Arena)) and arena.holder == cast.user.name:
            caught = {attack.target.name for attack in cast.attacks if attack.best_share == 100}
            arena.inside = sorted({*arena.inside, *caught})
            cast.fight.tell("status", "An arena stands: {what}.", cast.user, what=arena.detail())


@verb("cross [the] [arena]")
@action_fields
class Cross(TimedAction):
    """Try to enter or leave the arena."""

    moves = True
    smart: bool = False

    def describe(self) -> str:
        return "cross the arena"

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fight.get(Arena) else "there is no arena"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.announce(fight, fighter, "makes for the other side of the arena")
        if not (arena := fight.get(Arena)):
            return
        sides = (
            resisting(fighter, best_aim(fight, fighter)),
            maintaining(fight.fighters[arena.holder], arena.aim),
        )
        if arena.holder in (fighter.name, fighter.owner) or contest(fight, *sides, "to cross"):
            arena.inside = sorted({*arena.inside} ^ {fighter.name})
        elif self.smart:
            arena.thrown_back.append(fighter.name)
