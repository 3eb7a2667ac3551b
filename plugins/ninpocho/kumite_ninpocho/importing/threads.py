"""A copied thread page, cut into its entries. The board's menus, user panels and footers are dropped."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from kumite import Pasted, fold, undress
from kumite_ninpocho.importing.entries import kind_of_entry
from kumite_ninpocho.importing.sheet_rows import is_name
from kumite_ninpocho.importing.sheets import is_sheet

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    rf"(?:\w{{3}},? )?(?:{_MONTH} \d\d?(?:\w\w)?,? \d{{4}}|\d\d?(?:\w\w)? {_MONTH},? \d{{4}}|"
    r"\d+[/-]\d+[/-]\d+|today|yesterday|\w{3,6}day)(?:,? (?:at )?\d\d?:\d\d(?: ?[ap]m)?)?|\d+ \w+ ago"
)
# The last line of a post's header: XenForo's number, or phpBB's byline.
_POST_BEGINS = (
    rf"(?:(?:{_DATE}) )?(?:post )?#[\d,]{{1,6}}|(?:unread )?(?:post ?)?by .{{1,60}} (?:»|on) (?:{_DATE})|"
    rf"(?:post)?posted:? (?:on )?(?:{_DATE})(?: .{{0,80}})?"
)
_POST_ENDS = (
    r"last edited(?::| by| on).*|reactions?:.*|likes?:.*|top|back to top|_{5,}|(?:like )?(?:quote )?reply|"
    r"report|you must log in or register.*|not open for further replies\.?|share:.*|post reply|"
    r"display posts from.*|"
    r"return to [\"'].*|jump to|\d+ posts? .{0,3}page \d+ of \d+|similar threads|who is online|powered by .*"
)
_CHROME = r"click to (?:expand|shrink)\.*|spoiler(?::.*)?|\[? ?(?:show|hide) ?\]?|quote|code: select all|edit"
_PANEL = rf"(?:joined|messages|posts|reaction score|points|location|yen|contact)\b.{{0,40}}|{_DATE}"
_OPENS_ENTRY = r"pre?re?quisites?|information$|rank 1(?! cost)\b|effects?:|type:|description:"
_GRADE = r"\b([edcbas])[ -]rank(?:ed|s)?\b|\brank ([edcbas])\b"
_LONGEST_CHROME = 200  # Characters.

Lines = Sequence[tuple[int, str, str]]  # Each line's number, its text as typed, and its words folded.


def split_page(what: str, text: str) -> list[Pasted]:
    """A text given as one entry is cut up only if it has a board's posts in it."""
    lines = [(n, typed, _words(typed)) for n, typed in enumerate(re.split(r"\r\n|[\r\n]", text), 1)]
    starts = [place for place, (_, _, words) in enumerate(lines) if _is(_POST_BEGINS, words)]
    if what != "thread" and not (starts and any(_is(_PANEL, words) for _, _, words in lines)):
        return [Pasted(_sort_of(text, what), text)]
    if not starts:
        return [*_entries_in([line for line in lines if not _is(_CHROME, line[2])], {})]
    above = lines[: starts[0]]
    shown = _shown_by_title(above)
    posts = [lines[start + 1 : end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    posts = [above, *posts] if _kind(above) and not any(_is(_PANEL, line[2]) for line in above) else posts
    return [entry for post in posts for entry in _entries_in(_body(post), shown)]


def _sort_of(text: str, given: str) -> str:
    if is_sheet(text):
        return "sheet"
    kind = kind_of_entry(text)
    # A bare `Effect:` could be anything, so a text is called an ability only against a sheet.
    return kind if kind in ("technique", "item") or (kind and given != "item") else given


def _words(typed: str) -> str:
    if re.fullmatch(r"\s*(?:#[\d,]+|_{5,})\s*", typed):
        return typed.strip()
    return fold(" ".join(bare.text for bare in undress(typed.replace("#", "\ue000")))).replace("\ue000", "#")


def _is(pattern: str, words: str) -> bool:
    return len(words) <= _LONGEST_CHROME and bool(re.fullmatch(pattern, words))


def _shown_by_title(above: Lines) -> dict[str, object]:
    """A rank, if the top of the page names just one."""
    heads = [words for _, _, words in above if len(words) <= _LONGEST_CHROME]
    if any(
        re.search(r"\b[edcbas] ?(?:[-–/&,]|to|and|or|through) ?[edcbas]\b|rank (?:and|or|\+)", w)
        for w in heads
    ):
        return {}
    ranks = {(first or second).upper() for words in heads for first, second in re.findall(_GRADE, words)}
    return {"rank": ranks.pop()} if len(ranks) == 1 else {}


def _body(post: Lines) -> Lines:
    """What its author wrote. Below that come its footer, and then the next poster's name and panel."""
    footer = next((place for place, line in enumerate(post) if _is(_POST_ENDS, line[2])), len(post))
    panel = next((place for place, line in enumerate(post[:footer]) if _opens_panel(post, place)), None)
    body = [*post[: footer if panel is None else panel]]
    if panel is not None or footer < len(post):
        while body and _is_trimming(body[-1], names=panel is not None):
            body.pop()
    return [line for line in body if not _is(_CHROME, line[2])]


def _opens_panel(post: Lines, place: int) -> bool:
    """From here on there is nothing but short lines, since a post may say `Location:` too."""
    return _is(_PANEL, post[place][2]) and all(
        len(words.split()) <= 9 for _, _, words in post[place : place + 30]
    )


def _is_trimming(line: tuple[int, str, str], names: bool) -> bool:
    """Page links, or a poster's name and titles."""
    _, typed, words = line
    if _is(r"|\d{1,3}|next|prev|last|status|\.\.\.|like|\d+ of \d+|go to page", words):
        return True
    return (
        names and len(words.split()) <= 4 and not re.search(r"^\s*[-•*+]|[:%]|[.!?)\]]$| \d", typed.strip())
    )


def _entries_in(post: Lines, shown: dict[str, object]) -> Iterator[Pasted]:
    """A post may hold several. Each begins at the last title above the labels that open an entry."""
    if is_sheet(_text(post)):
        yield Pasted("sheet", _text(post), post[0][0])
        return
    cuts, seen, title = [0], set[str](), None
    for place, (_, typed, words) in enumerate(post):
        if opening := re.match(_OPENS_ENTRY, words):
            if title is not None and seen and (opening[0] in seen or _kind(post[cuts[-1] : title])):
                cuts, seen = [*cuts, title], set()
            seen, title = seen | {opening[0]}, None
        elif _is_title(typed) and (title is None or not post[title][2].endswith("said:")):
            title = place
    for start, end in zip(cuts, [*cuts[1:], None], strict=True):
        lines = post[start:end]
        while lines and not lines[0][2]:
            lines = lines[1:]
        if lines:
            kind = _kind(lines)
            yield Pasted(kind or "", _text(lines), lines[0][0], shown if kind == "technique" else {})


def _is_title(typed: str) -> bool:
    bare = next(undress(re.sub(r" said:.*", "", typed)), None)
    if not bare or bare.dashed or re.match(r"\s*[•*]\s|(?i:notes?|special action)", typed):
        return False
    return ":" not in re.sub(r"(?i)(?:style|release|art):", "", bare.text) and is_name(
        bare.text, capitals=True
    )


def _kind(lines: Lines) -> str | None:
    return kind_of_entry(_text(lines))


def _text(lines: Lines) -> str:
    """With a blank line for each one that was dropped, so that line numbers hold."""
    typed = {number: text for number, text, _ in lines}
    return "\n".join(typed.get(n, "") for n in range(lines[0][0], lines[-1][0] + 1)) if lines else ""
