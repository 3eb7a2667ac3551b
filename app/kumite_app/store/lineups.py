"""Taking sheets from the campaign's files, to start a fight, join one or amend one."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kumite import Fight, Refusal, Sheet, fold, limits, listed, suggest
from kumite.hosting.fights import Dice, short_names
from kumite.hosting.sheets import Setup
from kumite.refusals import Problem, Problems
from kumite.words import fold_key, quote
from kumite_app.files.campaign import Campaign, lacked_by
from kumite_app.files.document import Document
from kumite_app.files.encounter import Encounter, begin_fight, read_encounter, review_sheets
from kumite_app.store.log_entries import Written
from kumite_app.store.posting import player


def line_up(
    campaign: Campaign, fight_name: str, sides: Sequence[Sequence[str]]
) -> tuple[Setup, list[Problem]]:
    """The named characters, and the faults in their sheets. Given one side, their own teams hold.

    A side that opens with a word such as `Leaf:` has that name.
    """
    names = [side[0][:-1].strip() if side and side[0].endswith(":") else None for side in sides]
    sides = [side if name is None else side[1:] for name, side in zip(names, sides, strict=True)]
    problems, characters = Problems(), []
    for name in (name for side in sides for name in side):
        with problems.under():
            characters.append(campaign.character(campaign.whole_name(name)))
    problems.refuse()
    setup = campaign.setup(characters)
    if len(sides) > 1 or any(names):
        sheets = iter(setup.sheets)
        setup = replace(setup, sheets=_in_teams([[next(sheets) for _ in side] for side in sides], names))
    with campaign.locating(characters), setup.rules.blaming():
        faults = review_sheets(begin_fight(setup, Dice("")))
    for place, sheet in enumerate(setup.sheets):
        if lacked := lacked_by(sheet):
            cause = f"{sheet.name}: only the name is known of {listed(lacked)}."
            command = f"kumite fight amend {quote(sheet.name)} --fight {shlex.quote(fight_name)}"
            mend = f"After importing any, bring it into this fight with: {command}"
            faults.append(Problem(cause, mend, ("fighters", place)))
    return setup, [*campaign.misnamed(), *(campaign.locate(fault, characters) for fault in faults)]


def _in_teams(sides: Sequence[Sequence[Sheet]], names: Sequence[str | None]) -> list[Sheet]:
    """Give each sheet its team. An unnamed side keeps its sheets' team, if they agree and it is free."""
    if not all(sides):
        raise Refusal("A side has nobody on it.", "Name the fighters like this: Aiko Bo vs Ren.")
    teamed = []
    given = [fold(name) for name in names if name]
    for side, name in zip(sides, names, strict=True):
        others = [fold(sheet.name) for other in sides if other is not side for sheet in other]
        if name and [*given, *others].count(fold(name)) > 1:
            raise Refusal(
                f"{quote(name)} is the name of another side, or of someone on one.", "Pick another."
            )
        rivals = {
            fold(word) for o in sides if o is not side for s in o for word in (s.name, s.team or s.name)
        }
        stated = {fold(sheet.team): sheet.team for sheet in side if sheet.team}
        team = listed(sheet.name for sheet in side)
        if len(stated) == 1 and not stated.keys() & {*rivals, *given}:
            (team,) = stated.values()
        teamed += [sheet.but(team=name or team[: limits.NAME_CHARACTERS]) for sheet in side]
    return teamed


def encounter_in(campaign: Campaign, path: Path) -> Encounter:
    """Read an encounter file. Where it says nothing of the rules, the campaign's apply."""
    document, settings = Document.load(path), campaign.settings
    data = document.mapping("an encounter")
    if fold(str(data.get("ruleset", settings.ruleset))) != fold(settings.ruleset):
        with document.locating():
            cause = f"This encounter is for {data['ruleset']}, and the campaign plays {settings.ruleset}."
            raise Refusal(cause, "Make a campaign for it with 'kumite new'.", ("ruleset",))
    document.data = settings.model_dump(include={"ruleset", "house_rules", "rulings", "scene"}) | data
    if isinstance(data.get("rulings"), dict):
        own = {fold_key(key) for key in data["rulings"]}
        standing = {key: value for key, value in settings.rulings.items() if fold_key(key) not in own}
        document.data["rulings"] = standing | data["rulings"]
    return read_encounter(document, campaign.folder)


def sheet_for(campaign: Campaign, name: str, file: Path | None, source: str | None = None) -> Sheet:
    """A fighter's sheet: from the file given, the fight's encounter file, or the campaign."""
    if file and "fighters" not in (document := Document.load(file)).mapping("a sheet or an encounter"):
        sheets = campaign.setup([document]).sheets
    elif file or (source and (campaign.folder / source).is_file()):
        sheets = encounter_in(campaign, file or campaign.folder / str(source)).setup.sheets
    else:
        sheets = []
    if found := next((sheet for sheet in sheets if fold(sheet.name) == fold(name)), None):
        return found
    if file:
        mend = suggest(name, [sheet.name for sheet in sheets])
        raise Refusal(f"There is no fighter {quote(name)} here.", mend, file=str(file))
    return campaign.sheet(name)


def joining_sheet(campaign: Campaign, fight: Fight, name: str, file: Path | None) -> Sheet:
    """A joiner's sheet. One who left returns to their side, with their old sheet unless a file is given."""
    left = {fold(each.name): each for each in fight.fighters.values() if each.gone and not each.owner}
    sheet = left[fold(name)].sheet if fold(name) in left and not file else sheet_for(campaign, name, file)
    if former := left.get(fold(sheet.name)):
        sheet = (sheet if file else former.sheet).but(name=former.name, team=former.team)
    return sheet


def amended_sheets(
    campaign: Campaign, fight: Fight, name: str, file: Path | None, source: str | None
) -> list[Written]:
    """The sheets that reloading a fighter, or one technique of everyone who has it, would change."""
    players = [each for each in fight.fighters.values() if not (each.owner or each.gone)]
    holders = [each for each in players if any(fold(e.name) == fold(name) for e in each.sheet.entries)]
    short = not holders and fold(name) in short_names(tuple(each.name for each in players))
    whole = short or any(fold(each.name) == fold(name) for each in players)
    if not whole and not holders:
        known = [word for each in players for word in (each.name, *(e.name for e in each.sheet.entries))]
        raise Refusal(f"There is no fighter or technique {quote(name)} in this fight.", suggest(name, known))
    changed = []
    for fighter in [player(fight, name)] if whole else holders:
        was = fighter.sheet.written()
        fresh = sheet_for(campaign, fighter.name, file, source)
        written = fresh.but(name=fighter.name, team=fighter.team).written()
        now = (
            written if whole else {key: _swapped(value, written.get(key), name) for key, value in was.items()}
        )
        if now != was:
            changed.append(now)
    return changed


def _swapped(was: object, fresh: object, name: str) -> object:
    """A sheet's list of entries, with just the one of that name taken from the fresh list."""
    if not (isinstance(was, list) and isinstance(fresh, list)):
        return was

    def meant(entry: object) -> bool:
        return isinstance(entry, dict) and fold(str(entry.get("name"))) == fold(name)

    newer = filter(meant, fresh)
    return [next(newer, entry) if meant(entry) else entry for entry in was]
