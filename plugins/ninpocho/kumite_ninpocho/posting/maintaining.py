"""What a post says of upkeep.

`Maintain Fog` only confirms what happens anyway, so it costs nothing more and never casts Fog again.
`Not maintaining Fog` ends it as the round starts, before it is paid for.
"""

from __future__ import annotations

import re

from kumite import Action, Line, action_fields, fold, hook, listed, show_number, verb
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, sheet_of
from kumite_ninpocho.engine.declining import Decline
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.maintained import EndsUpkeep, Maintained, still_maintained
from kumite_ninpocho.engine.records import Fight, Fighter

# Only what is still up can be maintained or let go, so these conditions change nothing.
_IF_STILL_UP = (
    r",? \(?(?:if|assuming|provided|as long as) (?:(?!\b(?:hp|cp|ap)\b)[^\d()])*"
    r"\b(?:still (?:up|in it|active|there|on|going|stand(?:s|ing)|hold(?:s|ing))|(?:is|'s|are) up"
    r"|stuck|landed|worked|held|hit|can)\)?$"
)
_ASIDES = (
    r"(?:,? \(?(?:any ?more|any longer|this round|again|as well|too|up|going|rank [12]|master(?:ed)?"
    r"|(?:i'm |i am )?not paying(?: for (?:it|them)| (?:the |its )?upkeep)?)\)?)+$"
)


@action_fields
class Maintain(RoundAction):
    """Saying that techniques stay up."""

    techniques: tuple[str, ...] = ()

    def describe(self) -> str:
        return f"maintain {listed(self.techniques) or 'nothing'}"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        """Upkeep is paid by itself."""


@action_fields
class Lapse(RoundAction, EndsUpkeep):
    """Letting techniques go unpaid."""

    techniques: tuple[str, ...] = ()

    def describe(self) -> str:
        return f"don't maintain {listed(self.techniques)}"

    def lets_go_of(self) -> tuple[str | None, ...]:
        return self.techniques

    def foresee(self, fight: Fight, fighter: Fighter) -> None:
        for each in fighter.all(Maintained):
            each.lapsing |= each.technique in self.techniques

    def act(self, fight: Fight, fighter: Fighter) -> None:
        for each in fighter.all(Maintained):
            if each.technique in self.techniques:
                fight.lift(each, "released")


def _techniques(line: Line, typed: str) -> tuple[str, ...]:
    """From `Fog on Ren and Glow, if they are still up`."""
    if fold(typed) in ("all", "everything"):
        actor = line.fight.fighters.get(line.actor)
        return tuple(still_maintained(actor, ())) if actor else ()
    text = re.sub(_ASIDES, "", re.sub(_IF_STILL_UP, "", fold(typed)))
    known, names = sheet_of(line).techniques, []
    while text:
        found = line.opens_with(known, text) or line.opens_with(known, re.sub(r"^(?:my|the) ", "", text))
        technique, rest = found or (line.pick(text, known, "technique"), "")
        names.append(technique.name)
        while (aim := re.match(r"(on|at|and) (.+?)(?=,| and |$),? ?", rest)) and (
            line.find_fighter(aim[2]) if aim[1] == "and" else line.fighter(aim[2])
        ):
            rest = rest[aim.end() :]
        text = re.sub(r"^(?:and|&|or) ", "", rest)
    return tuple(names)


@verb("maintain|maintaining|maintains|maintain:|maintaining:|sustain {techniques}")
@verb("keep|keeping|still|continue maintaining {techniques}")
@verb("keep|keeping up {techniques}")
@verb("keep|keeping {techniques} up|going|active")
def read_maintain(line: Line, techniques: str) -> Action:
    """Say that a technique stays up. It does so anyway, and is not cast again."""
    return Maintain(line.actor, techniques=_techniques(line, techniques))


@hook(phase="early")
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    """`Fog (maintained)` must not be read as casting Fog."""
    named = re.fullmatch(r"(?i)(.+?)(?::| [-–—])? \(?maintain(?:ed|ing)?\)?", line.text)
    found = named and line.opens_with(sheet_of(line).techniques, named[1])
    return Maintain(line.actor, techniques=(found[0].name,)) if found and not found[1] else None


@verb("not maintaining|keeping {techniques}")
@verb("not paying for {techniques}")
@verb("no longer maintaining {techniques}")
@verb("don't|dont maintain {techniques}")
@verb("do not maintain {techniques}")
@verb("dropping {techniques}")
@verb("let|letting {techniques} drop|go|lapse|end|fall|expire [, {aside}]")
def read_lapse(line: Line, techniques: str, aside: str = "") -> Action | None:
    """Let a technique end as the round starts, with no upkeep paid."""
    if fold(techniques) in ("anything", "everything"):
        return Decline(line.actor, default="maintain")
    if aside and not re.fullmatch(_ASIDES, f" {fold(aside)}"):
        return None
    return Lapse(line.actor, techniques=_techniques(line, techniques))


@hook
def check_actions(
    fight: Fight, fighter: Fighter, actions: list[TimedAction], post: list[TimedAction]
) -> None:
    if not (upkeep := [action for action in actions if isinstance(action, (Maintain, Lapse))]):
        return
    up = {each.technique for each in fighter.all(Maintained)}
    cast = {action.technique.name for action in actions if isinstance(action, UseTechnique)}
    lapsing = {name for action in actions if isinstance(action, Lapse) for name in action.techniques}
    for action in upkeep:
        if not action.line:
            continue
        if isinstance(action, Maintain):
            _check_stated_costs(fight, fighter, action, action.line)
        for name in action.techniques:
            if isinstance(action, Maintain) and name in lapsing:
                raise action.refuse(f"{name} is both maintained and let go.", "Take one of the lines out.")
            if name not in up and not (isinstance(action, Maintain) and name in cast):
                mend = f"To cast it again, post '{name}'." if isinstance(action, Maintain) else ""
                action.line.report(f"{name} is not up, so it has no upkeep to pay.", mend)


def _check_stated_costs(fight: Fight, fighter: Fighter, action: Maintain, line: Line) -> None:
    kept = [each for each in fighter.all(Maintained) if each.technique in action.techniques]
    upkeep = sum(each.cost(fight).total for each in kept)
    if kept and (line.stated.get("cp", upkeep) != upkeep or line.stated.get("ap")):
        cause = f"To {action.describe()} costs {show_number(upkeep)} CP and no AP, which is not as stated."
        line.report(cause, "The rule's cost is used.")
