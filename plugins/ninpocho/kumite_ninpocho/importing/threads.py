"""Finding the sheets and entries in a text, and the sort of each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from kumite import Pasted, fold, undress
from kumite_ninpocho.importing.entries import kind_of_entry
from kumite_ninpocho.importing.forum_pages import Lines, PageLine, read_page
from kumite_ninpocho.importing.sheet_lists import group_heading
from kumite_ninpocho.importing.sheet_rows import is_name
from kumite_ninpocho.importing.sheets import stats_given

_STATS_OF_A_SHEET = 4  # No entry states so many.
_LONGEST_TITLE = 200  # Characters.
_OPENING = r"pre?re?quisite|information$|rank 1(?! cost)\b|effects?\b(?=:|$)|type:|description:"
_LABEL = (
    r"(?:(?:rank \d|master(?: rank)?|chakra|cp) )?costs?|master(?: rank)?|rank \d|note\W?s?\W?|uses|duration|"
    r"special actions?\b.*|examples?|restrictions?\b.*|requirements?\b.*|drawbacks?|offensive|defensive"
)
_GRADE = r"\b([edcbas])[ -]rank(?:ed|s)?\b|\brank ([edcbas])\b"
_SEVERAL_GRADES = r"\b[edcbas] ?(?:[-–/&,]|to|and|or|through) ?[edcbas]\b|rank ?(?:and|or|\+)"
_TOPICS = {"ability": r"\b(?:abilit(?:y|ies)|styles)\b", "item": r"\b(?:items|poisons|augments|tools)\b"}


def split_page(what: str, text: str) -> list[Pasted]:
    """A text given as one entry is cut up only if it has a board's posts, or several whole jutsu, in it."""
    page = read_page(text)
    if what == "sheet" and page.framed and sum(stats_given(_text(post)) > 0 for post in page.posts) == 1:
        # One sheet may run over several posts.
        written = {line.number: line.typed for post in page.posts for line in post}
        return [Pasted(what, "\n".join(written.get(number + 1, "") for number in range(max(written))))]
    top = " | ".join(line.words for line in page.top)
    topics = [sort for sort, words in _TOPICS.items() if re.search(words, top)]
    usual = topics[0] if len(topics) == 1 else ""
    shown = _rank_in(top)
    found = [entry for post in page.posts for entry in _entries_in(post, usual, shown)]
    jutsu = [each for each in found if each.what == "technique" and re.search("(?i)rank 1", each.text)]
    if what == "thread" or (page.framed and any(each.what for each in found)) or len(jutsu) > 1:
        return found
    return [Pasted(_sort_of(text, what), text)]


def _sort_of(text: str, given: str) -> str:
    if stats_given(text) >= (1 if given == "sheet" else _STATS_OF_A_SHEET):
        return "sheet"
    return kind_of_entry(text) or given


def _rank_in(top: str) -> dict[str, object]:
    """A rank, if the top of the page names just one."""
    ranks = {(first or second).upper() for first, second in re.findall(_GRADE, top)}
    return {"rank": ranks.pop()} if len(ranks) == 1 and not re.search(_SEVERAL_GRADES, top) else {}


def _entries_in(post: Lines, usual: str, shown: dict[str, object]) -> Iterator[Pasted]:
    """`usual` is the sort that the thread is for. A titled text with no marks of its own is one of those."""
    is_sheet = stats_given(_text(post)) >= _STATS_OF_A_SHEET
    for start, end in pairwise([0, *([] if is_sheet else _cuts(post, usual == "ability")), len(post)]):
        if first := next((line for line in post[start:end] if line.words), None):
            lines = [line for line in post[start:end] if line.number >= first.number]
            named = _is_title(first) or _is_one_liner(first)
            sort = "sheet" if is_sheet else kind_of_entry(_text(lines)) or (usual if named else "")
            yield Pasted(sort, _text(lines), first.number, shown if sort == "technique" else {})


def _cuts(post: Lines, one_liners: bool) -> list[int]:
    """Where each entry but the first begins: at the last title above a label or a list that opens one."""
    cuts, seen = [], set[str]()
    title: int | None = None
    paragraph: int | None = None
    for place, line in enumerate(post):
        apart = place > 0 and not post[place - 1].words
        opening = re.match(_OPENING, line.words)
        if opening or (title is not None and re.match(r"\s*[-•]", line.typed)):
            label = opening[0] if opening else ""
            again = bool(label) and (label in seen or (label == "information" and "rank 1" in seen))
            start = paragraph if title is None and again and label.startswith(("pre", "inf")) else title
            if start and (again or not post[start - 1].words):
                cuts.append(start)
                seen.clear()
            seen.add(label)
            title = paragraph = None
        elif apart and one_liners and _is_one_liner(line):
            cuts.append(place)
            title = paragraph = None
        elif _is_title(line):
            title = title if title == place - 1 else place  # The line under a title is its subtitle.
        elif apart and line.words:
            paragraph = place
    return cuts


def _is_title(line: PageLine) -> bool:
    """Such as `Ember`, `2. Ember said:` or `Ember - Passive (2 points)`."""
    bare = next(undress(re.sub(r" said:.*", "", line.typed[:_LONGEST_TITLE])), None)
    if not bare or bare.dashed or re.match(r"\s*[•*]\s", line.typed) or line.reads(_LABEL):
        return False
    name = re.sub(r" \([^()]*\)$| = .*", "", bare.text)
    labelled = ":" in re.sub(r"(?i)^name:|(?:style|release|art):", "", name)
    return is_name(name, capitals=True) and not (labelled or group_heading(name))


def _is_one_liner(line: PageLine) -> bool:
    """A name, and all of its rule after a colon or in brackets."""
    name, *rule = re.split(r":| \(", line.typed, maxsplit=1)
    return len("".join(rule).split()) > 3 and _is_title(PageLine(line.number, name, fold(name)))


def _text(lines: Lines) -> str:
    return "\n".join(line.typed for line in lines).rstrip()
