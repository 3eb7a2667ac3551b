"""Entries drafted from forum text, and loaded as a group's files would be."""

from kumite_ninpocho.importing.entries import draft_entry
from tests.ninpocho.dojo import dojo

BLANK = "to fill in"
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
    fields, left = draft_entry(what, text)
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
