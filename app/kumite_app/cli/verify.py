"""`kumite verify`."""

from pathlib import Path

import click

from kumite_app.cli import output
from kumite_app.cli.resolve import accept_option
from kumite_app.files.exported import load_document
from kumite_app.store.verifying import verify


@click.command("verify")
@click.argument("file", type=output.PATH)
@output.house_rule_option
@accept_option
def command(file: Path, rule_files: tuple[Path, ...], accepted: tuple[str, ...]) -> None:
    """Check a fight's export, and say what couldn't be checked."""
    verdict = verify(load_document(file), rule_files, accepted)
    export = verdict.export
    but = f", but {' and '.join(verdict.unproved)}" if verdict.unproved else ""
    output.echo(f"{export.fight} ({export.ruleset}, {export.view} export): no fault found{but}.")
    output.echo(f"Seed hash: {export.seed_hash}")
    sections = {"Checked": verdict.checked, "Not checked": verdict.unchecked, "On the record": verdict.noted}
    for title, lines in sections.items():
        if lines:
            click.echo()
            output.section(title, lines)
