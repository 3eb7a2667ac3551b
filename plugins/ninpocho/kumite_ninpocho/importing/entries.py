"""Drafting a technique, an ability or an item from forum text.

No line is left over: what isn't data is a reminder, or else the description.
"""

from __future__ import annotations

import re

from kumite import fold
from kumite_ninpocho.importing.ability_drafts import draft_passive
from kumite_ninpocho.importing.classification import CLASS_WORDS
from kumite_ninpocho.importing.fields import Draft
from kumite_ninpocho.importing.item_drafts import draft_equipment, type_words
from kumite_ninpocho.importing.passages import Layout, read_layout
from kumite_ninpocho.importing.reading import split_prose
from kumite_ninpocho.importing.technique_drafts import draft_jutsu
from kumite_ninpocho.importing.titles import is_capitalised

_DRAFTERS = {"technique": draft_jutsu, "ability": draft_passive, "item": draft_equipment}
_ITEM_WORDS = {"consumable", "tool", "gear", "augment", "poison", "trap", "item"}


def draft_entry(sort: str, text: str) -> Draft:
    layout = read_layout(text)
    if not (layout.name or split_prose(layout)[1]):
        return {}, []
    return ({"name": layout.name} if layout.name else {}) | _DRAFTERS[sort](layout), []


def kind_of_entry(text: str) -> str | None:
    """`technique`, `ability` or `item`, or None if nothing in the text marks it as an entry."""
    layout = read_layout(text)
    words, rules = set(type_words(layout)), split_prose(layout)[1]
    classed = any(word.endswith("jutsu") for word in words)
    if re.search(r"(?i)\bagi(?:lity)?:? ?\d|\d agility\b", text):  # A sheet.
        return None
    if words & _ITEM_WORDS and not classed:
        return "item"
    if words & {"ability", "style", "passive"} and not classed:
        return "ability"
    costs = " ".join(f"{each.label} {each.text}" for each in layout.of("cost"))
    priced = re.search(r"(?i)(?:\b|\d)(?:cp|chakra)\b", costs)
    if priced or classed or "rank" in words or any(each.rank for each in rules) or _opens_with_class(layout):
        return "technique"
    if any(each.phrase == "{} uses" for each in rules):
        return "item"
    labelled = layout.of("effect", "prerequisites")
    return "ability" if rules and (labelled or is_capitalised(layout.name)) else None


def _opens_with_class(layout: Layout) -> bool:
    """With a line such as `E-Rank Fire Ninjutsu`."""
    lines = (fold(each.text) for each in layout.of("prose")[:2])
    return any("jutsu" in line and re.fullmatch(CLASS_WORDS, line) for line in lines)
