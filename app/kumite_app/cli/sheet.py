"""`kumite sheet`."""

from dataclasses import asdict
from pathlib import Path

import click

from kumite_app.cli import output
from kumite_app.files.inspection import open_sheets
from kumite_app.formats.data import dumps
from kumite_app.formats.sheets import derived_numbers
from kumite_app.formats.wording import printable


@click.command("sheet")
@click.argument("file", type=output.PATH)
@click.option("--ruleset", help="The ruleset of a sheet that is in no campaign.")
@output.house_rule_option
@output.text_or_json_option
def command(file: Path, ruleset: str | None, rule_files: tuple[Path, ...], form: str) -> None:
    """Show a sheet's derived numbers, with their working.

    FILE is a character's sheet, or an encounter. In a campaign, a character's name will do.
    """
    lineup = open_sheets(file, ruleset, rule_files)
    with lineup.fight.rules.blaming():
        sheets = {name: derived_numbers(lineup.fight, each) for name, each in lineup.fight.fighters.items()}
    output.warn(lineup.faults)
    if form == "json":
        click.echo(dumps({name: [asdict(row) for row in rows] for name, rows in sheets.items()}))
        return
    for name, rows in sheets.items():
        click.secho(printable(name), bold=True)
        width = max(len(row.name) for row in rows)
        for row in rows:
            working = click.style(printable(row.working.removesuffix(f" = {row.total}")), dim=True)
            click.echo(f"  {printable(row.name):<{width}}  {row.total:>7}  {working}")
        click.echo()
