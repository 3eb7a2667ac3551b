"""All that is settled before a fight begins: the rules, the rulings, the scene and the sheets."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from kumite import limits
from kumite.data.models import Model, Options
from kumite.data.sheets import Catalogue, Sheet, Shelves
from kumite.refusals import Problems, Refusal, under
from kumite.rules.rulebook import Rulebook
from kumite.words import choose, fold_key, quote


@dataclass(frozen=True)
class Setup:
    rules: Rulebook
    rulings: Options
    scene: Model
    sheets: Sequence[Sheet]


def read_setup(
    rules: Rulebook,
    fighters: Sequence[object],
    shelves: Shelves,
    rulings: object = None,
    scene: object = None,
    starter: Callable[[], Shelves] = dict,
    *,
    stored: bool = False,
) -> Setup:
    """Read users' data, or refuse it with every problem, each placed as in an encounter file."""
    if len(fighters) > limits.FIGHTERS:
        raise Refusal(f"A fight is limited to {limits.FIGHTERS} fighters.", where=("fighters",))
    problems = Problems()
    catalogue = Catalogue(rules, shelves, starter, stored=stored)
    catalogue.sheets = fighters
    with problems.under("rulings"):
        options = rules.rulings.read(rulings)
    with problems.under("scene"):
        setting = rules.ruleset.scene.read(scene)
    for section, entries in shelves.items():
        names: dict[str, str] = {}
        for name in map(str, entries):
            with problems.under(section, name):
                choose(section, rules.ruleset.sections, f"{rules.ruleset.name} section")
                _claim(names, name)
                catalogue.entry(section, name)
    sheets = []
    names = {}
    for place, typed in enumerate(fighters):
        with problems.under("fighters", place):
            sheets.append(read_sheet(catalogue, typed))
            with under("name"):
                _claim(names, sheets[-1].name)
    problems.refuse()
    return Setup(rules, options, setting, sheets)


def read_sheet(catalogue: Catalogue, typed: object) -> Sheet:
    if isinstance(typed, Mapping) and typed.get("imported") is True:
        catalogue, typed = catalogue.for_imported(), _refiled(catalogue, typed)
    sheet = catalogue.rules.sheet.read(typed, catalogue)
    for key, pools in (("now", sheet.now), ("max", sheet.max)):
        for pool in pools:
            with under(key, pool):
                choose(pool, catalogue.rules.gauges, "pool")
    return sheet


def _refiled(catalogue: Catalogue, sheet: Mapping[str, object]) -> dict[str, object]:
    """Players list a senjutsu among their abilities, say, so each name goes where the group keeps it."""
    listed = {key: sheet[key] for key in catalogue.rules.ruleset.sections if key in sheet}
    lists: dict[str, list[object]] = {}
    for section, entries in listed.items():
        if not isinstance(entries, list):
            return dict(sheet)
        lists.setdefault(section, [])
        for entry in entries:
            home = catalogue.section_of(entry, section) if isinstance(entry, str) else section
            lists.setdefault(home, []).append(entry)
    return {**sheet, **lists}


def _claim(names: dict[str, str], name: str) -> None:
    if fold_key(name) in names:
        raise Refusal(f"{quote(name)} is the same name as {quote(names[fold_key(name)])}.", "Rename one.")
    names[fold_key(name)] = name
