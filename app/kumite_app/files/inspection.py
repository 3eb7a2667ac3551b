"""Opening any file that users keep, to check it or to show its sheets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from kumite import Fight, Refusal, fold, limits
from kumite.hosting.fights import Dice
from kumite.hosting.sheets import Setup, read_setup
from kumite.refusals import Problem, Problems
from kumite_app import remedies
from kumite_app.files.campaign import Campaign, campaign_around
from kumite_app.files.document import Document
from kumite_app.files.encounter import read_encounter, review_sheets
from kumite_app.files.rules import CAMPAIGN_FILE, load_rules, starter_entries
from kumite_app.files.text import rewording


@dataclass(frozen=True)
class Lineup:
    """Sheets in a fight that is never played, so that their numbers can be worked out."""

    fight: Fight
    faults: list[Problem]  # They fail a check, but the sheets still play.


def open_sheets(path: Path, ruleset: str | None = None, rule_files: Sequence[Path] = ()) -> Lineup:
    """An encounter's fighters, a campaign's character, or a lone sheet of the given ruleset."""
    if Path(CAMPAIGN_FILE).is_file() and not (path.exists() or path.suffix or path.parent.name):
        here = Campaign(Path())
        return open_character(here, here.character(here.whole_name(str(path))))
    document = Document.load(path)
    data = document.mapping("an encounter or a sheet")
    if _is_encounter(document):
        return _line_up(read_encounter(document, Path(), rule_files).setup, document.locate)
    if campaign := campaign_around(path):
        return open_character(campaign, document)
    ruleset = data.pop("ruleset", ruleset)
    if ruleset is None:
        raise Refusal(
            "This sheet is in no campaign, so its ruleset is unknown.",
            remedies.NAME_RULESET(),
            file=str(path),
        )

    def locate(problem: Problem) -> Problem:
        return document.locate(replace(problem, where=problem.where[2:]))

    with rewording(locate):
        rules = load_rules(str(ruleset), files=rule_files)
        with rules.blaming():
            setup = read_setup(rules, [data], {}, starter=partial(starter_entries, rules.ruleset))
    return _line_up(setup, locate)


def open_character(campaign: Campaign, document: Document) -> Lineup:
    """One sheet of a campaign. Its tactics may name the campaign's other characters."""
    setup, locate = campaign.setup([document]), partial(campaign.locate, characters=[document])
    (sheet,) = setup.sheets
    if sheet.tactics:
        words = fold(str(document.mapping("a sheet")["tactics"]))
        others = (name for name in campaign.characters[0] if fold(name) != fold(sheet.name))
        names = {fold(name): name for name in others if any(part in words for part in fold(name).split())}
        doubles = [sheet.but(name=name, team=name, tactics=()) for name in names.values()]
        alone = _line_up(replace(setup, sheets=[sheet.but(tactics=())]), locate)
        with campaign.locating([document]), setup.rules.blaming():
            Fight.begin(replace(setup, sheets=[sheet, *doubles[: limits.FIGHTERS - 1]]), Dice(""))
        return alone
    return _line_up(setup, locate)


def problems_in(
    path: Path, ruleset: str | None, rule_files: Sequence[Path]
) -> tuple[list[Problem], list[Problem]]:
    """Every fault in a file or a campaign's folder, and what is only worth a warning."""
    problems, warnings = Problems(), []
    with problems.under():
        if path.is_dir() or path.name == CAMPAIGN_FILE:
            whole = Campaign(path if path.is_dir() else path.parent)
            warnings = [each for listing in whole.listings.values() for each in listing.others]
            problems += _campaign_problems(whole)
        elif (campaign := campaign_around(path)) and path.resolve() in map(
            Path.resolve, campaign.files("techniques")
        ):
            problems += campaign.unfinished()
            campaign.setup([], campaign.own_entries)
        elif _is_encounter(document := Document.load(path)):
            encounter = read_encounter(document, Path(), rule_files)
            problems += encounter.review()
            if encounter.rounds:
                warnings = encounter.play(encounter.seed or "check").reports
        else:
            problems += open_sheets(path, ruleset, rule_files).faults
    return list(dict.fromkeys(problems)), warnings


def _campaign_problems(campaign: Campaign) -> list[Problem]:
    named, unreadable = campaign.characters
    problems = Problems([*campaign.misnamed(), *unreadable])
    with problems.under():
        problems += campaign.unfinished()
        campaign.setup([], campaign.own_entries)
    for document in (each for documents in named.values() for each in documents):
        with problems.under():
            problems += open_character(campaign, document).faults
    return problems


def _is_encounter(document: Document) -> bool:
    keys = document.mapping("an encounter or a sheet").keys()
    return bool(keys & {"fighters", "rounds"}) or ("ruleset" in keys and "name" not in keys)


def _line_up(setup: Setup, locate: Callable[[Problem], Problem]) -> Lineup:
    with rewording(locate), setup.rules.blaming():
        fight: Fight = Fight.begin(setup, Dice(""))
        return Lineup(fight, [locate(fault) for fault in review_sheets(fight)])
