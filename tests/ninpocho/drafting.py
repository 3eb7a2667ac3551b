"""Entries drafted from forum text, and loaded as a group's files would be."""

from kumite_ninpocho.importing import entries
from tests.ninpocho.dojo import dojo

BLANK = "to fill in"
DRAFTERS = {
    "technique": entries.draft_technique,
    "ability": entries.draft_ability,
    "item": entries.draft_item,
}
SECTIONS = {"technique": "techniques", "ability": "abilities", "item": "items"}
ANSWERS = {
    "kind": "ninjutsu",
    "rank": "C",
    "cp": 100,
    "subtype": "wind",
    "lasts": "1 round",
    "poison": "injury",
}


def drafted(text, what="technique"):
    fields, left = DRAFTERS[what](text)
    assert not left
    return fields


def filled(fields):
    return {
        key: ANSWERS[key] if value == BLANK else filled(value) if key == "master" else value
        for key, value in fields.items()
    }


def loaded(what, fields, **more):
    """A table at which Aiko has the draft."""
    return dojo({SECTIONS[what]: [filled(fields)], "rank": "A"}, **more)
