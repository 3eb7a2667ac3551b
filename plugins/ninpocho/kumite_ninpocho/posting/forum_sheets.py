"""Drafting a sheet from forum text: one field a line, or a whole class on one line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress

from kumite import Refusal, fold
from kumite_ninpocho.data.classes import ROOKIE_MODIFIER, CustomClass
from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.data.vocabulary import read_rank
from kumite_ninpocho.posting.forum_fields import FIGURE, Claims, Draft, Fields, Row, plain_number

_LONGEST_VALUE = 1000  # Characters. Anything longer is prose.
_LISTS = ("bonuses", "high", "average", "low")
_FIELDS = {
    **dict.fromkeys(("name", "character name"), "name"),
    **dict.fromkeys(("rank", "ooc rank"), "rank"),
    **dict.fromkeys(("level", "character level", "cl", "lvl"), "level"),
    **dict.fromkeys(("power level", "pl", "plvl"), "power_level"),
    **dict.fromkeys(("class", "class name", "custom class"), "class.name"),
    **{pool: pool for pool in ("hp", "cp")},
    **{f"{pool} {word}": f"class.{pool}" for pool in ("hp", "cp") for word in ("mod", "modifier")},
    **{key: f"class.{key}" for key in _LISTS},
    **{key.replace("_", " "): f"class.{field}" for key, field in CustomClass.spellings.items()},
    **{key.replace("_", " "): f"stats.{key}" for key in Stats.model_fields},
    **{key: f"stats.{field}" for key, field in Stats.spellings.items()},
}
_CLASS_LABEL = r"(?i) (?=(?:hp|cp|class (?:bonus|feature)|high|average|medium|low) ?:)"
_SECTION = (
    r"(?:(?:custom|character|my|main|battle|combat|base|primary|secondary) )?"
    r"(?:class|stats?|statistics|secondaries|attributes|pools?|vitals|sheet|profile|info|information|details)"
)
_WORKED_OUT = rf"\((\d\d) ?\+ ?(?:\d|1[0-5])\) ?[x×*] ?{FIGURE}"  # `(40+3) x 100`
_ROOKIE = {"hp": ROOKIE_MODIFIER, "cp": ROOKIE_MODIFIER}


def read_sheet(lines: Iterable[tuple[int, str]]) -> Draft:
    claims, rows = Claims(), _rows(lines)
    for row, following in zip(rows, [*rows[1:], Row(0, "")], strict=False):
        if found := _read(row):
            claims.add(row, found)
        elif _names_class(row, following):
            claims.add(row, {"class.name": row.text})
        else:
            claims.leave(row)
            if row.value and "." in (field := _field_of(row)):
                claims.need(field)
    claims.need(*(f"stats.{stat}" for stat in Stats.model_fields))
    if any(_field_of(row).startswith("class.") and row.value for row in rows):
        claims.need("class.hp", "class.cp")
    sheet, left = claims.draft()
    if isinstance(build := sheet.get("class"), dict) and _is_rookie(build, claims):
        sheet["class"] = "Rookie"
    return sheet, left


def _is_rookie(build: Fields, claims: Claims) -> bool:
    stated = {key: value for key, value in build.items() if value and f"class.{key}" in claims}
    named = fold(str(stated.pop("name", ""))) in ("rookie", "rookie class")
    return stated == _ROOKIE or (named and not stated)


def _rows(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """A field a row, with any values that are listed on the lines under `High:` or `Class Bonus:`."""
    rows: list[Row] = []
    listing = False
    for number, line in lines:
        pieces = re.split(_CLASS_LABEL, line)
        for piece in pieces if re.search(r"\+ ?l|\b(?:high|low) ?:", fold(line)) else [line]:
            if listing and _read(rows[-1]._replace(value=piece)):
                rows[-1] = _extended(rows[-1], piece)
                listing = len(rows[-1].value) <= _LONGEST_VALUE
            else:
                rows.append(Row.read(number, piece))
                listing = _field_of(rows[-1]).removeprefix("class.") in _LISTS
    return rows


def _extended(row: Row, more: str) -> Row:
    return row._replace(value=f"{row.value}, {more}" if row.value else more)


def _field_of(row: Row) -> str:
    field = _FIELDS.get(row.label, "")
    return f"class.{field}" if field in ("hp", "cp") and "+" in row.value else field


def _names_class(row: Row, following: Row) -> bool:
    titled = not row.label and row.could_be_name and not re.fullmatch(_SECTION, fold(row.text))
    return titled and _field_of(following) == "class.hp"


def _read(row: Row) -> Fields:
    """What a row gives, or nothing if any of it is in doubt."""
    field, value = _field_of(row), row.value
    part, _, key = field.rpartition(".")
    with suppress(Refusal):
        if re.fullmatch(r"[edcbas][ -]rank(?:ed)?|rank [edcbas]", fold(row.text)):
            return {"rank": read_rank(row.text)}
        if not field or len(value) > _LONGEST_VALUE or not (value or key in _LISTS):
            return {}
        if key == "name":
            return {field: value}
        if key == "rank":
            return {field: read_rank(value)}
        if part == "class" and key in ("hp", "cp"):
            return _read_formula(key, value)
        if part:
            return {field: (Stats if part == "stats" else CustomClass).read({key: value}).written()[key]}
        if re.fullmatch(FIGURE, value):
            return {field: plain_number(value)}
    return {}


def _read_formula(pool: str, typed: str) -> Fields:
    """`(50+lvl) x stamina`, perhaps with its total: `= 5,300`."""
    formula, _, total = (part.strip() for part in typed.partition("="))
    if total and not re.fullmatch(FIGURE, total):
        return {}
    worked = re.fullmatch(_WORKED_OUT, fold(formula))
    modifier = CustomClass.read({pool: worked[1] if worked else formula}).written()[pool]
    return {f"class.{pool}": modifier} | ({pool: plain_number(total)} if total else {})
