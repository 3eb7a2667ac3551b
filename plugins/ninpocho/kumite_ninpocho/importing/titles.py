"""An entry's first line: its name, and whatever shares the line with it."""

from __future__ import annotations

import re
from typing import NamedTuple

_LONGEST_NAME = 8  # Words.
_SMALL = ("a", "an", "the", "of", "and", "in", "on", "to", "no", "for", "with", "from", "&", "-", "de")
_SORTS = r"(?:nin|tai|gen|sen|kin)jutsu|ability|augment|passive|item|poison|modification|gear|consumable"
# What may follow a name and is no part of it, such as `E Rank`, `Mastered` or `Boar Contract Ability`.
_TAG = (
    r"(?i)master(?:ed)?(?: rank)?|rank [12edcbas]|[edcbas][ -]?rank(?:ed)?(?:[ ,/].{1,40})?|\d+ points?"
    r"|(?:physical|chakra|branch|fighting) style|(?:fire|water|wind|earth|lightning|medical|non-elemental)"
    rf"|(?:[\w'-]+ ){{0,3}}(?:{_SORTS})|(?:fire|water|wind|earth|lightning|medical) jutsu"
)


class Title(NamedTuple):
    name: str
    tags: tuple[str, ...] = ()
    rest: str = ""  # The start of the entry's text.


def read_title(line: str) -> Title:
    """A line that holds no name gives an empty one."""
    line = undecorated(re.sub(r"^#+ ", "", line))
    if quoted := re.fullmatch(r"(.{1,80}?) (?:said|wrote):(.*)", line):
        name, rest = quoted[1], quoted[2].strip()
        inner = read_title(rest if rest.startswith(name) else name)
        return inner if rest.startswith(name) else inner._replace(rest=rest)
    head, rest = _cut(line)
    tags: list[str] = []
    while tagged := _last_tag(head):
        head, tag = tagged
        tags.insert(0, tag)
    if not could_be_title(head) or re.fullmatch(r"(?i)[edcbas][ -]rank\b.*", head):
        return Title("", rest=line)
    return Title(undecorated(head), tuple(tags), rest)


def undecorated(name: str) -> str:
    """`~ Ember ~` and `=== Ember ===` are `Ember`."""
    return name.strip("~=*_|#•·°★☆✦✧◆◇♦❖«»<>-–— ")


def could_be_title(text: str) -> bool:
    sentence = text.endswith((".", ":")) or re.search(r"(?i)[\d%] ?(?:[hca]p|damage|dmg|acc)|[+-]\d", text)
    return 0 < len(text.split()) <= _LONGEST_NAME and len(text) <= 80 and not sentence


def is_capitalised(text: str) -> bool:
    return could_be_title(text) and all(word in _SMALL or not word[0].islower() for word in text.split())


def _cut(line: str) -> tuple[str, str]:
    """The title, and any text that runs on from it."""
    for mark in re.finditer(r": ?| = | [-–—] | \(", line[:90]):
        head, rest = line[: mark.start()], line[mark.end() :]
        if mark[0] == " (":
            rest = rest.removesuffix(")") if rest.count(")") == 1 else f"({rest}"
        first = re.split(r" [-–—] | ?[(\[{]", rest)[0].rstrip(")")
        short = could_be_title(first) and (is_capitalised(first) or len(first.split()) <= 3)
        if could_be_title(head) and (mark[0] == " = " or not (short or re.fullmatch(_TAG, first))):
            return head, rest
    # A page's text often loses the break between a heading and its first sentence.
    glued = not could_be_title(line) and "." in line
    for join in re.finditer(r"(?<=[a-z]{3})(?=[A-Z])", line[:80]):
        if glued and is_capitalised(line[: join.start()]):
            return line[: join.start()], line[join.start() :]
    return line, ""


def _last_tag(title: str) -> tuple[str, str] | None:
    bracketed = re.fullmatch(r"(.{1,160}?) ?[(\[{]([^()\[\]{}]{1,60})[)\]}]", title)
    dashed = re.fullmatch(r"(.{1,160})(?: [-–—|] ?|[-–—,:] )(.{1,60})", title)
    bare = re.fullmatch(r"(?i)(.{1,160}) (mastered|[edcbas]-rank)", title)
    for match in filter(None, (bracketed, dashed, bare)):
        if all(re.fullmatch(_TAG, part) for part in re.split(r", | [-/|] ", match[2])):
            return match[1].rstrip(" -–—"), match[2]
    return None
