"""Drafting a technique, an ability or an item from forum text.

No line is left over: what isn't data is a reminder, or else the description.
"""

from __future__ import annotations

import re
from dataclasses import replace

from kumite import fold
from kumite_ninpocho.importing.ability_drafts import draft_lasting, draft_passive
from kumite_ninpocho.importing.classification import CLASS_WORDS
from kumite_ninpocho.importing.fields import BLANK, Draft, Fields, filled
from kumite_ninpocho.importing.passages import Layout, Passage, read_layout
from kumite_ninpocho.importing.reading import NO_RULES, split_prose
from kumite_ninpocho.importing.rule_wordings import SPAN
from kumite_ninpocho.importing.spelling import at_rank, respelled
from kumite_ninpocho.importing.technique_drafts import draft_figures, draft_jutsu
from kumite_ninpocho.importing.titles import is_capitalised

_ITEM_WORDS = {"consumable", "tool", "gear", "augment", "poison", "trap", "item"}
# An item listed as two of these is the earlier.
_TYPES = ("poison", "trap", "augment", "gear", "passive", "consumable", "tool")
_WORN = ("augment", "gear", "passive")
_PRICE = r"(?i)^(?:price: ?)?(?:[\d,]+ ?(?:ryo|yen)|[¥$] ?[\d,]+)\.?$"


def draft_entry(sort: str, text: str) -> Draft:
    layout = read_layout(text)
    if not (layout.name or split_prose(layout)[1]):
        return {}, []
    draft = {"technique": draft_jutsu, "ability": draft_passive, "item": _draft_equipment}[sort]
    return filled(name=layout.name) | draft(layout), []


def kind_of_entry(text: str) -> str | None:
    """`technique`, `ability` or `item`, or None if nothing in the text marks it as an entry."""
    layout = read_layout(text)
    words, rules = set(re.findall(r"\w+", layout.heading)), split_prose(layout)[1]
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


def _draft_equipment(layout: Layout) -> Fields:
    """An item that is used reads as a technique does, and gear or an augment as an ability does."""
    words = re.findall(r"\w+", layout.heading)
    sort = next((each for each in _TYPES if each in words), None)
    fields: Fields = {"type": sort} if sort else {}
    fields |= _poison(words) if sort == "poison" else {}
    passages = []
    for passage in layout.passages:
        said = respelled(passage.text)
        if passage.phrase == "{} uses" and re.fullmatch(r"[1-9]\d{0,2}", said) and sort not in _WORN:
            fields["uses"] = int(said)
        elif passage.phrase == "lasts {}" and re.fullmatch(SPAN, said) and sort == "poison":
            fields["lasts"] = said
        elif passage.special or passage.rank:  # An item is the same whoever uses it, and however.
            label = passage.rank or "Special Action"
            passages.append(Passage("notes", passage.text, label=label, aside=True))
        elif at_rank(said, master=True) != said:
            passages.append(replace(passage, aside=True))
        elif re.search(_PRICE, passage.text):
            passages.append(Passage("prose", f"{passage.label}: {passage.text}".removeprefix(": ")))
        else:
            passages.append(passage)
    layout = replace(layout, passages=passages, specials=[])
    if sort in _WORN:
        return fields | draft_lasting(layout, augment=sort == "augment")
    fields |= draft_figures(layout, fields | {"kind": "item"})
    return fields if layout.of("prose", "effect", "notes") else fields | {"reminders": [NO_RULES]}


def _poison(words: list[str]) -> Fields:
    """A poison needs its form and its duration, so each is left blank if the text doesn't give it."""
    way = next((way for way in ("injury", "inhaled") if way in words), BLANK)
    return {"poison": way, "lasts": BLANK} | ({"instant": True} if "instant" in words else {})
