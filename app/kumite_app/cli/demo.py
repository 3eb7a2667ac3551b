"""`kumite demo`."""

import click

from kumite.hosting.rulebooks import load_ruleset
from kumite_app.cli import output
from kumite_app.cli.resolve import show_encounter
from kumite_app.files.encounter import demo_document, read_encounter


@click.command("demo")
@click.argument("ruleset", default="ninpocho")
@output.seed_option
@click.option("--source", is_flag=True, help="Print the encounter file instead, to start your own from.")
@output.view_option
@output.format_option
def command(ruleset: str, seed: str | None, source: bool, viewer: str, form: str) -> None:
    """Play a bundled fight."""
    document = demo_document(load_ruleset(ruleset))
    if source:
        click.echo(document.text, nl=False)
    else:
        show_encounter(read_encounter(document), seed, True, viewer, form)
