"""What a legal post would do, as far as its poster can know before any die is rolled."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.refusals import Problem
from kumite.words import Amount, listed


class Timed(NamedTuple):
    """An action at the second when it would complete."""

    second: Amount
    text: str
    automatic: bool = False  # The rules add it to the post.


@dataclass
class Forecast:
    """What a ruleset adds to a post's echo."""

    summary: str = ""  # In place of `summarise`'s, if the post uses more than its own lines cost.
    remarks: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    timeline: list[Timed] = field(default_factory=list)

    def warn(self, action: Action, cause: str, mend: str = "") -> None:
        """Add a warning that points at the action's line."""
        self.warnings += action.refuse(cause, mend).problems

    def check_aim(self, fight: Fight, action: Action, harms: bool) -> None:
        """Warn of an attack on an ally, or of help for an enemy."""
        actor = fight.fighters.get(action.actor) or (action.line and action.line.poster)
        if not actor:
            return
        others = (fight.fighters.get(name) for name in action.targets if name != action.actor)
        if wrong := [each.name for each in others if each and (each.team == actor.team) == harms]:
            what, side = ("is an attack", "your own") if harms else ("is no attack", "another")
            cause = f"'{action.describe()}' {what}, and is aimed at {listed(wrong)}, on {side} side."
            self.warn(action, cause, "Check the target.")
