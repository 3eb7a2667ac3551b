"""`kumite import` drafts a sheet or a technique from forum text, and never guesses a value."""

from __future__ import annotations

from kumite_ninpocho.posting.forum_fields import Draft, pasted_lines
from kumite_ninpocho.posting.forum_jutsu import read_stat_block
from kumite_ninpocho.posting.forum_sheets import read_sheet


def draft_sheet(text: str) -> Draft:
    return read_sheet(pasted_lines(text))


def draft_technique(text: str) -> Draft:
    return read_stat_block(pasted_lines(text))
