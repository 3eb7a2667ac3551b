"""`kumite serve`, and `kumite new`, which makes a campaign to serve."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal, listed
from kumite.hosting.reports import MODERATOR
from kumite_app.cli import output
from kumite_app.store import Store
from kumite_app.store.new_campaign import make_campaign
from kumite_app.web.address import LOOPBACK, Address, read_public_url

port_option = click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), show_default=True, help="0 picks one."
)


@click.command("serve")
@port_option
@click.option("--host", default=LOOPBACK, show_default=True, help="The address to listen on.")
@click.option("--public-url", metavar="URL", help="The address that players use, such as an HTTPS proxy's.")
def serve_command(port: int, host: str, public_url: str | None) -> None:
    """Open the campaign as a web table, and print the moderator's link.

    Only this computer can reach it, unless --host or a proxy lets others in.
    """
    address = Address(host.strip() or LOOPBACK, read_public_url(public_url) if public_url else None)
    serve(Path(), address, port)


def serve(folder: Path, address: Address, port: int) -> None:
    # Listing the commands imports this module, and shouldn't wait for Flask.
    from kumite_app.web.server import Server
    from kumite_app.web.site import link_path

    server = Server(folder, address, port)
    token = Store(folder).links.issue(MODERATOR)
    click.echo(f"Moderator: {server.url}{link_path(MODERATOR, token)}")
    click.echo(f"Public:    {server.url}/")
    if not address.private and not server.url.startswith("https:"):
        output.say("This is plain HTTP, so anyone on the network can read the links as they are used.")
    output.say("Keep the moderator's link to yourself. Press Ctrl-C to stop.")
    server.run()


@click.command("new")
@click.argument("folder", metavar="DIR", type=output.PATH)
@click.option("--ruleset", required=True, help="One that 'kumite plugins' lists.")
@click.option("--serve", "serving", is_flag=True, help="Also start a fight, and open the web table.")
@port_option
def new_command(folder: Path, ruleset: str, serving: bool, port: int) -> None:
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
