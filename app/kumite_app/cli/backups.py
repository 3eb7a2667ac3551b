"""`kumite backup` and `kumite restore`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from kumite import Refusal, listed
from kumite_app.cli import output
from kumite_app.store.backups import RestorePlan, back_up, plan_restore, restore


@click.command("backup")
@click.argument("file", type=output.PATH)
def backup_command(file: Path) -> None:
    """Copy the campaign's fights to a new file.

    It is safe at any moment, even while the web table is running.
    """
    back_up(Path(), file)
    output.say(f"Backed up to {file}. It holds every secret and seed, so don't share it.")


@click.command("restore")
@click.argument("file", type=output.PATH)
@click.option("--yes", is_flag=True, help="Don't ask first.")
def restore_command(file: Path, yes: bool) -> None:
    """Put the campaign's fights back as a backup has them.

    It checks the backup, says what will be lost, and keeps the store that it replaces.
    """
    plan = plan_restore(Path(), file)
    output.say(*_described(plan))
    if not yes and not (sys.stdin.isatty() and click.confirm("Restore it?", err=True)):
        raise Refusal("Nothing was restored.", "Give --yes to go ahead.")
    kept = restore(Path(), file, None if yes else plan)
    output.say(f"Restored from {file}." + (f" What it replaced is kept as {kept}." if kept else ""))


def _described(plan: RestorePlan) -> Iterator[str]:
    yield f"The backup is whole, and holds {listed(plan.fights) if plan.fights else 'no fights'}."
    if plan.losses is None:
        yield "The present store is missing or can't be read. Anything done since the backup will be lost."
    elif not plan.losses:
        yield "Nothing will be lost."
    for loss in plan.losses or ():
        counts = f"posts: {loss.posts}, other entries: {loss.entries - loss.posts}"
        what = "the whole fight" if loss.whole else "what came after the backup in"
        yield f"This will be lost: {what} {loss.fight} ({counts})."
    if plan.keeps_links:
        yield "Private links stay as they are now."
    else:
        yield "Every private link will end, since some may have been revoked. Give out new ones."
