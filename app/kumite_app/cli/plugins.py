"""`kumite plugins`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from kumite import Refusal, Rulebook
from kumite.hosting.rules import HOUSE_RULES, RULESETS, installed, load_house_rule, load_ruleset
from kumite_app.files.rules import campaign_rule_files, load_rule_file
from kumite_app.formats.wording import printable


@click.command("plugins")
def command() -> None:
    """List the rulesets and house rules that are installed."""
    click.secho("Rulesets", bold=True)
    for name, point in installed(RULESETS).items():
        origin = f"{point.dist.name} {point.dist.version}" if point.dist else ""
        _describe(name, origin, partial(_ruleset_doc, name))
    click.secho("House rules", bold=True)
    points, files = installed(HOUSE_RULES), campaign_rule_files(Path())
    for name, point in points.items():
        origin = f"{point.dist.name} {point.dist.version}" if point.dist else ""
        _describe(name, origin, partial(_installed_doc, name))
    for path in files:
        _describe(path.stem, str(path), partial(_file_doc, path))
    if not points and not files:
        click.echo("  None. Start one with 'kumite new-rule'.")


def _ruleset_doc(name: str) -> str | None:
    return type(Rulebook(load_ruleset(name)).ruleset).__doc__


def _installed_doc(name: str) -> str | None:
    return load_house_rule(name).module.__doc__


def _file_doc(path: Path) -> str | None:
    return load_rule_file(path).module.__doc__


def _describe(name: str, origin: str, load: Callable[[], str | None]) -> None:
    try:
        summary = printable((load() or "").strip().partition("\n")[0])
    except Refusal as refusal:
        summary = click.style(f"BROKEN: {printable(str(refusal))}", "red")
    click.echo(f"  {printable(f'{name:<12} ({origin})')}  {summary}")
