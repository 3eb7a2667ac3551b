"""How a special action changes one figure: `600`, `+1`, `80%`, `+15%` or `115% of damage`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from math import prod
from typing import Annotated, Literal, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from kumite import Amount, choose, fold, read_number, reads

SOURCES = ("damage", "heal", "cp", "maintain")  # The figures that another may be a percent of.


class FigureChange(NamedTuple):
    how: Literal["replace", "add", "scale", "add percent"]
    value: Amount
    of: str = ""  # The figure that a replacing percent is of.

    def __str__(self) -> str:
        sign = "+" if self.how.startswith("add") else "-"
        number = format(Decimal(self.value), f"{sign}f")
        if self.of:
            return f"{number}% of {self.of}"
        if self.how == "replace":
            return f"={number}" if self.value < 0 else number
        return number if self.how == "add" else f"{number}%"


def read_change(typed: object) -> FigureChange:
    text = fold(str(typed))
    if relative := re.fullmatch(r"([\d.,]+) ?% of (?:its |the )?(?:own )?(.+)", text):
        source = {"upkeep": "maintain", "healing": "heal"}.get(relative[2], relative[2])
        return FigureChange("replace", read_number(relative[1]), choose(source, SOURCES, "figure"))
    if text.startswith("="):
        return FigureChange("replace", read_number(text[1:]))
    signed, value = text.startswith(("+", "-")), read_number(text.removesuffix("%"))
    if text.endswith("%"):
        return FigureChange("add percent" if signed else "scale", value)
    return FigureChange("add" if signed else "replace", value)


def _write(change: FigureChange) -> int | str:
    return int(text) if (text := str(change)).isdigit() else text


Changed = Annotated[
    FigureChange,
    PlainValidator(reads(read_change).func, json_schema_input_type=float | str),
    PlainSerializer(_write),
]


def scaled(figure: Amount, changes: Sequence[FigureChange]) -> Amount:
    """Plain percents multiply. Signed ones are added up first, as all bonuses are."""
    shares = [each.value for each in changes if each.how == "scale"]
    shares.append(100 + sum(each.value for each in changes if each.how == "add percent"))
    return _trimmed(figure * prod(Decimal(share) / 100 for share in shares))


def added(changes: Sequence[FigureChange]) -> Amount:
    return sum(each.value for each in changes if each.how == "add")


def _trimmed(amount: Amount) -> Amount:
    """Without the trailing zeros that multiplying leaves, and within the limit for any number."""
    return read_number(round(Decimal(amount), 6).normalize())
