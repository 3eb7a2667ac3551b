"""Forum dress: the tags, bullets, headings and totals that surround the actions in a pasted post."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kumite.words import NUMBER, fold, tidy

# Strike-through is left out on purpose: a struck line may be withdrawn, so it must not pass as an action.
_TAGS = (
    "b|i|u|url|color|colour|font|size|fontsize|spoiler|ispoiler|spoilername|quote|code|icode|plain|list|"
    "left|center|centre|right|justify|indent|heading|h[1-6]|hr|table|tr|td|th|col|col3|legend|user|li|ul|ol"
)
_DRESS = re.compile(rf"\[/?(?:{_TAGS})(?:[= ][^\[\]]*)?\]|\[/\*\]|\*\*|__|`|\|\|", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?://[^\s()]+\)")
_ITEM = re.compile(r"(?=\[\*\])")
_DASH = re.compile(r"[-–—](?!>) ?")
_BULLET = re.compile(
    r"(?:\[\*\] ?|[•·▪◦●‣] ?|[*+>] |\(?\d{1,3}(?:\) ?|[.:] |\.(?=[^\W\d]))|(?i:action) \d+ ?[:.)] ?)+"
)
_RULE = re.compile(r"[-–—=_*~#. ]*")
_HEADING = re.compile(r"#{1,6} (.+)|=+ ?([^=]+?) ?=+|([^:]+):")
_TITLES = {
    "action",
    "actions",
    "conditional",
    "conditionals",
    "round",
    "turn",
    "post",
    "moves",
    "orders",
    "notes",
}
_FILLER = re.compile(r"main|my|for|and|\d+|[ivxl]+|one|two|three|four|five|six|seven|eight|nine|ten")
_TOTAL_WORD = r"totals?|used|spent|left|remaining|carry|carried|carryover|over|costs?|of|and"


class Bare(NamedTuple):
    """A line with its dress taken off."""

    number: int
    text: str
    dashed: bool
    bulleted: bool
    indent: int


def undress(post: str, names: Iterable[str] = ()) -> Iterator[Bare]:
    """The lines that hold any words. A name that looks like a tag is left as it is."""
    odd = sorted((name for name in names if _DRESS.search(name)), key=len, reverse=True)
    protected = re.compile(f"({'|'.join(map(re.escape, odd))})", re.IGNORECASE) if odd else None
    for number, typed in enumerate(re.split(r"\r\n|[\r\n]", post)):
        for item in _ITEM.split(typed):
            parts = protected.split(tidy(item)) if protected else [tidy(item)]
            parts[::2] = [_DRESS.sub("", _LINK.sub(r"\1", part)) for part in parts[::2]]
            text = tidy("".join(parts))
            if _RULE.fullmatch(text):
                continue
            mark = _DASH.match(text) or _BULLET.match(text)
            bare = text[mark.end() :] if mark else text
            if len(bare) > 2 and bare[0] == bare.rstrip(".")[-1:] and bare[0] in "\"'*_":
                bare = bare.rstrip(".")[1:-1]
            if bare := bare.strip():
                indent = len(typed) - len(typed.lstrip())
                yield Bare(number, bare, bool(_DASH.match(text)), bool(mark), indent)


def is_plain_heading(text: str, poster: str) -> bool:
    """Whether it holds only such words as `Round 3`, `Conditionals` and the poster's name."""
    folded = fold(text)
    unnamed = re.sub(rf"(?<!\w){re.escape(fold(poster))}(?:'s)?(?!\w)", " ", folded)
    words = re.findall(r"\w+", unnamed)
    if not words:
        return unnamed != folded
    titled = any(word in _TITLES for word in words)
    return titled and all(word in _TITLES or _FILLER.fullmatch(word) for word in words)


def marked_heading(text: str) -> str | None:
    """The words of a line that is marked as a heading: `# Plan`, `== Plan ==` or `Plan:`."""
    match = _HEADING.fullmatch(text)
    return match and (match[1] or match[2] or match[3])


def is_totals(text: str, pools: Iterable[str]) -> bool:
    """Whether it only sums costs up, as `Total: 9.5 AP, 800 CP` does."""
    folded = fold(text)
    rest = re.sub(rf"{NUMBER}|(?<![a-z])(?:{_TOTAL_WORD}|{'|'.join(pools)})\b", "", folded)
    sums = re.search(r"total|used|spent|left|remaining|carr|^[a-z]+ ?:", folded)
    return bool(sums and re.search(r"\d", folded) and not re.search(r"\w", rest))
