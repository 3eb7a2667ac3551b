"""`kumite new`."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal, listed
from kumite_app.cli import output
from kumite_app.cli.serve import port_option, serve
from kumite_app.store import Store
from kumite_app.store.new_campaign import make_campaign
from kumite_app.web.address import Address


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--ruleset", required=True, help="One that 'kumite plugins' lists.")
@click.option("--serve", "serving", is_flag=True, help="Also start a fight, and open the web table.")
@port_option
def command(folder: Path, ruleset: str, serving: bool, port: int) -> None:
    """Make a campaign that plays at once."""
    names = make_campaign(folder, ruleset)
    made = f"Made the campaign {folder}, with the example characters {listed(names)}."
    if serving:
        output.say(made)
        _serve_first_fight(folder, names, port)
        return
    output.say(f"{made} Try:")
    output.say(f"  {shlex.join(['cd', str(folder)])}")
    output.say(f"  {shlex.join(['kumite', 'fight', 'start', 'first', names[0], 'vs', names[-1]])}")


def _serve_first_fight(folder: Path, names: list[str], port: int) -> None:
    Store(folder).start("First fight", [[names[0]], [names[-1]]])
    again = shlex.join(["kumite", "-C", str(folder), "serve"])
    output.say(f"{names[0]} faces {names[-1]}. Open the moderator's link. Next time, run: {again}")
    try:
        serve(folder, Address(), port)
    except Refusal as refusal:
        mend = f"The campaign is ready. Open it with: {again} --port 0"
        raise Refusal.of(replace(each, mend=mend) for each in refusal.problems) from None
