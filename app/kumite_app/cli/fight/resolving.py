"""`kumite fight resolve`."""

import sys

import click

from kumite import fold
from kumite.hosting.fights import Ask
from kumite_app.cli import output
from kumite_app.cli.fight.ask_dice import ask_option
from kumite_app.cli.fight.picking import TEXT, next_move, on_fight
from kumite_app.cli.fight.previewing import show_preview
from kumite_app.cli.fight.reading import show_views, views_option
from kumite_app.formats.reminders import lapse_warnings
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
    if dry_run:
        _show(fight, fight.preview_round(passing, ask), form, asked_for=True)
        return
    resolved = _resolve(fight, passing, ask, publish)
    show_views(fight, viewer, form, resolved.rounds[0], resolved.rounds[-1])
    output.warn(lapse_warnings([outcome.step for _, outcome in resolved.steps]))
    output.warn(resolved.problems)
    if not resolved.halted:
        output.say(next_move(fight))


def _resolve(fight: StoredFight, passing: tuple[str, ...], ask: Ask | None, publish: bool) -> Resolved:
    step = fight.progress().step
    try:
        return fight.resolve(passing, ask, publish=publish)
    except NeedsReview as review:
        _show(fight, review.preview)
        if review.preview.unsettled:
            raise
        # With standard error sent elsewhere, the moderator has seen neither the preview nor the question.
        if not (sys.stdin.isatty() and sys.stderr.isatty() and click.confirm("Publish it?", err=True)):
            raise
    return fight.resolve(passing, expect=step, publish=True)


def _show(fight: StoredFight, preview: Preview, form: str = "text", asked_for: bool = False) -> None:
    show_preview(fight, preview, form, asked_for)
    output.warn(preview.problems)
