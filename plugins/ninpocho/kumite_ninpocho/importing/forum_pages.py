"""A copied thread page, cut into its posts. The board's menus, user panels and footers are dropped."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kumite import Refusal, fold, undress
from kumite_ninpocho.importing.sheet_rows import is_name

MOST_LINES = 10_000

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    rf"(?:\w{{3}},? )?(?:{_MONTH} \d\d?(?:\w\w)?,? \d{{4}}|\d\d?(?:\w\w)? {_MONTH},? \d{{4}}|"
    r"\d+[/-]\d+[/-]\d+|today|yesterday|\w{3,6}day)(?:,? (?:at )?\d\d?:\d\d(?: ?[ap]m)?)?|\w+ \w+ ago"
)
# The last line of a post's header: XenForo's number, or phpBB's byline.
_HEADER_ENDS = (
    rf"(?:(?:.{{1,40}}, )?(?:{_DATE}) )?(?:post )?#[\d,]{{1,6}}|"
    rf"(?:#\d+ ?)?(?:unread )?(?:post ?)?by .{{1,60}} (?:»|on) (?:{_DATE})|"
    rf"(?:post)?posted:? (?:on )?(?:{_DATE})(?: .{{0,80}})?"
)
_FOOTER = (
    r"last edited(?::| by| on).*|reactions:.*|top|back to top|_{17}|(?:like )?(?:quote )?reply|"
    r"report|you must log in or register.*|not open for further replies\.?|share:|post reply|jump to|"
    r"display posts from.*|return to [\w ]{1,40} (?:jutsu|forum|index)|\d+ posts? .{0,3}page \d+ of \d+|"
    r"similar threads|who is online|powered by phpbb.*|contact us|\S+(?: and \d+ others?)? likes? this\.?"
)
_PAGE_LINKS = r"|\d{1,3}|next|prev|last|status|like|\d+ of \d+|go to page"
_BUTTON = r"click to (?:expand|shrink)\.*|spoiler(?::.*)?|\[? ?(?:show|hide) ?\]?|quote|code: select all|edit"
_PANEL = (
    r"(?:joined|messages|posts|reaction score|trophy points|points|location|yen|contact)"
    rf"(?::.{{0,40}}| [\d,]+| (?:{_DATE}))?|{_DATE}"
)
_LONGEST_CHROME = 200  # Characters.
_TALLEST_PANEL = 30  # Lines.
_MOST_TITLES = 4  # Lines for a poster's name, title and badges.


class PageLine(NamedTuple):
    number: int
    typed: str
    words: str  # Folded, with no tags or bullet.

    def reads(self, pattern: str) -> bool:
        return len(self.words) <= _LONGEST_CHROME and bool(re.fullmatch(pattern, self.words))


Lines = Sequence[PageLine]


class Page(NamedTuple):
    top: Lines  # Above the first post: menus, and the thread's title.
    posts: list[Lines]
    framed: bool  # It has a board's headers and panels.


def read_page(text: str) -> Page:
    """A text with no post headers is one post."""
    pasted = re.split(r"\r\n|[\r\n]", text)
    if len(pasted) > MOST_LINES:
        raise Refusal(f"A pasted text is limited to {MOST_LINES:,} lines.", "Import one page at a time.")
    lines = [PageLine(number, typed, _words(typed)) for number, typed in enumerate(pasted, 1)]
    starts = [place for place, line in enumerate(lines) if line.reads(_HEADER_ENDS)]
    framed = bool(starts) and any(line.reads(f"{_PANEL}|{_FOOTER}") for line in lines)
    if not (starts := starts or _last_dates(lines)):
        return Page([], [_without_buttons(body) for body in _bodies(lines)], framed)
    top = lines[: starts[0]]
    posts = [lines[start + 1 : end] for start, end in pairwise([*starts, len(lines)])]
    if _has_rules(top):
        top, posts = [], [top, *posts]  # The copy began inside a post.
    bodies = [body for post in posts for body in _bodies(post)]
    written = {line.number for body in bodies for line in body}
    chrome = {line.words for line in lines if line.number not in written}
    return Page(top, [_without_buttons(_without_quotes(body, chrome)) for body in bodies], framed)


def _words(typed: str) -> str:
    if re.fullmatch(r"\s*_{17}\s*", typed):  # phpBB's line above a signature.
        return typed.strip()
    bare = undress(typed[: 2 * _LONGEST_CHROME].replace("#", "\ue000"))  # Or `#2` would pass for a bullet.
    return fold(" ".join(each.text for each in bare)).replace("\ue000", "#")


def _last_dates(lines: Lines) -> list[int]:
    """On a page that doesn't number its posts, each begins under the last date of a panel."""
    dates = (place for place, line in enumerate(lines) if line.reads(_DATE))
    return [place for place in dates if not any(line.reads(_PANEL) for line in lines[place + 1 : place + 4])]


def _has_rules(lines: Lines) -> bool:
    return any(
        re.match(r"(?:pre?re?quisites?|rank 1|effects?|uses|agility) ?:", line.words) for line in lines
    )


def _bodies(post: Lines) -> Iterator[Lines]:
    """Rules below a footer are another post, whose header is of a kind that isn't known."""
    footers = [place for place, line in enumerate(post) if line.reads(_FOOTER)]
    for start, end in pairwise([-1, *footers, len(post)]):
        if start < 0 or _has_rules(post[start:end]):
            yield _body(post[start + 1 : end], footed=end < len(post))


def _body(post: Lines, footed: bool) -> Lines:
    """What its author wrote. With no footer, the next poster's name and panel come right below that."""
    panel = None if footed else _panel_in(post)
    body = [*post[:panel]]
    while body and body[-1].reads(_PAGE_LINKS if footed else ""):
        body.pop()
    for _ in range(0 if panel is None else _MOST_TITLES):
        if body and _could_be_poster(body[-1]):
            body.pop()
    return body


def _panel_in(post: Lines) -> int | None:
    """A post may say `Location:` too, but after a panel's first line there is nothing like a rule."""
    panel = None
    for place in reversed(range(max(0, len(post) - _TALLEST_PANEL), len(post))):
        if post[place].reads(_PANEL):
            panel = place
        elif re.search(r"%|\b(?:cost|damage|effect|notes|cp|ap)\b", post[place].words) and panel is not None:
            break
    return panel


def _could_be_poster(line: PageLine) -> bool:
    text = line.typed.strip()
    short = 0 < len(text.split()) <= 2 or is_name(text, capitals=True)
    return short and not re.search(r"^[-•*+]|[:%]|[.!?)\]]$|\b\d", text)


def _without_quotes(body: Lines, chrome: set[str]) -> Lines:
    """A quote of another poster is no entry, though boards also put an entry in a quote of its own name."""
    kept, quoting = [], False
    for line in body:
        quoted = re.match(r"(.{1,60}?) (?:said|wrote):", line.words)
        quoting |= bool(quoted and quoted[1] in chrome and line.words != quoted[0] + quoted[1])
        kept += [line._replace(words="", typed="")] if quoting else [line]
        quoting &= not line.reads(r"click to expand\.*")
    return kept


def _without_buttons(body: Lines) -> Lines:
    """A spoiler's title stays, unless a name comes under it."""
    kept = []
    for place, line in enumerate(body):
        below = next((each.typed for each in body[place + 1 : place + 4] if each.words), "")
        titled = line.reads("spoiler: .+") and not is_name(below.partition(" said:")[0], capitals=True)
        typed = line.typed.partition(":")[2].strip() if titled else ""
        kept.append(PageLine(line.number, typed, fold(typed)) if line.reads(_BUTTON) else line)
    return kept
