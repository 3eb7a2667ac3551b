"""A fighter's own sheet, and the words that they can post. It is for them and the moderator alone."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kumite import Entry, Fight, Sheet
from kumite.hosting.fights import Dice
from kumite.hosting.posts import Verb
from kumite.hosting.sheets import Setup, sheet_facts
from kumite_app.authoring.read_back import EntryReader, ReadBack
from kumite_app.formats.sheets import Derived, derived_numbers

BEFORE_BONUSES = (
    "Each price comes from your sheet alone. Damage, and all under “What it does”, is before your bonuses."
)
_EVERYDAY = ("attack", "pass")


@dataclass(frozen=True)
class Phrase:
    usage: str
    opening: str  # The words before anything that has to be filled in.
    meaning: str


@dataclass(frozen=True)
class SheetPanel:
    facts: dict[str, list[str]]
    numbers: list[Derived]
    entries: list[tuple[Entry, ReadBack]]


def sheet_panel_of(fight: Fight, name: str) -> SheetPanel:
    """A fighter's panel. Its numbers come from the sheet alone, so no secret modifier shows."""
    sheet = fight.fighters[name].sheet
    with fight.rules.blaming():
        alone: Fight = Fight.begin(
            Setup(fight.rules, fight.rulings, fight.scene, [sheet.but(tactics=())]), Dice("")
        )
        fighter = alone.fighters[name]
        numbers = derived_numbers(alone, fighter)
        reader = EntryReader(fight.rules, fight.rulings)
        entries = [(entry, reader.read_held(alone, fighter, entry)) for entry in sheet.entries]
        facts = _facts(sheet)
        for worded in sheet_facts(alone, fighter):
            facts |= {label(key): [words] for key, words in worded.items()}
    return SheetPanel(facts, numbers, entries)


def _facts(sheet: Sheet) -> dict[str, list[str]]:
    """What the sheet says besides its entries, with a line for each part of a key."""
    listed_apart = [entry.written() for entry in sheet.entries]
    return {
        label(key): _lines(value)
        for key, value in sheet.written().items()
        if key not in ("name", "team", "at", "now", "max", "imported", "npc") and value not in (None, [], {})
        if not (isinstance(value, list) and value[0] in listed_apart)
    }


def _lines(value: object) -> list[str]:
    if isinstance(value, list):
        return [_spelt(each) for each in value]
    if isinstance(value, Mapping) and "name" not in value:
        return [_spelt({key: inner}) for key, inner in value.items() if inner not in (None, [], {})]
    return [_spelt(value)]


def left_to_the_moderator(entry: Entry, read: ReadBack) -> list[str]:
    unknown = ["Only its name is known, so the moderator calls its effect."] if entry.name_only else []
    return [*(f"For the moderator to play: {line}" for line in read.reminders), *unknown]


def summary_of(entry: Entry) -> str:
    return _spelt(
        {key: value for key, value in entry.written().items() if key not in ("name", "description")}
    )


def techniques_of(fight: Fight, sheet: Sheet) -> list[Entry]:
    """The entries that are posted by name, which are those of the ruleset's first section."""
    first = tuple(fight.ruleset.sections.values())[:1]
    return [each for each in sheet.entries if isinstance(each, first)]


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


def _spelt(value: object, within: bool = False) -> str:
    """Plain data in words. Something with a name that is `within` another is given by its name alone."""
    if isinstance(value, Mapping):
        parts = "; ".join(
            label(key) if inner is True else f"{label(key)}: {_spelt(inner, within=True)}"
            for key, inner in value.items()
            if key != "name" and inner not in (None, [], {})
        )
        if "name" not in value:
            return f"({parts})" if within else parts
        return f"{value['name']} ({parts})" if parts and not within else str(value["name"])
    if isinstance(value, list):
        return ", ".join(_spelt(each, within=True) for each in value)
    return "yes" if value is True else "no" if value is False else str(value)
