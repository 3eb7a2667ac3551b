"""`kumite fight resolve`, and its preview of a round that has not been published."""

import shlex
import sys
from collections.abc import Iterator
from functools import partial

import click

from kumite import fold
from kumite.hosting.fights import Ask
from kumite_app.cli import output
from kumite_app.cli.fight.auto_play import catch_up
from kumite_app.cli.fight.picking import TEXT, ask_option, command_for, next_move, on_fight
from kumite_app.cli.fight.reading import show_views, views_option
from kumite_app.formats.data import as_data, dumps
from kumite_app.formats.reminders import lapse_warnings, with_reminders_itemised
from kumite_app.formats.text import as_text
from kumite_app.store import NeedsReview, Preview, Resolved, StoredFight, deadlines
from kumite_app.store.moderator_words import action_lines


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
    if dry_run:
        show_preview(fight, fight.preview_round(passing, ask), form, asked_for=True)
        return
    # A deadline that has passed does the moderator's work, unless they have dice to type.
    resolved = Resolved() if ask or passing or not _is_overdue(fight) else fight.play_due()
    resolved = resolved if resolved.steps else _resolve(fight, passing, ask, publish)
    if fight.progress().pace.auto:
        show_views(fight, viewer, form, partial(fight.report_steps, resolved))
    else:
        show_views(
            fight, viewer, form, lambda name: fight.report(name, resolved.rounds[0], resolved.rounds[-1])
        )
    output.warn(lapse_warnings([outcome.step for _, outcome in resolved.steps]))
    output.warn(resolved.problems)
    catch_up(fight)
    if not resolved.halted:
        output.say(next_move(fight))


def _is_overdue(fight: StoredFight) -> bool:
    due = fight.progress().due
    return due is not None and due <= deadlines.clock()


def _resolve(fight: StoredFight, passing: tuple[str, ...], ask: Ask | None, publish: bool) -> Resolved:
    step = fight.progress().step
    try:
        return fight.resolve(passing, ask, publish=publish)
    except NeedsReview as review:
        show_preview(fight, review.preview, "text", asked_for=False)
        if review.preview.unsettled:
            raise
        # With standard error sent elsewhere, the moderator has seen neither the preview nor the question.
        if not (sys.stdin.isatty() and sys.stderr.isatty() and click.confirm("Publish it?", err=True)):
            raise
    return fight.resolve(passing, expect=step, publish=True)


def show_preview(fight: StoredFight, preview: Preview, form: str, asked_for: bool) -> None:
    """Print a preview as plain text. It goes to standard output only if the user asked for it."""
    if asked_for and form == "json":
        click.echo(dumps({"preview": True} | as_data(preview.report)))
    else:
        to_errors = not (asked_for and form == "text")
        title = f"======== PREVIEW: not published. {preview.summary} ========"
        banner = click.style(title, "yellow", bold=True)
        body = as_text(
            with_reminders_itemised(preview.report),
            terminal=(sys.stderr if to_errors else sys.stdout).isatty(),
        )
        click.echo(f"{banner}\n{body}\n{banner}", err=to_errors)
        output.say(*_next_moves(fight, preview))
    output.warn(preview.problems)


def _next_moves(fight: StoredFight, preview: Preview) -> Iterator[str]:
    command = command_for(fight)
    passes = "".join(f" --pass {shlex.quote(name)}" for name in preview.passed)
    yield from action_lines(preview)
    for first in preview.actions[:1]:
        example = f"{shlex.quote(first.fighter)} {first.number} +15% damage"
        yield f"Adjust an action:  {command} call adjust {example}"
    for accept in dict.fromkeys(claim.accept for claim in preview.claims if claim.accept):
        yield f"Accept a claim:    {command} call {shlex.join(accept.split())}"
    for landing, text in preview.unsettled:
        options = " ".join(f"--{name} {shlex.quote(value)}" for name, value in landing.options.items())
        yield text
        yield f"  Call its effect: {command} call damage {shlex.quote(landing.target)} 10 {options}"
        yield f"  Or give it none: {command} call no effect {options}"
    yield f"Look again:        {command} resolve --dry-run{passes}   # the dice stay the same"
    if not preview.unsettled:
        yield f"Publish:           {command} resolve --yes{passes}"
