"""`kumite verify`."""

from pathlib import Path

import click

from kumite_app.cli import output
from kumite_app.cli.resolve import accept_option
from kumite_app.files.exported import load_document
from kumite_app.formats.wording import printable
from kumite_app.store.verifying import verify


@click.command("verify")
@click.argument("file", type=click.Path(path_type=Path))
@output.house_rule_option
@accept_option
def command(file: Path, rule_files: tuple[Path, ...], accepted: tuple[str, ...]) -> None:
    """Check a fight's export, and say what couldn't be checked."""
    verdict = verify(load_document(file), rule_files, accepted)
    export = verdict.export
    but = f", but {' and '.join(verdict.unproved)}" if verdict.unproved else ""
    output.echo(f"{export.fight} ({export.ruleset}, {export.view} export): no fault found{but}.")
    output.echo(f"Seed hash: {export.seed_hash}")
    for title, lines in (
        ("Checked", verdict.checked),
        ("Not checked", verdict.unchecked),
        ("On the record", verdict.noted),
    ):
        if lines:
            click.secho(f"\n{title}", bold=True)
            click.echo("\n".join(f"  {printable(line)}" for line in lines))
