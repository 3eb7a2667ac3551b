"""A fighter's own sheet, and the words that they can post. It is for them and the moderator alone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kumite import Entry, Fight, Sheet
from kumite.hosting.fights import Dice
from kumite.hosting.posts import Verb
from kumite.hosting.sheets import Setup
from kumite_app.formats.sheets import Derived, derived_numbers

_EVERYDAY = ("attack", "pass")


@dataclass(frozen=True)
class Phrase:
    usage: str
    opening: str  # The words before anything that has to be filled in.
    meaning: str


@dataclass(frozen=True)
class SheetPanel:
    facts: dict[str, str]
    numbers: list[Derived]
    entries: list[tuple[Entry, str]]


def sheet_panel_of(fight: Fight, name: str) -> SheetPanel:
    """A fighter's panel. Its numbers come from the sheet alone, so no secret modifier shows."""
    sheet = fight.fighters[name].sheet
    with fight.rules.blaming():
        alone: Fight = Fight.begin(
            Setup(fight.rules, fight.rulings, fight.scene, [sheet.but(tactics=())]), Dice("")
        )
        numbers = derived_numbers(alone, alone.fighters[name])
    listed_apart = [entry.written() for entry in sheet.entries]
    facts = {
        label(key): _spelt(value)
        for key, value in sheet.written().items()
        if key not in ("name", "team", "at", "now") and value not in (None, [], {})
        if not (isinstance(value, list) and value[0] in listed_apart)
    }
    return SheetPanel(facts, numbers, [(entry, summary_of(entry)) for entry in sheet.entries])


def summary_of(entry: Entry) -> str:
    fields = {key: value for key, value in entry.written().items() if key not in ("name", "description")}
    return _spelt(fields, " · ")


def techniques_of(fight: Fight, sheet: Sheet) -> list[Entry]:
    """The entries that are posted by name, which are those of the ruleset's first section."""
    return [
        each
        for kind in [*fight.ruleset.sections.values()][:1]
        for each in sheet.entries
        if isinstance(each, kind)
    ]


def everyday_words(fight: Fight) -> list[str]:
    return [word for word in _EVERYDAY if any(word in verb.openers for verb in fight.rules.verbs)]


def phrases(verbs: Iterable[Verb]) -> list[Phrase]:
    """The phrases that a player can post, each with only the first spelling of its opening word."""
    found = {}
    for verb in verbs:
        usage = re.sub(r"^(\w+)\|\S+", r"\1", verb.usage).replace("_", " ")
        opening = re.sub(r"\|\S+", "", re.split(r"[\[{]", verb.pattern)[0]).strip()
        found[usage] = Phrase(usage, opening, (verb.read.__doc__ or "").partition("\n")[0].replace("`", ""))
    return [found[usage] for usage in sorted(found)]


def label(key: str) -> str:
    return key.replace("_", " ")


def _spelt(value: object, between: str = ", ") -> str:
    if isinstance(value, Mapping):
        return between.join(
            label(key) if inner is True else f"{label(key)} {_bracketed(inner)}"
            for key, inner in value.items()
        )
    if isinstance(value, list):
        return between.join(map(_bracketed, value))
    return "yes" if value is True else "no" if value is False else str(value)


def _bracketed(value: object) -> str:
    return f"({_spelt(value)})" if isinstance(value, Mapping) else _spelt(value)
