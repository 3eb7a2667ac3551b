"""`kumite rules`."""

from contextlib import nullcontext
from pathlib import Path

import click

from kumite import listed
from kumite.hosting.rulebooks import RULESETS, installed
from kumite.refusals import under
from kumite.words import fold_key
from kumite_app.authoring.current_rules import campaign_here, rules_here
from kumite_app.authoring.manual import Manual
from kumite_app.cli import output


@click.command("rules")
@click.argument("ruleset", required=False)
@click.argument("topic", nargs=-1)
@output.house_rule_option
def command(ruleset: str | None, topic: tuple[str, ...], rule_files: tuple[Path, ...]) -> None:
    """Show each mechanic, with its numbers and options.

    TOPIC is a mechanic, or a list such as rulings, posts, effects, numbers or hooks. In a campaign's
    folder, RULESET may be left out, and the campaign's rulings and house rules are shown.
    """
    if ruleset is None and not campaign_here():
        raise click.UsageError(f"Name a ruleset: {listed(installed(RULESETS), 'or')}.")
    if ruleset and fold_key(ruleset) not in map(fold_key, installed(RULESETS)) and campaign_here():
        topic = (ruleset, *topic)
        ruleset = None
    rules, campaign = rules_here(ruleset, rule_files)
    with campaign.locating([]) if campaign else nullcontext(), under("rulings"), rules.blaming():
        rulings = rules.rulings.read(campaign.settings.rulings if campaign else None)
    manual = Manual(rules, rulings)
    click.echo("\n".join(manual.topic(" ".join(topic)) if topic else manual.overview()).lstrip("\n"))
