"""A passive technique is free, but needs 2 chakra in hand. Below that it ends at once, with its effects.

One with a `footing` gives its user their next turn's move to reach safety. Without it, they fall.
"""

from kumite import (
    Action,
    Change,
    EndsWhenOut,
    Lasts,
    Line,
    Status,
    Use,
    action_fields,
    hook,
    status_fields,
    verb,
)
from kumite_d20_rp import Cast, Fight, Fighter, Technique, TurnAction, hooks
from kumite_d20_rp.engine.actions import MOVE, NO_TIME, payer, slots_of
from kumite_d20_rp.engine.casting import TechniqueStatus, status_for
from kumite_d20_rp.engine.minions import sheet_of

LEAST_CHAKRA = 2


@status_fields
class Sustained(TechniqueStatus, EndsWhenOut):
    """A passive technique at work."""

    name = "passive"
    footing: int | None = None

    def title(self) -> str:
        return self.technique

    def detail(self) -> str:
        return "passive"

    @hook
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        if change.pool == "chakra":
            self.needs_chakra(fight, fighter)

    @hook("turn_starts")  # A puppet or a clone runs on its owner's pool, whose changes it doesn't hear.
    def needs_chakra(self, fight: Fight, fighter: Fighter) -> None:
        if payer(fight, fighter).pools["chakra"].now >= LEAST_CHAKRA:
            return
        fight.lift(self, "too little chakra")
        if self.footing is not None:
            until = fight.ruleset.until(fight, fighter, Lasts(1, "turn"))
            Slipping(feet=self.footing, until=until).inflict(fight, fighter)


@status_fields
class Slipping(Status):
    """Losing their footing. They make for safety on their next turn, unless the post spends the move."""

    name = "slipping"
    feet: int

    def ends(self, fight: Fight, why: str) -> None:
        fighter = fight.fighters[self.bearer]
        if self.until and self.until.left <= 0 and not fighter.out:
            hooks.falls(fight, fighter, self.feet)
        else:
            super().ends(fight, why)

    @hook
    def turn_starts(self, fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
        if not any("move" in slots_of(fight, fighter, action) for action in actions):
            actions.insert(0, ReachSafety(fighter.name))


class ReachSafety(TurnAction):
    costs = MOVE

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return hooks.cannot_move(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} reaches safe footing.", fighter)
        for slipping in fighter.all(Slipping):
            fight.lift(slipping)


class KnowsPassives(Status):
    name = "knows passives"
    shown = False

    @hook
    def forbid_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        if not (isinstance(action, Cast) and action.technique.passive):
            return None
        has = hooks.provider(fight, fighter).pools["chakra"].now
        reason = f"a passive technique needs {LEAST_CHAKRA} chakra in hand, and {fighter.name} has {has}"
        return reason if has < LEAST_CHAKRA else None

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, technique: Technique, use: Use) -> None:
        if technique.passive and not technique.always_attacks:
            if earlier := status_for(fighter, "passive", technique.name):
                fight.lift(earlier)
            use.parent = fight.attach(fighter, Sustained(technique=technique.name, footing=technique.footing))


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    for technique in fighter.sheet.techniques:
        if technique.passive:
            fight.keep(fighter, KnowsPassives)
            return


@action_fields
class EndPassive(TurnAction):
    """Ends a passive technique by choice."""

    costs = NO_TIME
    technique: str = ""

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if status_for(fighter, "passive", self.technique) else f"{self.technique} is not at work"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} ends {technique}.", fighter, technique=self.technique)
        if sustained := status_for(fighter, "passive", self.technique):
            fight.lift(sustained)


@verb("end|stop {technique}")
def read_end(line: Line, technique: str) -> Action:
    """End a passive technique. It takes no action."""
    passives = [each for each in sheet_of(line).techniques if each.passive]
    return EndPassive(line.actor, (), line.pick(technique, passives, "passive technique").name)
