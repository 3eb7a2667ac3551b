"""Headings such as `Round 3` and `Conditionals:`, and labels such as `Standard:`."""

import re
from dataclasses import replace

from kumite import limits
from kumite.posts.line_to_actions import is_readable
from kumite.posts.lines import Line
from kumite.posts.typos import CONDITION, may_be_action
from kumite.words import fold

LISTS_ACTIONS = re.compile(
    r"\b(?:actions?|conditionals?|moves|orders|offen[cs]e|defen[cs]e)\b", re.IGNORECASE
)

_TITLE = re.compile(
    r"actions?|conditionals?|round|turn|post|moves|orders|notes|plan|offen[cs]e|defen[cs]e|summary|recap"
)
_FILLER = (
    r"main|standard|swift|move|free|bonus|my|for|and|this|new|taken|combat|battle|first|second|third"
    r"|\d+(?:st|nd|rd|th)?|[ivxl]+|one|two|three|four|five|six|seven|eight|nine|ten"
)
_SLOT = r"standard|swift|move|movement|free|main|bonus|reaction|full[ -]round|attack"
_LABEL = re.compile(r"\[([^\[\]]{1,40})\]:? (.+)|([^:]{1,60}?)(?: ?: | [–—-] )(.+)")
_MARKED = re.compile(r"#{1,6} (.+)|=+ ?([^=]+?) ?=+|([^:]+):")
_LATER = r"\b(?:next|last|later|previous|else|otherwise|or|instead|backup|on|in)\b|\d"


def split_label(line: Line) -> tuple[str, str]:
    """The label that opens the line, if it has one, and the rest."""
    if match := _LABEL.fullmatch(line.text):
        label, rest = match[1] or match[3], match[2] or match[4]
        labels = re.fullmatch(_SLOT, fold(label)) or _title(line, label) == ""
        if labels and _title(line, line.text) != "" and not line.opens_with(line.entries):
            return label, rest
    return "", line.text


def heading_for(line: Line) -> str | None:
    """If the line is a heading, who acts in the lines below it."""
    assert line.poster
    if len(line.text) > limits.NAME_CHARACTERS:
        return None
    marked = _MARKED.fullmatch(line.text)
    words = (marked[1] or marked[2] or marked[3]) if marked else line.text
    rest = _title(line, words)
    minion = line.commanded.get(rest or fold(words))
    heads = minion or rest == "" or (marked and _is_harmless(replace(line, text=words)))
    # Unmarked, `clone 1` may be an order to make one.
    if not heads or line.opens_with(line.entries) or (not marked and is_readable(line)):
        return None
    return minion or line.poster.name


def _title(line: Line, words: str) -> str | None:
    """What is left of a heading's words without the usual ones, or None if it has none of those."""
    assert line.poster
    text = re.sub(r"[\[(][^\[(]*\d[^\[(]*[\])]$", "", fold(words)).strip()
    for spoken in line.commanded:
        if text.startswith(spoken) and _only_titles(re.findall(r"\w+", text[len(spoken) :]), True):
            return spoken
    typed = re.findall(r"\w+", text)
    names = [*line.fight.fighters, "vs"] if "vs" in typed else [line.poster.name]
    named = set(re.findall(r"\w+", fold(" ".join(names))))
    return "" if _only_titles([word for word in typed if word not in named], bool(typed)) else None


def _only_titles(words: list[str], may_be_empty: bool) -> bool:
    words = [word for word in words if word != "s"]  # What is left of `Aiko's`.
    titled = any(map(_TITLE.fullmatch, words)) or (may_be_empty and not words)
    return titled and all(_TITLE.fullmatch(word) or re.fullmatch(_FILLER, word) for word in words)


def _is_harmless(heading: Line) -> bool:
    """Whether a short heading is harmless: it has no condition, action or other fighter's name."""
    assert heading.poster
    text = fold(heading.text)
    names = {word for name in heading.names for word in name.split()} - set(fold(heading.poster.name).split())
    words = re.findall(r"\w+", text)
    if len(words) > 4 or names & set(words) or CONDITION.search(text) or re.search(_LATER, text):
        return False
    return not may_be_action(heading)
