"""`kumite fight resolve`."""

import shlex
import sys
from dataclasses import replace

import click

from kumite import Refusal, fold
from kumite.engine.dice import Ask
from kumite.refusals import AwaitingCall, Problem
from kumite_app.cli import output
from kumite_app.cli.fight.asking import ask_option
from kumite_app.cli.fight.picking import TEXT, next_move, on_fight
from kumite_app.cli.fight.previewing import show_preview
from kumite_app.cli.fight.reading import show_views, views_option
from kumite_app.store import NeedsReview, Preview, Resolved, StoredFight


@click.command()
@click.option(
    "--pass",
    "passing",
    multiple=True,
    type=TEXT,
    metavar="NAME|all",
    help="Go on without this post, or without all that are now missing.",
)
@click.option(
    "--dry-run", is_flag=True, help="Show the moderator the round as it would go, and publish nothing."
)
@click.option("--yes", "-y", "publish", is_flag=True, help="Publish although a reminder or a claim comes up.")
@ask_option
@views_option
@output.format_option
@on_fight
def resolve(
    fight: StoredFight,
    passing: tuple[str, ...],
    dry_run: bool,
    publish: bool,
    ask: Ask | None,
    viewer: str,
    form: str,
) -> None:
    """Play every step that has its posts, and show the round.

    If a reminder or a claim comes up, you are shown a preview, and nothing is published until you say so.
    """
    if dry_run and publish:
        raise click.UsageError("--dry-run publishes nothing, and --yes publishes. Give one of them.")
    if fold(viewer) != "all":
        fight.report(viewer, -1)  # A mistyped view is refused before anything is played.
    try:
        if dry_run:
            _show(fight, fight.preview_round(passing, ask), form, asked_for=True)
            return
        resolved = _resolve(fight, passing, ask, publish)
    except AwaitingCall as waiting:
        raise Refusal.of(_as_commands(waiting)) from None
    show_views(fight, viewer, form, resolved.rounds[0], resolved.rounds[-1])
    output.warn(_warnings(resolved))
    if not resolved.halted:
        output.say(next_move(fight))


def _resolve(fight: StoredFight, passing: tuple[str, ...], ask: Ask | None, publish: bool) -> Resolved:
    step = fight.progress().step
    try:
        return fight.resolve(passing, ask, publish=publish)
    except NeedsReview as review:
        _show(fight, review.preview)
        # With standard error sent elsewhere, the moderator has seen neither the preview nor the question.
        if not (sys.stdin.isatty() and sys.stderr.isatty() and click.confirm("Publish it?", err=True)):
            raise
    return fight.resolve(passing, expect=step, publish=True)


def _show(fight: StoredFight, preview: Preview, form: str = "text", asked_for: bool = False) -> None:
    show_preview(fight, preview, form, asked_for)
    output.warn(_warnings(preview))


def _warnings(played: Resolved | Preview) -> list[Problem]:
    halted = played.halted
    reasons = _as_commands(halted) if isinstance(halted, AwaitingCall) else halted.problems if halted else []
    return played.warnings + reasons


def _as_commands(waiting: AwaitingCall) -> list[Problem]:
    technique = shlex.quote(waiting.technique)
    mend = (
        f"Call its effect, as in: kumite fight call damage NAME 10 --for {technique} "
        f"(or: kumite fight call note no effect --for {technique}). Then resolve again."
    )
    return [replace(problem, mend=mend) for problem in waiting.problems]
