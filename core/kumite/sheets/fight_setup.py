"""Reads what a fight begins with: the rules, the rulings, the scene and the sheets."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from kumite import limits
from kumite.lazy_fields import lazy_dataclass
from kumite.refusals import Problems, Refusal, under
from kumite.sheets.catalogue import Catalogue, Sections, reserve_name
from kumite.sheets.models import Model, Options
from kumite.sheets.sheets import Sheet
from kumite.words import choose

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook


@lazy_dataclass(eq=False, repr=False)
class Setup:
    """All that a fight starts from but its dice."""

    rules: Rulebook
    rulings: Options
    scene: Model
    sheets: Sequence[Sheet]


def read_setup(
    rules: Rulebook,
    fighters: Sequence[object],
    sections: Sections,
    rulings: object = None,
    scene: object = None,
    starter: Callable[[], Sections] = dict,
    *,
    stored: bool = False,
) -> Setup:
    """Read users' data, or refuse it with every problem, each placed as in an encounter file."""
    catalogue = Catalogue(rules, sections, starter, stored=stored)
    return read_setup_from(catalogue, fighters, rulings, scene, sections)


def read_setup_from(
    catalogue: Catalogue, fighters: Sequence[object], rulings: object, scene: object, checked: Sections
) -> Setup:
    """Of the catalogue's entries, only the `checked` and those that the sheets name are read."""
    if len(fighters) > limits.FIGHTERS:
        raise Refusal(f"A fight is limited to {limits.FIGHTERS} fighters.", where=("fighters",))
    rules, problems = catalogue.rules, Problems()
    catalogue.serve(fighters)
    with problems.under("rulings"):
        options = rules.rulings.read(rulings, catalogue)
    with problems.under("scene"):
        setting = rules.ruleset.scene.read(scene)
    problems += catalogue.check_entries(checked)
    sheets = []
    names: dict[str, str] = {}
    for place, typed in enumerate(fighters):
        with problems.under("fighters", place):
            sheets.append(read_sheet(catalogue, typed))
            with under("name"):
                reserve_name(names, sheets[-1].name)
    Problems([*catalogue.faults, *problems]).refuse()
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
