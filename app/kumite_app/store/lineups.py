"""Taking sheets from the campaign's files, to start a fight, join one or amend one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kumite import Fight, Refusal, Sheet, fold, limits, listed, suggest
from kumite.hosting.fights import Dice, short_names
from kumite.hosting.sheets import Setup
from kumite.refusals import Problem, Problems
from kumite.words import fold_key, quote
from kumite_app import remedies
from kumite_app.files.campaign import Campaign, lacked_by
from kumite_app.files.document import Document
from kumite_app.files.encounter import Encounter, begin_fight, read_encounter, review_sheets
from kumite_app.files.numbered_copies import number_copies, original_of, read_copies
from kumite_app.store.log_entries import Written
from kumite_app.store.posting import player


def line_up(
    campaign: Campaign, fight_name: str, sides: Sequence[Sequence[str]]
) -> tuple[Setup, list[Problem]]:
    """The named characters, and the faults in their sheets. Given one side, their own teams hold.

    A side that opens with a word such as `Leaf:` has that name. `Bandit x3` is numbered copies.
    """
    names = [side[0][:-1].strip() if side and side[0].endswith(":") else None for side in sides]
    sides = [side if name is None else side[1:] for name, side in zip(names, sides, strict=True)]
    problems, asked = Problems(), []
    for typed in (typed for side in sides for typed in side):
        with problems.under():
            name, how_many = _copies_asked(campaign, typed)
            asked.append((_character(campaign, name), how_many))
    problems.refuse()
    setup, groups = _with_copies(campaign, asked)
    characters = [document for document, how_many in asked for _ in range(how_many or 1)]
    if len(sides) > 1 or any(names):
        group = iter(groups)
        sheets = [[sheet for _ in side for sheet in next(group)] for side in sides]
        setup = replace(setup, sheets=_in_teams(sheets, names))
    with campaign.locating(characters), setup.rules.blaming():
        faults = review_sheets(begin_fight(setup, Dice("")))
    for place, sheet in enumerate(setup.sheets):
        if lacked := lacked_by(sheet):
            cause = f"{sheet.name}: only the name is known of {listed(lacked)}."
            mend = remedies.IMPORT_AND_AMEND(fighter=quote(sheet.name), fight=fight_name)
            faults.append(Problem(cause, mend, ("fighters", place)))
    return setup, [*campaign.misnamed(), *(campaign.locate(fault, characters) for fault in faults)]


def _copies_asked(campaign: Campaign, typed: str) -> tuple[str, int | None]:
    return (typed, None) if campaign.sheets_named(typed) else read_copies(typed)


def _character(campaign: Campaign, name: str) -> Document:
    try:
        return campaign.character(campaign.whole_name(name))
    except Refusal as refusal:
        if campaign.sheets_named(name) or not re.search("(?i)(?:^| )[x×] ?[0-9]*$", name):
            raise
        first, *others = refusal.problems
        mend = "For copies, put a small x and the number after the name, as in Bandit x3."
        raise Refusal.of([replace(first, mend=mend), *others]) from None


def _with_copies(
    campaign: Campaign, asked: Sequence[tuple[Document, int | None]]
) -> tuple[Setup, list[list[Sheet]]]:
    """The set-up for these characters and counts of copies, and the sheets that each of them gives."""
    singles = [document for document, how_many in asked if how_many is None]
    read = [*singles, *dict.fromkeys(document for document, _ in asked if document not in singles)]
    setup = campaign.setup(read)
    if sum(how_many or 1 for _, how_many in asked) > limits.FIGHTERS:
        raise Refusal(f"A fight is limited to {limits.FIGHTERS} fighters.", "Ask for fewer copies.")
    taken, groups = [sheet.name for sheet in setup.sheets], []
    for document, how_many in asked:
        sheet = setup.sheets[read.index(document)]
        groups.append(_copies_of(campaign, sheet, how_many, taken) if how_many else [sheet])
        taken += [each.name for each in groups[-1]]
    return replace(setup, sheets=[sheet for group in groups for sheet in group]), groups


def _copies_of(campaign: Campaign, sheet: Sheet, how_many: int, taken: Sequence[str]) -> list[Sheet]:
    """No copy takes a character's name, or it would be amended from that character's file."""
    names = number_copies(sheet.name, how_many, [*taken, *campaign.characters[0]])
    return [sheet.but(name=name, team=sheet.team or sheet.name) for name in names]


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
        stated = {fold(sheet.team): sheet.team for sheet in _naming(side) if sheet.team}
        team = listed(sheet.name for sheet in side)
        if len(stated) == 1 and not stated.keys() & {*rivals, *given}:
            (team,) = stated.values()
        teamed += [sheet.but(team=name or team[: limits.NAME_CHARACTERS]) for sheet in side]
    return teamed


def _naming(side: Sequence[Sheet]) -> Sequence[Sheet]:
    """Those whose team may name the side. Copies are called after their sheet only if they are alone."""
    others = [sheet for sheet in side if not sheet.team == original_of(sheet.name) != sheet.name]
    return others or side


def encounter_in(campaign: Campaign, path: Path) -> Encounter:
    """Read an encounter file. Where it says nothing of the rules, the campaign's apply."""
    document, settings = Document.load(path), campaign.settings
    data = document.mapping("an encounter")
    if fold(str(data.get("ruleset", settings.ruleset))) != fold(settings.ruleset):
        with document.locating():
            cause = f"This encounter is for {data['ruleset']}, and the campaign plays {settings.ruleset}."
            raise Refusal(cause, remedies.MAKE_CAMPAIGN(), ("ruleset",))
    document.data = settings.model_dump(include={"ruleset", "house_rules", "rulings", "scene"}) | data
    if isinstance(data.get("rulings"), dict):
        own = {fold_key(key) for key in data["rulings"]}
        standing = {key: value for key, value in settings.rulings.items() if fold_key(key) not in own}
        document.data["rulings"] = standing | data["rulings"]
    return read_encounter(document, campaign.folder)


def sheet_for(campaign: Campaign, name: str, file: Path | None, source: str | None = None) -> Sheet:
    """A fighter's sheet: from the file given, the fight's encounter file, or the campaign.

    A copy and its original stand for each other, where no sheet has the very name.
    """
    if file and "fighters" not in (document := Document.load(file)).mapping("a sheet or an encounter"):
        sheets = campaign.setup([document]).sheets
    elif file or (source and (campaign.folder / source).is_file()):
        sheets = encounter_in(campaign, file or campaign.folder / str(source)).setup.sheets
    else:
        sheets = []
    for wanted in (name, original_of(name)):
        found = next((sheet for sheet in sheets if fold(sheet.name) == fold(wanted)), None)
        if not found and not file and campaign.sheets_named(wanted):
            found = campaign.sheet(wanted)
        if found := found or _original_among(sheets, wanted):
            return found if wanted == name else found.but(name=name)
    if file:
        mend = suggest(name, [sheet.name for sheet in sheets])
        raise Refusal(f"There is no fighter {quote(name)} here.", mend, file=str(file))
    return campaign.sheet(name)


def _original_among(sheets: Sequence[Sheet], name: str) -> Sheet | None:
    """The sheet that numbered copies were made from. Numbered sheets that differ are no copies."""
    originals = [
        sheet.but(name=original_of(sheet.name))
        for sheet in sheets
        if fold(original_of(sheet.name)) == fold(name)
    ]
    alike = originals and all(each.written() == originals[0].written() for each in originals)
    return originals[0] if alike else None


def joining_sheets(
    campaign: Campaign, fight: Fight, typed: str, file: Path | None, source: str | None
) -> list[Sheet]:
    """A joiner's sheet, or its copies. They are numbered on from those in the fight, and take their side."""
    name, how_many = _copies_asked(campaign, typed)
    if how_many is None:
        return [_joining_sheet(campaign, fight, name, file)]
    sheet = sheet_for(campaign, name, file, None if campaign.sheets_named(name) else source)
    return _copies_of(
        campaign, _with_fellows(campaign, fight, sheet, sheet.name), how_many, [*fight.fighters]
    )


def _with_fellows(campaign: Campaign, fight: Fight, sheet: Sheet, original: str) -> Sheet:
    """The sheet, on the side of the original and its copies, if they are all on one."""
    teams = {
        each.team
        for each in fight.fighters.values()
        if fold(each.name) == fold(original) or _is_copy(campaign, each.name, original)
    }
    return sheet.but(team=teams.pop()) if len(teams) == 1 else sheet


def _is_copy(campaign: Campaign, name: str, original: str) -> bool:
    return (
        name != original_of(name)
        and fold(original_of(name)) == fold(original)
        and not campaign.sheets_named(name)
    )


def _joining_sheet(campaign: Campaign, fight: Fight, name: str, file: Path | None) -> Sheet:
    """A joiner's sheet. One who left returns to their side, with their old sheet unless a file is given."""
    left = {fold(each.name): each for each in fight.fighters.values() if each.gone and not each.owner}
    sheet = left[fold(name)].sheet if fold(name) in left and not file else sheet_for(campaign, name, file)
    if former := left.get(fold(sheet.name)):
        return (sheet if file else former.sheet).but(name=former.name, team=former.team)
    if not file and _is_copy(campaign, sheet.name, original_of(sheet.name)):
        return _with_fellows(campaign, fight, sheet, original_of(sheet.name))
    return sheet


def amended_sheets(
    campaign: Campaign, fight: Fight, name: str, file: Path | None, source: str | None
) -> list[Written]:
    """The sheets that would change on reloading a fighter, a sheet's copies, or everyone's technique."""
    players = [each for each in fight.fighters.values() if not (each.owner or each.gone)]
    holders = [each for each in players if any(fold(e.name) == fold(name) for e in each.sheet.entries)]
    named = any(fold(each.name) == fold(name) for each in players)
    copies = [] if named or holders else [each for each in players if _is_copy(campaign, each.name, name)]
    short = not holders and fold(name) in short_names(tuple(each.name for each in players))
    whole = named or short or bool(copies)
    if not whole and not holders:
        known = [word for each in players for word in (each.name, *(e.name for e in each.sheet.entries))]
        raise Refusal(f"There is no fighter or technique {quote(name)} in this fight.", suggest(name, known))
    changed = []
    for fighter in copies or ([player(fight, name)] if whole else holders):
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
