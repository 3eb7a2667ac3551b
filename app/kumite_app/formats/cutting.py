"""Cutting marked-up text into posts, so that every tag and escape closes in the post that opens it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Text(NamedTuple):
    """Words that are not marked up yet, so that they can be cut before they are escaped."""

    words: str
    escape: Callable[[str], str]


class Group(NamedTuple):
    """Parts inside a pair of tags. If it has to be cut, each piece gets the pair."""

    parts: Sequence[Part]
    between: str = ""
    opening: str = ""
    closing: str = ""
    reopening: str | None = None  # For each piece but the first, if it differs.


Part = Group | Text | str  # A string is marked up already, and is never cut.


def whole(part: Part) -> str:
    if isinstance(part, Group):
        return f"{part.opening}{part.between.join(map(whole, part.parts))}{part.closing}"
    return part if isinstance(part, str) else part.escape(part.words)


def length(text: str) -> int:
    """A text's length as the strictest forum counts it: in UTF-16 units, with a line break as two."""
    return len(text.encode("utf-16-le")) // 2 + text.count("\n")


def cut(part: Part, room: int) -> list[str]:
    """Pieces that each fit the room. A part is only cut if it doesn't fit by itself."""
    text = whole(part)
    if isinstance(part, str) or length(text) <= room:
        return [text]
    return _cut_group(part, room) if isinstance(part, Group) else _cut_text(part, room)


def _cut_group(group: Group, room: int) -> list[str]:
    reopening = group.opening if group.reopening is None else group.reopening
    room -= max(length(group.opening), length(reopening)) + length(group.closing)
    pieces: list[str] = []
    for part in group.parts:
        first, *rest = cut(part, room)
        if pieces and length(joined := f"{pieces[-1]}{group.between}{first}") <= room:
            pieces[-1] = joined
        else:
            pieces.append(first)
        pieces += rest
    return [f"{reopening if n else group.opening}{piece}{group.closing}" for n, piece in enumerate(pieces)]


def _cut_text(text: Text, room: int) -> list[str]:
    pieces, words = [], text.words
    while words:
        end = _most_that_fits(Text(words[: max(room, 1)], text.escape), room)
        if end < len(words):
            end = words.rfind(" ", end // 2, end) + 1 or end
        pieces.append(text.escape(words[:end].rstrip()))  # Markdown can't close a style after a space.
        words = words[end:].lstrip()
    return pieces


def _most_that_fits(text: Text, room: int) -> int:
    ends = range(1, len(text.words) + 1)
    return max(1, bisect_right(ends, room, key=lambda end: length(text.escape(text.words[:end]))))
