"""How a post marks a line as an action: by a cost, a time, bold or a place in a list."""

import re
from dataclasses import replace
from enum import Enum, auto

from kumite.posts.costs import opening_cost
from kumite.posts.forum_tags import PlainLine
from kumite.posts.lines import Line
from kumite.words import NUMBER, fold

_EMOJI = re.compile(r"(?:(?:[\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]|:[a-z_]{2,30}:) ?)+")
_TIME = re.compile(
    rf"[\[(]?(?:{NUMBER} ?s? ?(?:[–—-]|to) ?)?{NUMBER} ?(?:s|secs?|seconds?)(?:[\])] ?[:|–—-]?| ?[:|–—-]) ?",
    re.IGNORECASE,
)
_COST = re.compile(r"[\[(][^\[(\])]{1,20}[\])]|(?<=[,|–—-] )\S+ ?[a-z]+$", re.IGNORECASE)
_POOL_WORDS = ("hp", "cp", "ap", "health", "chakra", "stamina", "energy", "current", "status", "stats")


class ActionMark(Enum):
    NONE = auto()
    WEAK = auto()  # An emoji or a word in bold, which story has too. It marks only a line that reads.
    STRONG = auto()


def take_mark(line: Line, bare: PlainLine) -> tuple[Line, ActionMark]:
    """The line without any emoji or time that opens it, and how it is marked."""
    emoji = _EMOJI.match(line.text)
    time = _TIME.match(line.text, emoji.end() if emoji else 0)
    if (opening := time or emoji) and not line.opens_with(line.entries):
        line = replace(line, text=line.text[opening.end() :])
    stressed = bare.bold == bare.text and not bare.speech
    if time or bare.bulleted or stressed or _states_cost(line):
        return line, ActionMark.STRONG
    return line, ActionMark.WEAK if emoji or (bare.bold and not bare.speech) else ActionMark.NONE


def _states_cost(line: Line) -> bool:
    """Whether the line states a cost. `1ap: ...` and `... (1 AP)` do; `400 HP left, ouch` doesn't."""
    pools = line.fight.rules.gauges
    if not re.search(r"\d", line.text):
        return False
    if cost := opening_cost(line.text, pools):
        return not re.match(r"left|remaining|to go|is|was", line.text.removeprefix(cost))
    return any(opening_cost(part, pools) for part in _COST.findall(line.text))


def is_pools(line: Line) -> bool:
    """Whether it only says how the poster stands, as `Aiko | Health: 40/50 | Chakra: 12` does."""
    assert line.poster
    text = fold(line.text)
    if not re.search(r"\d ?/ ?\d|: ?\d", text):
        return False
    gauges = line.fight.rules.gauges
    pools = {*_POOL_WORDS, *gauges, *(fold(gauge.label) for gauge in gauges.values())}
    words = set(re.findall(r"[^\W\d]+", text))
    return bool(words & pools) and words <= {"s", *pools, *re.findall(r"\w+", fold(line.poster.name))}
