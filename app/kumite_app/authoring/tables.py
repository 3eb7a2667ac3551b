"""A rule's constants as a person reads them: a value on one line, or a table in columns."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from enum import Enum
from itertools import zip_longest

from pydantic import BaseModel

from kumite import Expression, Modifier, Quantity, show_number

_LONGEST_LINE = 70
_WIDEST_COLUMN = 44  # A longer cell pushes the rest of its row along.


def is_data(value: object) -> bool:
    """Whether it is a figure of the game's, and not code, a pattern or a path."""
    if isinstance(value, str | int | float | Decimal | Enum | Expression | Modifier | Quantity | None):
        return True
    if isinstance(value, Mapping):
        return all(map(is_data, (*value, *value.values())))
    if record := _record(value):
        return any(map(is_data, record.values()))
    return isinstance(value, Collection) and not isinstance(value, type) and all(map(is_data, value))


def inline(value: object) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return str(value).lower()
        case Enum():
            return value.name.lower()
        case int() | Decimal():
            return show_number(value, 6)
        case Modifier():
            return f"{show_number(value.value)} {value.label}"
        case Quantity():
            return value.name
        case range():
            return f"{value.start} to {value[-1]}" if len(value) > 1 else inline(list(value))
        case str() | Expression():
            return str(value)
    if keyed := _keyed(value):
        return ", ".join(f"{inline(key)}: {_bracketed(each)}" for key, each in keyed.items())
    if isinstance(value, Collection):
        items = list(map(_bracketed, value))
        return ", ".join(sorted(items) if isinstance(value, set | frozenset) else items) or "none"
    return str(value)


def as_rows(value: object) -> list[str]:
    """The value in aligned columns, or nothing if it reads better on one line."""
    if isinstance(value, Mapping):
        labelled = [(inline(key), row) for key, each in value.items() for row in _records_in(each) or [each]]
    elif isinstance(value, tuple | list) and not _record(value) and all(map(_is_compound, value)):
        labelled = [("", each) for each in value]
    else:
        return []
    records = [_keyed(each) for _, each in labelled]
    if records and all(records):
        heads = list(dict.fromkeys(key for record in records for key in record))
        rows = [
            [label, *(inline(record.get(head)) for head in heads)]
            for (label, _), record in zip(labelled, records, strict=True)
        ]
        return columns([["", *map(inline, heads)], *rows])
    if len(inline(value)) <= _LONGEST_LINE and not any(_is_compound(each) for _, each in labelled):
        return []
    spread = ((label, each if isinstance(each, tuple | list) else [each]) for label, each in labelled)
    return columns([[label, *map(inline, cells)] for label, cells in spread])


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip_longest(*rows, fillvalue="")]
    cells = ([cell.ljust(width) for cell, width in zip(row, widths, strict=False) if width] for row in rows)
    return ["  ".join(row).rstrip() for row in cells]


def _record(value: object) -> Mapping[object, object]:
    if isinstance(value, Expression | Modifier | Quantity | type):
        return {}
    if isinstance(value, BaseModel):
        return {key: each for key, each in value if key in value.model_fields_set}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return dict(zip(getattr(value, "_fields", ()), value, strict=False)) if isinstance(value, tuple) else {}


def _records_in(value: object) -> Sequence[object]:
    return value if isinstance(value, tuple | list) and all(map(_record, value)) else ()


def _keyed(value: object) -> Mapping[object, object]:
    """Its parts by name, less those that are for reading text and not for playing."""
    keyed = value if isinstance(value, Mapping) else _record(value)
    return {key: each for key, each in keyed.items() if is_data(each) and key != "pattern"}


def _is_compound(value: object) -> bool:
    return bool(_record(value)) or (isinstance(value, Collection) and not isinstance(value, str | range))


def _bracketed(value: object) -> str:
    return f"({inline(value)})" if _is_compound(value) else inline(value)
