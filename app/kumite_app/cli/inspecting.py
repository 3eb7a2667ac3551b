"""`kumite check` and `kumite sheet`, which inspect files and change nothing."""

from dataclasses import asdict
from pathlib import Path

import click

from kumite.refusals import Problems
from kumite_app.cli import output
from kumite_app.files.inspection import open_sheets, problems_in
from kumite_app.files.rules import CAMPAIGN_FILE
from kumite_app.formats.data import dumps
from kumite_app.formats.sheets import derived_numbers
from kumite_app.formats.wording import printable

_ruleset_option = click.option("--ruleset", help="The ruleset of a sheet that is in no campaign.")


@click.command("check")
@click.argument("paths", nargs=-1, type=output.PATH)
@_ruleset_option
@output.house_rule_option
def check_command(paths: tuple[Path, ...], ruleset: str | None, rule_files: tuple[Path, ...]) -> None:
    """List every problem in encounters, sheets or a campaign.

    With no path, it checks the campaign in this folder, and all of its store. An encounter's rounds are
    played, unseen, as far as the first that is refused.
    """
    found = Problems()
    for path in paths or [Path()]:
        problems, warnings = problems_in(path, ruleset, rule_files)
        output.warn(warnings)
        found += problems
        if path.is_dir() or path.name == CAMPAIGN_FILE:
            from kumite_app.store.backups import check

            with found.under():
                check(path if path.is_dir() else path.parent)
    found.refuse()
    click.echo("No problems found.")


@click.command("sheet")
@click.argument("file", type=output.PATH)
@_ruleset_option
@output.house_rule_option
@output.text_or_json_option
def sheet_command(file: Path, ruleset: str | None, rule_files: tuple[Path, ...], form: str) -> None:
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
