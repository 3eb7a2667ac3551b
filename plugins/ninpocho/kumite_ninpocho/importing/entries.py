"""Drafting a technique, an ability or an item from forum text.

No line is left over: what isn't data is a reminder, or else the description.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from kumite_ninpocho.importing.ability_drafts import draft_passive
from kumite_ninpocho.importing.fields import Draft, Fields
from kumite_ninpocho.importing.item_drafts import draft_equipment, type_words
from kumite_ninpocho.importing.passages import Layout, read_layout
from kumite_ninpocho.importing.reading import split_prose
from kumite_ninpocho.importing.technique_drafts import draft_jutsu


def draft_technique(text: str) -> Draft:
    return _draft(text, draft_jutsu)


def draft_ability(text: str) -> Draft:
    return _draft(text, draft_passive)


def draft_item(text: str) -> Draft:
    return _draft(text, draft_equipment)


def _draft(text: str, drafter: Callable[[Layout], Fields]) -> Draft:
    layout = read_layout(text)
    if not (layout.name or split_prose(layout)[1]):
        return {}, []
    return ({"name": layout.name} if layout.name else {}) | drafter(layout), []


def kind_of_entry(text: str) -> str | None:
    """`technique`, `ability` or `item`, or None if nothing in the text marks it as an entry."""
    layout = read_layout(text)
    words, rules = set(type_words(layout)), split_prose(layout)[1]
    if words & {"consumable", "tool", "gear", "augment", "poison", "trap", "item"} and not words & {
        "ninjutsu",
        "rank",
    }:
        return "item"
    if words & {"ability", "style", "passive"} and not any(word.endswith("jutsu") for word in words):
        return "ability"
    priced = any(
        re.search(r"(?i)\d ?(?:cp|chakra)|^cp", f"{each.text}")
        or each.label.lower().startswith(("cp", "chakra"))
        for each in layout.of("cost")
    )
    if (
        priced
        or any(each.rank for each in rules)
        or any(word.endswith("jutsu") or word == "rank" for word in words)
    ):
        return "technique"
    if any(each.phrase == "{} uses" for each in rules):
        return "item"
    return "ability" if layout.name and rules else None
