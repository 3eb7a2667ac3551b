"""`kumite resolve`, and `kumite demo`, which resolves a bundled encounter."""

from pathlib import Path

import click

from kumite.hosting.reports import view
from kumite.hosting.rulebooks import load_ruleset
from kumite_app.cli import output
from kumite_app.files.encounter import Encounter, demo_document, read_encounter
from kumite_app.files.exported import is_export, load_document
from kumite_app.formats.reminders import claim_warnings, reminder_warnings
from kumite_app.formats.wording import printable

accept_option = click.option(
    "--accept",
    "accepted",
    multiple=True,
    metavar="RULE",
    help="Replay an export although this house rule has changed since.",
)


@click.command("resolve")
@click.argument("file", type=output.PATH)
@output.seed_option
@click.option("--finish", is_flag=True, help="After the last posted round, play on by tactics.")
@output.house_rule_option
@accept_option
@output.view_option
@output.format_option
def resolve_command(
    file: Path,
    seed: str | None,
    finish: bool,
    rule_files: tuple[Path, ...],
    accepted: tuple[str, ...],
    viewer: str,
    form: str,
) -> None:
    """Play an encounter file, or replay a fight's export."""
    document = load_document(file)
    if not is_export(document):
        show_encounter(read_encounter(document, Path(), rule_files), seed, finish, viewer, form)
        return
    from kumite_app.store.verifying import replay  # The store would slow every encounter's start-up.

    report, differences = replay(document, viewer, seed and printable(seed), finish, rule_files, accepted)
    output.warn(differences)
    output.show(report, form)


def show_encounter(encounter: Encounter, seed: str | None, finish: bool, viewer: str, form: str) -> None:
    faults = encounter.review()
    played = encounter.play(output.seed_or_fresh(encounter.seed if seed is None else seed), finish)
    report = view(encounter.setup.rules.ruleset, played.steps[0].fighters, played.steps, viewer)
    output.warn([*faults, *played.reports, *reminder_warnings(played.steps), *claim_warnings(played.steps)])
    output.show(report, form)


@click.command("demo")
@click.argument("ruleset", default="ninpocho")
@output.seed_option
@click.option("--source", is_flag=True, help="Print the encounter file instead, to start your own from.")
@output.view_option
@output.format_option
def demo_command(ruleset: str, seed: str | None, source: bool, viewer: str, form: str) -> None:
    """Play a bundled fight."""
    document = demo_document(load_ruleset(ruleset))
    if source:
        click.echo(document.text, nl=False)
    else:
        show_encounter(read_encounter(document), seed, True, viewer, form)
