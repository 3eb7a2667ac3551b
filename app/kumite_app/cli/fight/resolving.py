"""`kumite fight resolve`."""

import shlex
from dataclasses import replace

import click

from kumite import Refusal, fold
from kumite.engine.dice import Ask
from kumite.refusals import AwaitingCall, Problem
from kumite_app.cli import output
from kumite_app.cli.fight.asking import ask_option
from kumite_app.cli.fight.picking import TEXT, next_move, on_fight
from kumite_app.cli.fight.reading import show_views, views_option
from kumite_app.store import StoredFight


@click.command()
@click.option(
    "--pass",
    "passing",
    multiple=True,
    type=TEXT,
    metavar="NAME|all",
    help="Go on without this post, or without all that are now missing.",
)
@ask_option
@views_option
@output.format_option
@on_fight
def resolve(fight: StoredFight, passing: tuple[str, ...], ask: Ask | None, viewer: str, form: str) -> None:
    """Play every step that has its posts, and show the round."""
    if fold(viewer) != "all":
        fight.report(viewer, -1)  # A mistyped view is refused before anything is played.
    try:
        resolved = fight.resolve(passing, ask)
    except AwaitingCall as waiting:
        raise Refusal.of(_as_commands(waiting)) from None
    show_views(fight, viewer, form, resolved.rounds[0], resolved.rounds[-1])
    halted = resolved.halted
    reasons = _as_commands(halted) if isinstance(halted, AwaitingCall) else halted.problems if halted else []
    output.warn(resolved.warnings + reasons)
    if not halted:
        output.say(next_move(fight))


def _as_commands(waiting: AwaitingCall) -> list[Problem]:
    technique = shlex.quote(waiting.technique)
    mend = (
        f"Call its effect, as in: kumite fight call damage NAME 10 --for {technique} "
        f"(or: kumite fight call note no effect --for {technique}). Then resolve again."
    )
    return [replace(problem, mend=mend) for problem in waiting.problems]
