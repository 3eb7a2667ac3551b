"""`kumite fight end`."""

import click

from kumite_app.cli import output
from kumite_app.cli.fight.picking import TEXT, echo, on_named_fight, standing
from kumite_app.store import StoredFight


@click.command()
@click.option("--winner", type=TEXT, metavar="TEAM", help="Without it, an unfinished fight is a draw.")
@on_named_fight
def end(fight: StoredFight, winner: str | None) -> None:
    """Close the fight for good, and reveal its seed."""
    progress = fight.end(winner)
    echo(f"{progress.name}: {standing(progress)}.")
    for notice in progress.latest_notices:
        output.say(f"{notice.cause} Its text is in '{fight.command()} status --view moderator'.")
    echo(f"Seed: {progress.seed}")
    echo(f"Seed hash: {progress.seed_hash}")
