"""Which rules a command uses: those of the campaign in this folder, or else a ruleset alone."""

from collections.abc import Sequence
from pathlib import Path

from kumite import Refusal, Rulebook, listed
from kumite.hosting.rulebooks import RULESETS, installed
from kumite.words import fold_key
from kumite_app import remedies
from kumite_app.files.campaign import Campaign
from kumite_app.files.rules import CAMPAIGN_FILE, load_rules


def campaign_here(ruleset: str | None = None) -> Campaign | None:
    """The campaign in this folder, unless it plays another ruleset than the one asked for."""
    if not Path(CAMPAIGN_FILE).is_file():
        return None
    campaign = Campaign(Path())
    return campaign if ruleset is None or fold_key(ruleset) == fold_key(campaign.settings.ruleset) else None


def ruleset_here(ruleset: str | None) -> str:
    if ruleset is not None:
        return ruleset
    if campaign := campaign_here():
        return campaign.settings.ruleset
    mend = remedies.PICK_RULESET(rulesets=listed(installed(RULESETS), "or"))
    raise Refusal("There is no campaign in this folder to take the ruleset from.", mend)


def rules_here(ruleset: str | None, rule_files: Sequence[Path] = ()) -> tuple[Rulebook, Campaign | None]:
    campaign = campaign_here(ruleset)
    if campaign is None:
        return load_rules(ruleset_here(ruleset), files=rule_files), None
    if not rule_files:
        return campaign.rules, campaign
    settings = campaign.settings
    with campaign.document.locating():
        return load_rules(settings.ruleset, settings.house_rules, campaign.folder, rule_files), campaign
