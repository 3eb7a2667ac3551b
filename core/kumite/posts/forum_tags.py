"""Taking the tags, emphasis and bullets off the words of a pasted post."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kumite.words import tidy

# Strike-through is left out on purpose: a struck line may be withdrawn, so it must not pass as an action.
_TAGS = (
    "b|i|u|url|color|colour|font|size|fontsize|spoiler|ispoiler|spoilername|quote|code|icode|plain|list|"
    "left|center|centre|right|justify|indent|heading|h[1-6]|hr|table|tr|td|th|col|col3|legend|user|li|ul|ol"
)
_MARKUP = rf"(?i)\[/?(?:{_TAGS})(?:[= ][^\[\]]*)?\]|\[/\*\]|\*\*|__|`|\|\|"
_PICTURE = r"(?i)\[(img|attach|media)[^\[\]]*\][^\[\]]*\[/\1\]"
# A link, emphasis or quotes around some words.
_WRAPPED = r"""\[([^\[\]]+)\]\(https?://[^\s()]+\)|(?<![\w*])\*(\w[^*]{0,100})\*(?!\w)|"([^"]+)\""""
_BOLD = r"(?i)\[b\](.{1,500}?)(?:\[/b\]|$)|\*\*(.{1,500}?)\*\*"
_SIGNS = re.compile(r'[\[*_`|"]')  # Text with none of these matches none of the patterns above.
_ITEM = re.compile(r"(?=\[\*\])")
_DASH = re.compile(r"[-–—](?!>) ?")
_BULLET = re.compile(
    r"(?:\[\*\] ?|[•·▪◦●‣] ?|[+>] |\* ?(?!.*\*)|[a-z]\) |\[\d{1,3}\]:? |#\d{1,3}[.:)]? |c\d[.:)] "
    r"|\(?\d{1,3}(?:\.?\) ?|[.:] |\.(?=[^\W\d])| [-–—] )|action \d+ ?[:.)–—-] ?){1,3}",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-–—=_*~#. ]*")


class PlainLine(NamedTuple):
    """A line without its tags, emphasis and bullets."""

    number: int
    text: str
    dashed: bool
    bulleted: bool
    indent: int
    bold: str = ""  # Those of its words that were in bold.
    speech: bool = False  # It stood in quotation marks.
    after_gap: bool = False  # An empty line came before it.


def undress(post: str, names: Iterable[str] = ()) -> Iterator[PlainLine]:
    """The lines that hold any words. A name that looks like a tag is left as it is."""
    odd = sorted((name for name in names if plain(name) != name), key=len, reverse=True)
    protected = re.compile(f"({'|'.join(map(re.escape, odd))})", re.IGNORECASE) if odd else None
    last = 0
    for number, typed in enumerate(re.split(r"\r\n|[\r\n]", post)):
        for item in _ITEM.split(typed):
            parts = protected.split(tidy(item)) if protected else [tidy(item)]
            parts[::2] = map(plain, parts[::2])
            text = tidy("".join(parts))
            if _RULE.fullmatch(text):
                continue
            dash = _DASH.match(text)
            mark = _BULLET.match(text, dash.end() if dash else 0) or dash
            bare = text[mark.end() :] if mark else text
            if len(bare) > 2 and bare[0] == bare.rstrip(".")[-1:] and bare[0] in "'*_":
                bare = bare.rstrip(".")[1:-1]
            if bare := bare.strip():
                indent, after_gap, last = len(typed) - len(typed.lstrip()), number > last + 1, number
                bold, speech = _bold_and_speech(item)
                yield PlainLine(number, bare, bool(dash), bool(mark), indent, bold, speech, after_gap)


def _bold_and_speech(typed: str) -> tuple[str, bool]:
    """A line's words in bold, and whether it stands in quotation marks."""
    tidied = tidy(typed)
    if not _SIGNS.search(tidied):
        return "", False
    bold = tidy(plain(" ".join(map("".join, re.findall(_BOLD, typed)))))
    return bold, re.sub(_MARKUP, "", tidied).strip("*_ ").startswith('"')


def plain(text: str) -> str:
    """The text without its tags, emphasis and quotation marks."""
    if not _SIGNS.search(text):
        return text
    untagged = re.sub(_MARKUP, "", re.sub(_PICTURE, "", text))
    return re.sub(_WRAPPED, lambda wrapped: wrapped[1] or wrapped[2] or wrapped[3], untagged)
