"""`kumite new`."""

import shlex
from pathlib import Path

import click

from kumite import listed
from kumite_app.cli import output
from kumite_app.store.new_campaign import make_campaign


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--ruleset", required=True, help="One that 'kumite plugins' lists.")
def command(folder: Path, ruleset: str) -> None:
    """Make a campaign that plays at once."""
    names = make_campaign(folder, ruleset)
    output.say(f"Made the campaign {folder}, with the example characters {listed(names)}. Try:")
    output.say(f"  {shlex.join(['cd', str(folder)])}")
    output.say(f"  {shlex.join(['kumite', 'fight', 'start', 'first', names[0], 'vs', names[-1]])}")
