"""`kumite import` drafts a sheet or a technique from forum text, and never guesses a value."""

from __future__ import annotations

from kumite import undress
from kumite_ninpocho.posting.forum_fields import Draft, Row
from kumite_ninpocho.posting.forum_jutsu import read_stat_block
from kumite_ninpocho.posting.forum_sheets import read_sheet, sheet_rows


def draft_sheet(text: str) -> Draft:
    return read_sheet(list(sheet_rows(text)))


def draft_technique(text: str) -> Draft:
    return read_stat_block(Row.read(bare.number + 1, bare.text) for bare in undress(text))
