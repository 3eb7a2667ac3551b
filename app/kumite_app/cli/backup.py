"""`kumite backup`."""

from pathlib import Path

import click

from kumite_app.cli import output
from kumite_app.store.backups import back_up


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Copy the campaign's fights to a new file.

    It is safe at any moment, even while the web table is running.
    """
    back_up(Path(), file)
    output.say(f"Backed up to {file}. It holds every secret and seed, so don't share it.")
