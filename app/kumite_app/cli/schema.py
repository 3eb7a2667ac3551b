"""`kumite schema`."""

import json
from pathlib import Path

import click

from kumite import Rulebook, choose
from kumite.hosting.rulebooks import RULESETS, installed
from kumite.refusals import Problems
from kumite_app.authoring.current_rules import campaign_here, rules_here
from kumite_app.authoring.schemas import KINDS, file_schema
from kumite_app.cli import output
from kumite_app.files.rules import load_rules


@click.command("schema")
@click.argument("words", nargs=-1, metavar=f"[{'|'.join(KINDS)}] [RULESET]")
@click.option("--ruleset", help="By default, the campaign's, or else every one that is installed.")
@output.house_rule_option
def command(words: tuple[str, ...], ruleset: str | None, rule_files: tuple[Path, ...]) -> None:
    """Print a JSON Schema, for an editor to check files with.

    The kind of file is an encounter, unless another is named. In a campaign's folder, the schema has its
    house rules' fields, effects and options too. Save it, and open a YAML file with a line such as:

    # yaml-language-server: $schema=../sheet.schema.json
    """
    meant = [choose(word, [*KINDS, *installed(RULESETS)], "kind of file or ruleset") for word in words]
    kinds = [word for word in meant if word in KINDS] or [KINDS[0]]
    named = [word for word in meant if word not in KINDS] + ([ruleset] if ruleset else [])
    if len(kinds) > 1 or len(named) > 1:
        raise click.UsageError("Name at most one kind of file and one ruleset.")
    if named or rule_files or campaign_here():
        rulebooks = [rules_here(named[0] if named else None, rule_files)[0]]
    else:
        rulebooks = _every_ruleset()
    click.echo(json.dumps(file_schema(kinds[0], rulebooks), indent=2))


def _every_ruleset() -> list[Rulebook]:
    rulebooks, broken = [], Problems()
    for name in installed(RULESETS):
        with broken.under():
            rulebooks.append(load_rules(name))
    output.warn(broken)
    return rulebooks
