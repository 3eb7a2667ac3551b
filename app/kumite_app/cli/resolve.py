"""`kumite resolve`."""

from pathlib import Path

import click

from kumite.views import view
from kumite_app.cli import output
from kumite_app.files.document import Document
from kumite_app.files.encounter import Encounter, read_encounter


@click.command("resolve")
@click.argument("file", type=click.Path(path_type=Path))
@output.seed_option
@click.option("--finish", is_flag=True, help="After the last posted round, play on by tactics.")
@output.house_rule_option
@output.view_option
@output.format_option
def command(
    file: Path, seed: str | None, finish: bool, rule_files: tuple[Path, ...], viewer: str, form: str
) -> None:
    """Play an encounter file."""
    show_encounter(read_encounter(Document.load(file), Path(), rule_files), seed, finish, viewer, form)


def show_encounter(encounter: Encounter, seed: str | None, finish: bool, viewer: str, form: str) -> None:
    faults = encounter.review()
    played = encounter.play(output.seed_or_fresh(encounter.seed if seed is None else seed), finish)
    report = view(encounter.setup.rules.ruleset, played.steps[0].fighters, played.steps, viewer)
    output.warn(faults + played.reports)
    output.show(report, form)
