"""Finding the rules that a file names.

Python is loaded only from an installed entry point, a campaign's `house_rules/`, or a file given on the
command line. No data file can name a path.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from kumite import Catalogue, Refusal, Rulebook, Ruleset, fold
from kumite.hosting.rulebooks import HOUSE_RULES, Plugin, installed, load_house_rule, load_ruleset, run_rule
from kumite.hosting.sheets import Sections
from kumite.refusals import Problems, under
from kumite.words import fold_key, nearest, quote
from kumite_app import remedies
from kumite_app.files.document import Document
from kumite_app.files.text import read_text

CAMPAIGN_FILE = "campaign.yaml"


def load_rules(
    ruleset: str, house_rules: Sequence[str] = (), folder: Path | None = None, files: Sequence[Path] = ()
) -> Rulebook:
    """The ruleset, then the house rules as listed, then those of the files that the list doesn't name."""
    with under("ruleset"):
        game = load_ruleset(ruleset)
    given = {fold_key(path.stem): path for path in files}
    if len(given) < len(files):
        raise Refusal("Two house rule files have the same name.", "Rename one, or give it once.")
    local = {fold_key(path.stem): path for path in campaign_rule_files(folder)} | given
    plugins, problems = [], Problems()
    for place, name in enumerate(house_rules):
        with problems.under("house_rules", place):
            plugins.append(_named_rule(name, local))
    problems.refuse()
    named = set(map(fold_key, house_rules))
    plugins += [load_rule_file(path) for key, path in given.items() if key not in named]
    return Rulebook(game, plugins) if plugins else _plain_rules(type(game))


@cache
def _plain_rules(ruleset: type[Ruleset]) -> Rulebook:
    return Rulebook(ruleset())


def campaign_rule_files(folder: Path | None) -> list[Path]:
    if folder is None or not (folder / CAMPAIGN_FILE).is_file():
        return []
    files = sorted((folder / "house_rules").glob("*.py"))
    return [path for path in files if not path.name.startswith(("test_", "conftest", "_", "."))]


def _named_rule(name: str, local: dict[str, Path]) -> Plugin:
    if fold_key(name) in local:
        return load_rule_file(local[fold_key(name)])
    points = installed(HOUSE_RULES)
    if fold_key(name) in map(fold_key, points):
        return load_house_rule(name)
    mend = remedies.SUPPLY_HOUSE_RULE()
    if "/" in name or "\\" in name or fold(name).endswith(".py"):
        raise Refusal(f"{quote(name)} is a path, and a file may name a house rule only by its name.", mend)
    close = nearest(name, [*local, *points])
    raise Refusal(f"There is no house rule {quote(name)}.", f"Did you mean '{close}'?" if close else mend)


def load_rule_file(path: Path) -> Plugin:
    return run_rule(path.resolve(), read_text(path))


def starter_entries(ruleset: Ruleset) -> Sections:
    """The entries that a ruleset ships for any sheet to name."""
    return _read_sections(ruleset.starter) if ruleset.starter else {}


def catalogue_of(rules: Rulebook, entries: Sections) -> Catalogue:
    """These entries, then the ruleset's starter ones."""
    return Catalogue(rules, entries, lambda: starter_entries(rules.ruleset))


@cache
def _read_sections(path: Path) -> Sections:
    return Document.load(path).mapping("a list of techniques")
