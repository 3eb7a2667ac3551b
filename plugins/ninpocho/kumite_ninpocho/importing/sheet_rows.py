"""A pasted sheet cut into rows of one field, heading or listed name each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kumite import fold, undress
from kumite_ninpocho.data.classes import CustomClass
from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.importing.fields import FIGURE

STATS = {
    **{stat.replace("_", " "): stat for stat in Stats.model_fields},
    **Stats.spellings,
    **{"agl": "agility", "stm": "stamina", "chakra ctrl": "chakra_control", "control": "chakra_control"},
}
_SPELLINGS = {
    "name": "name, character name, full name, character, shinobi name",
    "rank": "rank, ooc rank, ooc",
    "level": "level, character level, char level, cl, lvl, lv",
    "power_level": "power level, pl, plvl, total stats, stat total",
    "hp": "hp, health, hit points, max hp, total hp",
    "cp": "cp, chakra points, chakra pool, max cp, total cp",
    "branch": "branch, main branch/anbu/med-nin, main/anbu/med-nin",
    "stats": "stats, statistics, attributes, skills, base stats",
    "class.name": "class, class name, custom class",
    "class.hp": "hp mod, hp modifier, hp formula",
    "class.cp": "cp mod, cp modifier, cp formula",
    "class.bonuses": "bonuses, class features",
    "class.high": "high",
    "class.average": "average, avg, mid",
    "class.low": "low",
    "techniques": "jutsu, jutsus, techniques, known jutsu, jutsu known, moves",
    "abilities": "ability, abilities, passives, styles, bloodline, core ability, bl/ca, bl, ca, kinjutsu, "
    "bloodline/core ability, bloodline abilities, branch ability, branch abilities, abilities and styles, "
    "cursed seal, cursed seals, ability slots",
    "affinities": "affinity, affinities, element, elements, elemental affinity, elemental affinities, "
    "sense, senses, genjutsu senses",
    "weapons": "weapon, weapons, primary weapon, secondary weapon, main weapon, sidearm",
    "augments": "augment, augments, weapon augment, weapon augments",
    "armor": "armor, armour",
    "items": "inventory, item, items, gear, equipment, tools, consumables, misc inventory, inventory slots",
}
FIELDS = {
    **{label: field for field, labels in _SPELLINGS.items() for label in labels.split(", ")},
    **{label.replace("_", " "): f"class.{key}" for label, key in CustomClass.spellings.items()},
    **{label: f"stats.{stat}" for label, stat in STATS.items()},
}
LISTS = ("techniques", "abilities", "items", "affinities", "weapons", "augments", "armor", "class.bonuses")
_NOTHING = (
    r"(?:none|n/?a|nope|no|nil|nothing|empty|open|unused|locked|tb[ad]|vacant|free slot)"
    r"(?: (?:yet|slots?|atm))?(?: ?[-–—.,!(].{0,60})?|[-–—?x.]*"
)

_LABELS = "|".join(map(re.escape, sorted(FIELDS, key=len, reverse=True)))
_STAT = "|".join(sorted(STATS, key=len, reverse=True))
_SCORE = rf"{FIGURE}(?: ?/ ?{FIGURE})?"
_STRUCK = r"(?i)\[(s|strike|del)\].{0,300}?\[/\1\]|~~.{1,300}?~~"
_TITLED = r"""(?i)\[(?:legend|spoiler(?:name)?|fieldset|tab) ?= ?(?:"([^"]{0,200})"|([^\[\]]{0,200}))\]"""
_OTHER_TAGS = (
    r"(?i)\[/?(?:quote|box|div|tabs?|sup|sub|bg(?:color)?|fieldset|align|row)(?:[= ][^\[\]]{0,200})?\]"
)
_EMPHASISED = r"(?i)(?:\[(?:b|u|h\d|heading|size)\b[^\[\]]{0,40}\]|\*\*|__).*(?:\]|\*\*|__):?|#{1,6} .*"
_LABELLED = r"([^:=]{1,45}?) ?(?::|=|[-–—]{1,2}(?= |$)|\.{2,}+) ?(.*)"
_QUOTE_MARK = "\ue000"  # Stands for `"`, which `undress` would take off a nickname.
_LONGEST_LINE = 1000  # Characters. Anything longer is prose.


class Row(NamedTuple):
    """A piece of a pasted line. If it is labelled, it has a folded label and a value."""

    number: int
    text: str
    label: str = ""
    value: str = ""
    apart: bool = False  # A blank line is above it.
    heading: bool = False  # All of it is bold, underlined or a box's title.

    @property
    def field(self) -> str:
        """The field that its label names, if any."""
        field = FIELDS.get(self.label, "")
        return f"class.{field}" if field in ("hp", "cp") and "+" in self.value else field


def is_nothing(text: str) -> bool:
    return bool(re.fullmatch(_NOTHING, fold(text).strip("()[]")))


def is_name(text: str, capitals: bool = False) -> bool:
    """Whether it could be a name and not a sentence. With `capitals`, its longer words must have them."""
    words = text.split()
    if not 0 < len(words) <= 8 or len(text) > 80 or text[-1] in ".:!?," or not re.match(r"\W?[^\W_]", text):
        return False
    if not re.search(r"[^\W\d]", text) or re.search(r"%|://|[.!?] [A-Z].* .* ", text):
        return False
    titled = not any(word[0].islower() for word in words if len(word) > 3 or word is words[0])
    return titled or (not capitals and len(words) <= 4 and not re.search(r"\b(?:i|my|is|are)\b", fold(text)))


def split_outside_brackets(text: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth = max(0, depth + (letter in "([{") - (letter in ")]}"))
        if letter in ",;" and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def read_rows(text: str) -> list[Row]:
    rows: list[Row] = []
    apart = False
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text), 1):
        if len(line) > 4 * _LONGEST_LINE:
            rows.append(Row(number, line[:_LONGEST_LINE] + "..."))
            continue
        for piece, heading in _pieces(line):
            for field in _fields_in(piece) if len(piece) <= _LONGEST_LINE else [piece]:
                rows.append(_row(number, field)._replace(apart=apart, heading=heading))
                apart = False
        apart = apart or not line.strip() or bool(re.search(r"(?i)\[/(?:legend|spoiler\w*|quote)\]", line))
    return _joined(rows)


def _pieces(line: str) -> Iterator[tuple[str, bool]]:
    """The text of each cell or box title on a line, and whether it is dressed as a heading."""
    line = re.sub(_OTHER_TAGS, "", re.sub(_STRUCK, "", line)).lstrip("> ")
    line = re.sub(_TITLED, lambda box: f"|# {box[1] or box[2] or ''}|", line).replace('"', _QUOTE_MARK)
    for cell in re.split(r"(?i)\||\[/t[dh]\]|(?<=[^\s:.)•*-])\t", re.sub("[“”]", _QUOTE_MARK, line)):
        untagged = re.sub(r"\[[^\[\]]{0,200}\]", "", cell).strip()
        for bare in undress(cell.strip().lstrip("#")):
            signed = bare.dashed and re.match(r"[-–][\d.]", untagged) and re.search(r"%|(?i:acc)", bare.text)
            words = (
                f"-{bare.text}" if signed else re.sub(r"^(?i:slot )?\d\d?(?: ?- ?\d\d?)?: ", "", bare.text)
            )
            words = re.sub(r"^[^\w\"'(\[{+.\ue000-]{1,4}(?=\w| )", "", words).strip()
            words = re.sub(r"[ (–—-]{0,3}https?://[^\s)]+\)?", "", words)
            if words and not re.fullmatch(r"[-:]+|.{1,60} (?:said|wrote):|Click to expand\.*", words):
                heading = bool(re.fullmatch(_EMPHASISED, cell.strip()))
                yield words.replace(_QUOTE_MARK, '"'), heading


def _fields_in(text: str) -> list[str]:
    """A line may hold all the stats, a whole class, or a heading that ran into the field before it."""
    label, value = _row(0, text)[2:4]
    listing = value if FIELDS.get(label) == "stats" else text
    for pair in (rf"(?:{_STAT}) ?[:=–—-]? ?{_SCORE}", rf"{_SCORE} (?:{_STAT})"):
        pairs = re.findall(rf"(?i)\b{pair}\b", listing)
        if len(pairs) > 1 and not re.search(r"\w", re.sub(rf"(?i)\b(?:{pair}|and)\b", "", listing)):
            return pairs
    if FIELDS.get(label) in ("weapons", "techniques", "abilities", "items") or not (
        label in FIELDS or re.search(r"(?i)\bhp ?: ?\(?\d+ ?\+", text)
    ):
        return [text]
    starts = re.finditer(rf"(?:\b|(?<=[a-zC])(?=[A-Z][a-z]))(?<![/-])(?<!IC )(?i:{_LABELS}) ?:", text)
    cuts = [0, *(start.start() for start in starts if start.start() > len(label) * (label in FIELDS)), None]
    parts = [part for cut, end in pairwise(cuts) if (part := text[cut:end].strip(" ,;/"))]
    return parts if len(parts) > 1 else [text]


def _row(number: int, text: str) -> Row:
    if len(text) > _LONGEST_LINE:
        return Row(number, text)
    if (backwards := re.fullmatch(rf"({_SCORE}) (\D{{1,30}})", text)) and fold(backwards[2]) in FIELDS:
        return Row(number, text, fold(backwards[2]), backwards[1])
    if (whole := _label(text)) in FIELDS:
        # `Bloodline (Iron Marrow)` and `Agility (90)` have a value, and `Abilities (3/7)` only an aside.
        aside = "".join(re.findall(r"\(([^()]{2,})\):?$", text))
        named = is_name(aside, capitals=True) and not re.search(r"\d|(?i:master)", aside) and text[-1] != ":"
        return Row(number, text, whole, aside if named or FIELDS[whole] not in (*LISTS, "stats") else "")
    found = re.fullmatch(_LABELLED, text)
    if not found or _label(found[1]) not in FIELDS:
        unspaced = rf"(?i)({_LABELS})(?:-(?!rank)| (?=\(?\d))(.*)"
        known = re.fullmatch(unspaced, text)
        found = known if known and (not found or "+" in text) else found
    return Row(number, text, _label(found[1]), found[2]) if found else Row(number, text)


def _label(text: str) -> str:
    """Less any aside or numbering: `Jutsu List (in use)` is `jutsu`."""
    label = re.sub(r" ?\([^()]*\)| ?\[[^\[\]]*\]|[:~=*]", "", fold(text))
    label = label.replace("&", "and").replace(" / ", "/").strip()
    plain = re.sub(r"^(?:my|current|equipped) | (?:list|worn|carried)$|(?<=weapon) #?\d$", "", label)
    return plain if plain in FIELDS else label


def _joined(rows: list[Row]) -> list[Row]:
    """A table gives a label and its value in two cells, or a line of labels over a line of values."""
    joined: list[Row] = []
    for row in rows:
        waiting = 0
        for earlier in reversed(joined[-len(STATS) :]):
            takes_number = earlier.field.startswith("stats.") or earlier.field in ("level", "hp", "cp")
            if earlier.value or not takes_number or earlier.number != joined[-1].number:
                break
            waiting += 1
        last = joined[-1] if joined else Row(0, "")
        beside = last.number == row.number and last.field not in LISTS
        below = last.field in ("name", "rank", "branch") and not row.apart
        if waiting and re.fullmatch(_SCORE, row.text):
            joined[-waiting] = _with_value(joined[-waiting], row)
        elif last.field and not (last.value or row.label) and (beside or below):
            joined[-1] = _with_value(last, row)
        else:
            joined.append(row)
    return joined


def _with_value(row: Row, value: Row) -> Row:
    return row._replace(text=f"{row.text.rstrip(':')}: {value.text}", value=value.text)
