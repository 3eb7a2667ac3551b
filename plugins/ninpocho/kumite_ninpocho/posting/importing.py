"""Drafting a sheet or a technique from forum text. A line that isn't certain is left for a person."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from kumite import Amount, Refusal, fold, read_number, undress
from kumite_ninpocho.data.classes import CustomClass
from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES, WEAPON_TYPES, read_rank

Fields = dict[str, object]
Draft = tuple[Fields, list[tuple[int, str]]]  # The lines left over are numbered from 1.

_N = r"\d[\d,]*(?:\.\d+)?|\.\d+"
_FIELD = r"(?i)([^:\d]+?(?: [12](?: cost)?)?) ?(?::|-(?= |$)|(?<=[a-z])-|=| (?=\(?\d)) ?(.*)"
_SHEET_KEYS = {
    **dict.fromkeys(("level", "character level", "cl"), "level"),
    **dict.fromkeys(("power level", "pl", "plvl"), "power_level"),
    **{pool: pool for pool in ("hp", "cp")},
}
_MASTER = ("master", "mastered", "master rank", "rank 2")
# What a jutsu's text may say for certain, in order: each match is cut out before the next is tried.
_FIGURES = (
    (rf"(\d+) ?(?:x|×|hits? of) ?({_N})(?: damage)?(?: each)?", ("hits", "damage")),
    (rf"({_N}) cp damage", ("cp_damage",)),
    (rf"({_N}) damage", ("damage",)),
    (rf"({_N}) ?cp ?(?:/|per |a |each )(?:round|rnd)(?: to maintain)?", ("maintain",)),
    (rf"(?:heals|restores) ({_N}) ?hp", ("heal",)),
    (rf"({_N}) ?cp", ("cp",)),
    (rf"({_N}) ?ap", ("ap",)),
    (r"([+-]\d+(?:\.\d+)?) (?:accuracy|acc|dc)", ("accuracy",)),
    (r"(\d+) targets", ("targets",)),
)
_FILLER = r"\b(?:deals?|dealing|does|costs?|and|at|with|for|this|jutsu|the|to|up|a|target|it)\b|\W"


def _plain(amount: Amount) -> object:
    return amount if isinstance(amount, int) else float(amount)


def _lines(text: str) -> Iterator[tuple[int, str, str, str]]:
    """Each line's number and text, then its folded key and its value if it is a field."""
    for bare in undress(text):
        if backwards := re.fullmatch(r"(\d[\d,]*(?: ?/ ?\d+)?) ([a-z ]+)", bare.text, re.IGNORECASE):
            yield bare.number + 1, bare.text, fold(backwards[2]), backwards[1]
        else:
            field = re.fullmatch(_FIELD, bare.text)
            yield bare.number + 1, bare.text, fold(field[1]) if field else "", field[2] if field else ""


def _put(fields: Fields, found: Fields) -> bool:
    """Keep what a line gives, unless it contradicts an earlier one."""
    if not found or any(fields.get(key, value) != value for key, value in found.items()):
        return False
    fields.update(found)
    return True


def draft_sheet(text: str) -> Draft:
    sheet: Fields = {}
    stats: Fields = {}
    build: Fields = {}
    left: list[tuple[int, str]] = []
    lines = list(_lines(text))
    for place, (number, line, key, value) in enumerate(lines):
        following = lines[place + 1] if place + 1 < len(lines) else (0, "", "", "")
        if not key and following[2] == "hp" and "+" in following[3]:
            taken = _put(build, {"name": line})
        else:
            taken = _sheet_line(sheet, stats, build, line, key, value)
        if not taken:
            left.append((number, line))
    return sheet | {name: part for name, part in (("stats", stats), ("class", build)) if part}, left


def _sheet_line(sheet: Fields, stats: Fields, build: Fields, line: str, key: str, value: str) -> bool:
    if key == "name" and value:
        return _put(sheet, {"name": value})
    if key in ("class", "class name", "custom class") and value:
        return _put(build, {"name": value})
    with suppress(Refusal):
        if key in ("rank", "ooc rank") or re.fullmatch(r"[edcbas][ -]rank", fold(line)):
            return _put(sheet, {"rank": read_rank(value if key.endswith("rank") else line)})
        if key in _SHEET_KEYS and "+" not in value:
            return _put(sheet, {_SHEET_KEYS[key]: _plain(read_number(value))})
    for model, fields in ((Stats, stats), (CustomClass, build)):
        with suppress(Refusal):
            found = model.read({key: value}).written() if key else {}
            return _put(fields, found)
    return False


def draft_technique(text: str) -> Draft:
    technique: Fields = {}
    master: Fields = {}
    left: list[tuple[int, str]] = []
    current: Fields | None = technique  # The rank being described. A special action is for a person.
    for place, (number, line, key, value) in enumerate(_lines(text)):
        heading = (key or fold(line)).removesuffix(" cost")
        heading = fold(line) if fold(line) in (*_MASTER, "rank 1") else heading
        if heading in (*_MASTER, "rank 1"):
            current = master if heading in _MASTER else technique
            taken = heading == fold(line) or not value or _put(current, _figures(value))
        elif heading.startswith(("special", "note", "prerequisite")):
            current, taken = None if heading.startswith(("special", "note")) else current, False
        elif key in ("name", "description") and value:
            taken = _put(technique, {key: value})
        elif found := _classed(value if key in ("rank", "type", "kind", "element") else line):
            taken = _put(technique, found)
        elif place == 0 and not _figures(line):
            taken = _put(technique, {"name": line})
        else:
            taken = current is not None and _put(current, _figures(_as_phrase(key, value, line)))
        if not taken:
            left.append((number, line))
    return technique | ({"master": master} if master else {}), left


def _as_phrase(key: str, value: str, line: str) -> str:
    """`Damage: 400` as `400 damage`."""
    if key in ("damage", "cp", "ap", "accuracy", "cp cost", "ap cost") and not re.search(
        "[a-wyz]", fold(value)
    ):
        return f"{value} {key.removesuffix(' cost')}"
    return line


def _classed(text: str) -> Fields:
    """From words such as `C-Rank Fire Ninjutsu`, or nothing if any word is something else."""
    found: Fields = {}
    for word in re.findall(r"\w+", fold(text).replace("medical ninjutsu", "medical")):
        if word in ("ninjutsu", "taijutsu", "genjutsu", "medical", "senjutsu"):
            fits = _put(found, {"kind": word})
        elif word in (*BASE_ELEMENTS, *WEAPON_TYPES, *SENSES):
            fits = _put(found, {"subtype": word})
        else:
            fits = word in ("rank", "jutsu") or (
                word in tuple("edcbas") and _put(found, {"rank": word.upper()})
            )
        if not fits:
            return {}
    return found


def _figures(text: str) -> Fields:
    """The figures in a sentence, or nothing if it says anything more."""
    found: Fields = {}
    text = fold(text)
    for pattern, names in _FIGURES:
        if match := re.search(rf"(?<![\w.,/+-]){pattern}\b", text):
            with suppress(Refusal):
                found |= {name: _plain(read_number(n)) for name, n in zip(names, match.groups(), strict=True)}
                text = f"{text[: match.start()]} {text[match.end() :]}"
    return {} if re.sub(_FILLER, "", text) else found
