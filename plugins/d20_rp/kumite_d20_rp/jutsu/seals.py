"""A technique uses the standard action's hand seals, then the swift action's, which are half as many.

With more still, the seals carry over, and it goes off and is paid for on the turn that completes them.
A Ninjutsu or Genjutsu with no seals takes the swift action, and the standard one too if it attacks.
"""

import math
from collections.abc import Iterator

from kumite import Action, EndsWhenOut, Forecast, Line, Number, Use, hook, lazy_dataclass, status_fields, verb
from kumite_d20_rp import Cast, Fight, Fighter, Suggestion, Technique, TurnAction
from kumite_d20_rp.data.gear import Weapon
from kumite_d20_rp.engine.actions import NO_TIME, SWIFT, Slots, slots_of
from kumite_d20_rp.engine.casting import TechniqueStatus, read_cast, seal_speed, seals_in_action


@status_fields
class Sealing(TechniqueStatus, EndsWhenOut):
    """Part of the way through a technique's seals. The fighter goes on unless they post something else."""

    name = "forming seals"
    targets: tuple[str, ...]
    weapons: tuple[Weapon, ...] = ()
    formed: int
    needed: int

    def detail(self) -> str:
        return f"{self.technique}, {self.formed} of {self.needed}"

    @hook
    def turn_starts(self, fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
        casts = [action.cast if isinstance(action, FormSeals) else action for action in actions]
        if any(isinstance(cast, Cast) and cast.technique.name == self.technique for cast in casts):
            return
        technique = next((each for each in fighter.sheet.techniques if each.name == self.technique), None)
        if not technique or any(set(slots_of(fight, fighter, action)) - {"move"} for action in actions):
            fight.lift(self, "given up")
        elif not any(isinstance(action, DropSeals) for action in actions):
            cast = Cast(fighter.name, self.targets, technique=technique, weapons=self.weapons)
            if reason := cast.why_blocked(fight, fighter) or cast.why_unaffordable(fight, fighter):
                fight.lift(self, reason)
            else:
                actions.append(cast)

    @hook
    def suggest_actions(self, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
        standing = tuple(name for name in self.targets if not fight.fighters[name].out) or (foe.name,)
        for technique in fighter.sheet.techniques:
            if technique.name == self.technique and not technique.manual:
                yield Suggestion(100, Cast(fighter.name, standing, technique=technique, weapons=self.weapons))

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, technique: Technique, use: Use) -> None:
        if technique.name == self.technique:
            fight.lift(self)

    @hook
    def interrupted(self, fight: Fight, fighter: Fighter, why: str) -> None:
        fight.lift(self, why)


def _formed(fighter: Fighter, technique: Technique) -> int:
    sealing = fighter.get(Sealing)
    return sealing.formed if sealing and sealing.technique == technique.name else 0


@lazy_dataclass(slots=True, kw_only=True, eq=False, repr=False)
class FormSeals(TurnAction):
    """Some of the seals for a cast that is yet to come."""

    costs = SWIFT
    cast: Cast
    count: int | None = None  # By default, a swift action's.

    def describe(self) -> str:
        return f"form seals for {self.cast.describe()}"

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.cast.why_illegal(fight, fighter) if self.cast.technique.seals else "it has no seals"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        reason = self.why_illegal(fight, fighter) or self.cast.why_blocked(fight, fighter)
        return reason or self.cast.why_unaffordable(fight, fighter)

    def _formed_after(self, fight: Fight, fighter: Fighter) -> int:
        technique = self.cast.technique
        count = seals_in_action(fight, fighter, technique) // 2 if self.count is None else self.count
        return min(technique.seals, _formed(fighter, technique) + count)

    def forecast(self, fight: Fight, fighter: Fighter, forecast: Forecast) -> None:
        if self.count is None:  # The poster asked for seals alone.
            return
        technique, formed = self.cast.technique, self._formed_after(fight, fighter)
        speed = seals_in_action(fight, fighter, technique)
        turns = 1 + math.ceil((technique.seals - formed) / (speed + speed // 2))
        cause = f"{technique.name} takes {turns} turns: {formed} of {technique.seals} seals after this one."
        forecast.warn(self.cast, cause, "It goes off, and is paid for, on the turn that completes them.")

    def act(self, fight: Fight, fighter: Fighter) -> None:
        cast, technique, formed = self.cast, self.cast.technique, self._formed_after(fight, fighter)
        if earlier := fighter.get(Sealing):
            fight.lift(earlier)
        sealing = Sealing(
            technique=technique.name,
            targets=cast.targets,
            weapons=cast.weapons,
            formed=formed,
            needed=technique.seals,
        )
        fight.attach(fighter, sealing)
        fight.tell("action", "{actor} forms seals for {progress}.", fighter, progress=sealing.detail())


@verb("cancel|stop|drop [the] seals")
@verb("cancel")
class DropSeals(TurnAction):
    """Give up a technique whose seals have carried over."""

    costs = NO_TIME

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if fighter.get(Sealing) else "no seals are being formed"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} lets the seals go.", fighter)
        fight.lift(fighter.all(Sealing)[0])


@hook
def casting_time(fight: Fight, fighter: Fighter, cast: Cast) -> Slots | None:
    technique = cast.technique
    if technique.seals:
        left_over = technique.seals - seals_in_action(fight, fighter, technique)
        both = left_over > 0 and not cast.swift_spent and left_over > _formed(fighter, technique)
        return ("standard action", "swift action") if both else None
    if technique.kind == "taijutsu" and (not technique.passive or cast.attacks(fight, fighter)):
        return None
    return ("standard action", "swift action") if cast.attacks(fight, fighter) else ("swift action",)


@hook
def delay_cast(fight: Fight, fighter: Fighter, cast: Cast) -> Action | None:
    technique = cast.technique
    if not technique.seals:
        return None
    speed = seals_in_action(fight, fighter, technique)
    count = speed if cast.swift_spent else speed + speed // 2
    unfinished = count < technique.seals and _formed(fighter, technique) + count < technique.seals
    return FormSeals(cast.actor, cast=cast, count=count) if unfinished else None


@verb("form [hand] seals for {technique}")
def read_form_seals(line: Line, technique: str) -> Action:
    """Start on a technique's seals with the swift action alone."""
    if cast := read_cast(line, technique):
        return FormSeals(line.actor, cast=cast)
    raise line.refuse(f"'{technique}' opens with no technique of {line.actor}'s.", "Check its spelling.")


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    yield seal_speed(fight, fighter)
