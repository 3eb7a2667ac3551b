"""The fields of a pasted sheet or jutsu. What is missing, unclear or given two ways is left for a person."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kumite import fold, read_number, undress

BLANK = "to fill in"  # No field takes it, so a draft that holds one can't be played by mistake.

Fields = dict[str, object]
Draft = tuple[Fields, list[tuple[int, str]]]  # The lines left over are numbered from 1.

# Not `4.400` or `1,5`, which mean different things in different countries.
FIGURE = r"(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d\d?)?|\.\d\d?)"

_FIELD = (
    r"(?i)([^:\d]{1,30}?(?: [12](?: cost)?)?) ?"
    r"(?::|[-–—](?= |$)|(?<=[a-z])-(?!rank)|=|\.{2,}+| (?=\(?\d)(?![12](?: cost)? ?[:–—-])) ?(.*)"
)
_BACKWARDS = rf"(?i)({FIGURE}(?: ?/ ?{FIGURE})?) ([a-z ]{{1,30}})"


class Row(NamedTuple):
    """A pasted line. If it is a field, it has a folded label and a value."""

    number: int
    text: str
    label: str = ""
    value: str = ""

    @classmethod
    def read(cls, number: int, text: str) -> Row:
        if backwards := re.fullmatch(_BACKWARDS, text):
            return cls(number, text, fold(backwards[2]), backwards[1])
        field = re.fullmatch(_FIELD, text)
        return cls(number, text, fold(field[1]), field[2]) if field else cls(number, text)

    @property
    def could_be_name(self) -> bool:
        return len(self.text.split()) <= 8 and len(self.text) <= 80 and self.text[-1] not in ".:"


class Claims:
    """What each line says of each field. A field inside another is named as `stats.agility`."""

    def __init__(self) -> None:
        self._said: dict[str, list[tuple[Row, object]]] = {}
        self._left: list[Row] = []

    def __contains__(self, field: str) -> bool:
        return bool(self._said.get(field))

    def add(self, row: Row, found: Mapping[str, object], within: str = "") -> None:
        for field, value in found.items():
            self._said.setdefault(within + field, []).append((row, value))

    def need(self, *fields: str) -> None:
        """If no line gives one of these, a person must."""
        for field in fields:
            self._said.setdefault(field, [])

    def leave(self, row: Row) -> None:
        self._left.append(row)

    def draft(self) -> Draft:
        fields: Fields = {}
        parts: dict[str, Fields] = {}
        left = [*self._left]
        for field, said in self._said.items():
            part, _, key = field.rpartition(".")
            agreed = said and all(value == said[0][1] for _, value in said)
            if not agreed:
                left += [row for row, _ in said]
            if agreed or key not in ("name", "description"):  # These would take a blank as their text.
                (parts.setdefault(part, {}) if part else fields)[key] = said[0][1] if agreed else BLANK
        understood = any(said for field, said in self._said.items() if not field.endswith("name"))
        lines = sorted(dict.fromkeys((row.number, row.text) for row in left), key=lambda line: line[0])
        return {**fields, **parts} if understood else {}, lines


def pasted_lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered from 1. A dash is a bullet, except as the sign of `-1 Accuracy` or `-5% CP cost`."""
    typed = re.split(r"\r\n|[\r\n]", text)
    for bare in undress(text):
        amount = bare.dashed and re.match(rf"(?i){FIGURE} ?(?:% (?:cp|cha)|acc|dc)", bare.text)
        signed = amount and re.search(rf"[-–]{re.escape(amount[0])}", typed[bare.number])
        yield bare.number + 1, f"-{bare.text}" if signed else bare.text


def plain_number(typed: str) -> int | float:
    """As a file holds it."""
    amount = read_number(typed)
    return amount if isinstance(amount, int) else float(amount)
