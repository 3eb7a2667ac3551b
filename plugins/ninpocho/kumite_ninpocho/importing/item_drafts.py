"""Drafting an item. One that is used reads as a technique does, and gear or an augment as an ability does."""

from __future__ import annotations

import re
from dataclasses import replace

from kumite import fold
from kumite_ninpocho.importing.ability_drafts import draft_lasting
from kumite_ninpocho.importing.fields import BLANK, Fields
from kumite_ninpocho.importing.passages import Layout, Passage
from kumite_ninpocho.importing.reading import NO_RULES
from kumite_ninpocho.importing.rule_wordings import SPAN
from kumite_ninpocho.importing.spelling import at_rank, respelled
from kumite_ninpocho.importing.technique_drafts import draft_figures

# An item listed as two of these is the earlier.
_TYPES = ("poison", "trap", "augment", "gear", "passive", "consumable", "tool")
_WORN = ("augment", "gear", "passive")
_PRICE = r"(?i)^(?:price: ?)?(?:[\d,]+ ?(?:ryo|yen)|[¥$] ?[\d,]+)\.?$"


def type_words(layout: Layout) -> list[str]:
    """The words of its title and its `Type:` line."""
    return re.findall(r"\w+", fold(" ".join([*layout.tags, *(each.text for each in layout.of("class"))])))


def draft_equipment(layout: Layout) -> Fields:
    words = type_words(layout)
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
            passages.append(
                Passage("notes", passage.text, label=passage.rank or "Special Action", aside=True)
            )
        elif at_rank(said, master=True) != said:
            passages.append(replace(passage, aside=True))
        elif re.search(_PRICE, passage.text):
            passages.append(Passage("prose", f"{passage.label}: {passage.text}".removeprefix(": ")))
        else:
            passages.append(passage)
    layout = replace(layout, passages=passages, specials=[])
    if sort in _WORN:
        return fields | draft_lasting(layout)
    fields |= draft_figures(layout, fields | {"kind": "item"})
    return fields if layout.of("prose", "effect", "notes") else fields | {"reminders": [NO_RULES]}


def _poison(words: list[str]) -> Fields:
    """A poison needs its form and its duration, so each is left blank if the text doesn't give it."""
    way = next((way for way in ("injury", "inhaled") if way in words), BLANK)
    return {"poison": way, "lasts": BLANK} | ({"instant": True} if "instant" in words else {})
