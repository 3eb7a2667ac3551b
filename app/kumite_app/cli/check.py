"""`kumite check`."""

from pathlib import Path

import click

from kumite.refusals import Problems
from kumite_app.cli import output
from kumite_app.files.inspection import problems_in
from kumite_app.files.rules import CAMPAIGN_FILE


@click.command("check")
@click.argument("paths", nargs=-1, type=output.PATH)
@click.option("--ruleset", help="The ruleset of a sheet that is in no campaign.")
@output.house_rule_option
def command(paths: tuple[Path, ...], ruleset: str | None, rule_files: tuple[Path, ...]) -> None:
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
