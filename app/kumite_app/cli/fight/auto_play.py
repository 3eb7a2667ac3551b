"""Telling of the steps that play by themselves, in an auto fight or at a deadline."""

from kumite import Refusal, listed
from kumite.hosting.reports import PUBLIC
from kumite_app.cli import output
from kumite_app.cli.fight.picking import command_for
from kumite_app.formats.reminders import unpreviewed_warnings
from kumite_app.store import Resolved, StoredFight


def show_played(fight: StoredFight, played: Resolved, viewer: str = PUBLIC, form: str = "text") -> None:
    """Print the steps that this command set off."""
    if played.steps:
        output.show(fight.report_steps(played, viewer), form)
    _warn(played)


def catch_up(fight: StoredFight) -> None:
    """Play what has come due since the last command. It is told apart from this command's result."""
    try:
        tell_caught_up(fight, fight.play_due())
    except Refusal as refusal:  # A store that can't be written can still be read.
        output.warn(refusal.problems)


def tell_caught_up(fight: StoredFight, played: Resolved) -> None:
    if played.steps:
        late = [name for entry, _ in played.steps for name in entry.passed]
        first, last = played.rounds[0], played.rounds[-1]
        rounds = f"{first}-{last}" if last > first else first
        why = f"{listed(late)} missed the deadline, so play went on" if late else "Play went on by itself"
        output.say(f"{why} in {fight.name}. See it with '{command_for(fight)} show --round {rounds}'.")
    _warn(played)


def _warn(played: Resolved) -> None:
    steps = [outcome.step for _, outcome in played.steps]
    output.warn([*unpreviewed_warnings(steps), *played.warnings])
