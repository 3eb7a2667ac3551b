"""`kumite new-rule`."""

import click

from kumite.hosting.rulebooks import load_ruleset
from kumite_app.authoring.current_rules import campaign_here, ruleset_here
from kumite_app.authoring.scaffold import package_files, rule_files, rule_name
from kumite_app.cli import output
from kumite_app.files.text import write_all


@click.command("new-rule")
@click.argument("name")
@click.option("--ruleset", help="The ruleset that it changes. By default, the campaign's.")
@click.option("--package", is_flag=True, help="Write a project that others can install with pip.")
def command(name: str, ruleset: str | None, package: bool) -> None:
    """Start a house rule, with a test that passes."""
    name, game = rule_name(name), load_ruleset(ruleset_here(ruleset))
    in_campaign = campaign_here(game.name) is not None
    files = (package_files if package else rule_files)(name, game)
    write_all([(path, text, False) for path, text in files.items()])
    for path in files:
        click.echo(f"Wrote {path}")
    rule = next(iter(files))
    output.say(f"Test it:    pytest {rule.parts[0]}")
    output.say(f"Try it:     kumite resolve ENCOUNTER --house-rule {rule}")
    if package:
        output.say(f"Install it: pip install ./{rule.parts[0]}")
    if package or in_campaign:
        output.say(f"Play it:    add {name} to house_rules in campaign.yaml")
