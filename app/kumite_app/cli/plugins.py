"""`kumite plugins`."""

from collections.abc import Callable
from importlib.metadata import EntryPoint
from pathlib import Path

import click

from kumite import Refusal, Rulebook
from kumite.hosting.rulebooks import HOUSE_RULES, RULESETS, installed, load_house_rule, load_ruleset
from kumite_app.files.rules import campaign_rule_files, load_rule_file
from kumite_app.formats.wording import printable


@click.command("plugins")
def command() -> None:
    """List the rulesets and house rules that are installed."""
    click.secho("Rulesets", bold=True)
    for name, point in installed(RULESETS).items():
        _describe(name, _package(point), lambda name: Rulebook(load_ruleset(name)).ruleset)
    click.secho("House rules", bold=True)
    points, files = installed(HOUSE_RULES), {path.stem: path for path in campaign_rule_files(Path())}
    for name, point in points.items():
        _describe(name, _package(point), lambda name: load_house_rule(name).module)
    for name, path in files.items():
        _describe(name, str(path), lambda name: load_rule_file(files[name]).module)
    if not points and not files:
        click.echo("  None. Start one with 'kumite new-rule'.")


def _package(point: EntryPoint) -> str:
    return f"{point.dist.name} {point.dist.version}" if point.dist else ""


def _describe(name: str, origin: str, load: Callable[[str], object]) -> None:
    try:
        summary = printable((load(name).__doc__ or "").strip().partition("\n")[0])
    except Refusal as refusal:
        summary = click.style(f"BROKEN: {printable(str(refusal))}", "red")
    click.echo(f"  {printable(f'{name:<12} ({origin})')}  {summary}")
