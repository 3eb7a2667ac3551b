"""Drafting a technique, an ability or an item from forum text."""

from __future__ import annotations

from kumite_ninpocho.importing.fields import Draft, pasted_lines
from kumite_ninpocho.posting.forum_jutsu import read_stat_block


def draft_technique(text: str) -> Draft:
    return read_stat_block(pasted_lines(text))


def draft_ability(text: str) -> Draft:
    lines = [line for _, line in pasted_lines(text)]
    return ({"name": lines[0], "reminders": lines[1:] or lines} if lines else {}), []


def draft_item(text: str) -> Draft:
    return draft_ability(text)


def kind_of_entry(text: str) -> str | None:
    """`technique`, `ability` or `item`, or None if the text is no entry."""
    if "rank 1" in text.lower() or "cost:" in text.lower():
        return "technique"
    return "item" if "uses:" in text.lower() else "ability" if "effect:" in text.lower() else None
