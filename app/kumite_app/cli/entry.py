"""`kumite entry`."""

from functools import partial
from pathlib import Path

import click

from kumite import Catalogue, Entry, Refusal, Rulebook, choose
from kumite_app.authoring.current_rules import rules_here
from kumite_app.authoring.read_back import EntryReader
from kumite_app.cli import output
from kumite_app.files.campaign import Campaign
from kumite_app.files.rules import starter_entries


@click.command("entry")
@click.argument("name", nargs=-1, required=True)
@click.option("--ruleset", help="Outside a campaign: the ruleset whose starter entry this is.")
@output.house_rule_option
def command(name: tuple[str, ...], ruleset: str | None, rule_files: tuple[Path, ...]) -> None:
    """Read a technique, ability or item back in plain words.

    It shows the AP, cost and damage that Kumite works out, to compare with the forum's text.
    """
    rules, campaign = rules_here(ruleset, rule_files)
    reader = EntryReader(rules, campaign and campaign.settings.rulings)
    said = reader.read(_entry(rules, campaign, " ".join(name)))
    output.section(said.name, said.figures)
    for heading, lines in (("It plays", said.rules), ("Left to you", said.reminders)):
        if lines:
            output.section(heading, lines)


def _entry(rules: Rulebook, campaign: Campaign | None, typed: str) -> Entry:
    starter, own = partial(starter_entries, rules.ruleset), campaign.own_entries if campaign else {}
    homes = {name: section for each in (own, starter()) for section, names in each.items() for name in names}
    name, catalogue = choose(typed, homes, "entry"), Catalogue(rules, own, starter)
    section = catalogue.section_of(name, homes[name])
    try:
        return catalogue.entry(section, name)
    except Refusal:
        raise Refusal.of(
            campaign.locate(each, []) if campaign else each for each in catalogue.faults
        ) from None
