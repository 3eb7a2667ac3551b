"""The moderator's calls that are Ninpocho's own: `trigger` and `forbid`."""

from __future__ import annotations

from kumite import Action, ForbidCall, Line, Status, action_fields, call, hook, status_fields
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import react
from kumite_ninpocho.engine.records import Attack, Fight, Fighter


def _trigger(fight: Fight, fighter: Fighter, words: str) -> None:
    reactions = hooks.moderator_triggers(fight, fighter, words)
    if not reactions:
        fight.tell(
            "skipped", "{actor} has nothing waiting that '{words}' names.", fighter, seen_by=(), words=words
        )
    for reaction in reactions:
        react(fight, reaction)


@status_fields
class PendingTrigger(Status):
    """A trigger that was called before the round, and waits for the posts."""

    name = "cue"
    shown = False
    words: str

    @hook
    def moment_ends(self, fight: Fight) -> None:
        fight.lift(self)
        _trigger(fight, fight.fighters[self.bearer], self.words)


@action_fields
class TriggerCall(Action):
    """Firing a conditional or a trap."""

    words: str = ""

    def describe(self) -> str:
        """The words may name a secret, which fires or not."""
        return f"trigger something of {self.actor}'s"

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if fight.in_round:
            _trigger(fight, fighter, self.words)
        elif not fighter.gone:
            fight.attach(fighter, PendingTrigger(words=self.words))


@call("trigger {name_and_conditional}")
def read_trigger_call(line: Line, name_and_conditional: str) -> Action:
    """Fire a conditional, by its number or words from it, or a trap by its name: `trigger Ren 2 --at 4`."""
    name, words = line.fighter_then(
        name_and_conditional.replace("'s conditional", " conditional").replace("'s trap", " trap")
    )
    return TriggerCall(name, words=words)


class NoDodge(Status):
    """The moderator has forbidden a dodge."""

    name = "no dodge"

    @hook(phase="early")
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        attack.no_defence = f"{fighter.name} {'may not' if self.seen_by is None else 'does not'} dodge"


@call("forbid {name_and_dodge} [for|lasts {duration}]")
def read_forbid(line: Line, name_and_dodge: str, duration: str = "") -> Action:
    """Let a fighter make no roll against attacks, until the round ends or for a time: `forbid Ren dodge`."""
    name, _, _ = ForbidCall.read(line, name_and_dodge, ["dodge"])
    return ForbidCall(name, lasts=line.duration(duration), statuses=[NoDodge()])
