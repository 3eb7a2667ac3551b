"""A draft's fields, as a file holds them."""

from __future__ import annotations

from kumite import read_number

BLANK = "to fill in"  # No field takes it, so a draft that holds one can't be played by mistake.

Fields = dict[str, object]
Draft = tuple[Fields, list[tuple[int, str]]]  # The lines left over are numbered from 1.

# Not `4.400` or `1,5`, which mean different things in different countries.
FIGURE = r"(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d\d?)?|\.\d\d?)"


def filled(**fields: object) -> Fields:
    """Those that aren't empty."""
    return {key: value for key, value in fields.items() if value}


def plain_number(typed: str) -> int | float:
    """As a file holds it."""
    amount = read_number(typed)
    return amount if isinstance(amount, int) else float(amount)
