"""A pasted sheet's single fields: its name, rank, stats and class. What is unclear is left for a person."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress

from kumite import Refusal, fold
from kumite_ninpocho.data.classes import ROOKIE_MODIFIER, CustomClass
from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.data.vocabulary import AIMS, read_rank
from kumite_ninpocho.importing.fields import BLANK, FIGURE, Fields, plain_number
from kumite_ninpocho.importing.sheet_rows import Row, is_name
from kumite_ninpocho.importing.titles import undecorated

SLOTS = ("class.high", "class.average", "class.low")
THE_REST = "the rest"

_BRANCHES = {
    "main": "main(?: branch)?",
    "anbu": "anbu(?: branch)?",
    "medical": r"med(?:ic|ical)?(?:[ -]?nin| branch| corps)?",
}
_RANK = r"(?:ooc )?(?:[edcbas][ -]?rank(?:ed)?|rank [edcbas])"
_ROOKIE = {"hp": ROOKIE_MODIFIER, "cp": ROOKIE_MODIFIER}


class StatedFields:
    """What each row says of each field. A field inside another is named as `stats.agility`."""

    def __init__(self) -> None:
        self._said: dict[str, list[tuple[Row, object]]] = {}
        self.left: list[Row] = []

    def __contains__(self, field: str) -> bool:
        return bool(self._said.get(field))

    def __bool__(self) -> bool:
        return any(said for field, said in self._said.items() if not field.endswith("name"))

    def add(self, row: Row, found: Mapping[str, object]) -> None:
        for field, value in found.items():
            self._said.setdefault(field, []).append((row, value))

    def need(self, *fields: str) -> None:
        """If no row gives one of these, a person must."""
        for field in fields:
            self._said.setdefault(field, [])

    def settle(self) -> Fields:
        """The fields. One that is given two ways is blank, and its rows are left."""
        fields: Fields = {}
        parts: dict[str, Fields] = {}
        for field, said in self._said.items():
            part, _, key = field.rpartition(".")
            agreed = said and all(value == said[0][1] for _, value in said)
            if not agreed:
                self.left += [row for row, _ in said]
            if agreed or key != "name":  # A name would take the blank as its text.
                (parts.setdefault(part, {}) if part else fields)[key] = said[0][1] if agreed else BLANK
        return {**fields, **parts}


def read_field(row: Row) -> Fields:
    """What a row gives, or nothing if any of it is in doubt."""
    field, value = row.field, row.value.removesuffix(".") if row.field != "name" else row.value
    if re.fullmatch(_RANK, fold(row.text)):
        field, value = "rank", row.text
    with suppress(Refusal):
        if field.endswith("name"):
            name = undecorated(" ".join(value.replace(",", " ").split()))
            return {field: name} if is_name(name.rstrip(".")) else {}
        if field in SLOTS:
            return _read_slot(field, value)
        if field in ("class.hp", "class.cp"):
            return _read_formula(field.removeprefix("class."), value)
        if field.startswith("stats."):
            return _read_stat(field, value)
        if field == "rank":
            return {field: _read_rank(value)}
        if field == "branch":
            named = [name for name, said in _BRANCHES.items() if re.fullmatch(said, fold(value))]
            return {field: named[0]} if named else {}
        if field == "armor" and (armor := read_armor(value) or read_armor(f"{value} armor")):
            return {field: armor} if fold(value) != "no" else {}
        figure = re.fullmatch(rf"({FIGURE})(?: ?/ ?\1)?", value)
        if figure and field in ("hp", "cp", "level", "power_level"):
            return {field: plain_number(figure[1])}
    return {}


def read_armor(text: str) -> str | None:
    found = re.fullmatch(r"(light|heavy|no) armou?r(?: \((?:equipped|worn|passive)\))?\.?", fold(text))
    return found and ("no armor" if found[1] == "no" else found[1])


def _read_rank(value: str) -> str:
    """It may stand beside a title: `C (Chuunin)` or `Chuunin (C-Rank)`."""
    parts = [
        part.strip() for part in re.split(r"[()/,]| - |(?<=[ -]rank) | (?=[edcbas][ -]rank)", fold(value))
    ]
    ranks = [part for part in parts if re.fullmatch(f"{_RANK}|[edcbas]", part)]
    titles = all(re.fullmatch(r"[\w-]*", part) for part in parts if part not in ranks)
    return read_rank(ranks[0] if len(ranks) == 1 and titles else value)


def _read_stat(field: str, value: str) -> Fields:
    found = re.fullmatch(rf"({FIGURE})(?: ?/ ?({FIGURE}))?(?: ?\(\+\d+ (?i:pending|unapproved)\))?", value)
    if not found:
        return {}
    score = Stats.read({"agility": found[1]}).agility
    if not found[2]:
        return {field: score}
    cap = plain_number(found[2])
    return {field: f"{score}/{cap}"} if score <= cap else {}


def _read_slot(field: str, value: str) -> Fields:
    if re.fullmatch(
        r"(?:the )?rest|(?:all |the )?others?|(?:every|any)thing else|all (?:else|the rest)", fold(value)
    ):
        return {field: THE_REST}
    key = field.removeprefix("class.")
    return {field: CustomClass.read({key: value}).written()[key]}


def _read_formula(pool: str, typed: str) -> Fields:
    """`(50+lvl) x stamina`, perhaps with figures for the words, or with its total: `= 5,300`."""
    formula, _, total = (part.strip() for part in typed.partition("="))
    if total and not re.fullmatch(FIGURE, total):
        return {}
    stat = "stamina" if pool == "hp" else "chakra control"
    build = CustomClass.read({pool: re.sub(rf"(?<=[x×*]) ?{FIGURE}$", f" {stat}", formula)}).written()
    found = {f"class.{key}": value for key, value in build.items()}
    return found | ({pool: plain_number(total)} if total else {})


def finished_class(build: Fields) -> Fields | str:
    """`Rookie` if it is that class, and otherwise with any slot of `the rest` spelt out."""
    stated = {key: value for key, value in build.items() if value and value not in (BLANK, THE_REST)}
    named = fold(str(stated.pop("name", ""))) in ("rookie", "rookie class")
    if stated == _ROOKIE or (named and not stated):
        return "Rookie"
    slots = {key: build[key] for key in ("high", "average", "low") if key in build}
    rest = [aim for aim in AIMS if not any(isinstance(each, list) and aim in each for each in slots.values())]
    open_slots = [key for key, value in slots.items() if value == THE_REST]
    return build | dict.fromkeys(open_slots, rest if len(open_slots) == 1 else BLANK)
