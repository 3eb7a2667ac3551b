"""Reading a sentence with a table of wordings. Each is a pattern that takes up the words that it matches.

The words left over decide what is played. A condition or a denial among them cancels the figures that it
applies to. A sentence counts as wholly read only if what is left is joining words, or narration that comes
before its figure.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, takewhile
from typing import NamedTuple

from kumite_ninpocho.importing.fields import plain_number

Found = Mapping[str, object]

_LONGEST_SENTENCE = 400  # Characters. A longer one is kept unread.
_FIRST_MARK = 0xE000  # Each consumed span leaves one character of the private-use area in its place.
MARK = "[\ue000-\uf8ff]"
END = rf"(?= ?(?:[,;.()]|$|and |but |{MARK}))"  # Nothing more is said in this clause.

_CONDITION = (
    r"if|when|whenever|unless|while|whilst|should|provided|(?:as|so) long as|until|only|after|before|upon|"
    r"except|assuming|in case|once(?= \w)|during|depending"
)
_OPENS_CONDITION = rf" ?(?:{_CONDITION})\b"
_CLAUSE_END = (
    rf"(?:[;()]|,|:(?= )| [-|] | but )(?! ?(?:but )?only\b)| and | plus |(?<={MARK}) (?=that |which )"
    rf"| (?=with (?:an? )?\d+% )"
)
# Words that put the rest of the sentence in doubt.
_HEDGE = (
    rf"\b(?:{_CONDITION}|either|otherwise|for (?:every|each)|(?:each|every|any) time|optional(?:ly)?|"
    r"(?:may|can) (?:choose|pay|spend|opt|also)|chance|on (?:an? )?"
    r"(?:crit\w*|natural|miss|partial|fail\w*))\b"
    r"|% of the time|^ ?(?:so|example|e\.g|for (?:example|instance)|against|versus|vs|at night|in "
    r"(?:the )?\w+ ?$|with '\w)"
)
# Words that put only their own clause in doubt.
_DOUBT = (
    rf"(?:\b(?:not|no|never|cannot|without|nor|neither|cant|doesnt|wont)\b|n't\b|'\w[^']*'(?!\w)).*{MARK}"
    r"|\b(?:instead|extra|additional|another|further|bonus|more|less|fewer|reduc\w+|lower\w*|adds?|adding|"
    r"reflect\w*|absorb\w*|prevent\w*|negat\w+|ignor\w+|withstand\w*|stor(?:es?|ing)|divided|shared|"
    r"total\w*|combined|"
    rf"between|at least|up to|next|later|subsequent\w*|user (?:takes|suffers|loses))\b(?: \w+){{0,3}} ?{MARK}"
    rf"|(?:\d|\bor)(?: (?:to|or|x|-|\+))? ?{MARK}"
    rf"|{MARK} ?(?:x |\+ ?\d|or \d+ ?$|(?:\w+ )?(?:instead|more|less|total|split|divided|shared|spread|"
    r"reduction|taken|against|versus|vs|per|over \d|next|later|to (?:the )?"
    r"(?:user|self|themselves|you)\w*)\b)"
)
# A number with no sign or unit, which could be a rival to the sentence's main figure.
STRAY_NUMBER = (
    r"(?<![\w.+-])(?<!rank )(?<!level )(?!1\b)\d+(?:\.\d+)?\b(?!\.\d|%|-[a-z]| (?:[ac]p|rounds?|turns?|"
    r"seconds?|minutes?|met(?:er|re)s?|f[eo]+t|yards?|ranks?|levels?|stacks?|targets?|handseals|degrees)\b)"
)
_DELAYED = (
    r"\b(?:later|afterwards?|delay\w*|eventually|(?:next|following) (?:round|turn)|in \d+ (?:round|second)s?|"
    r"at the (?:end|start|beginning) of)\b"
)
_BACKFIRES = r"\b(?:recoil\w*|backlash|backfir\w+|self-\w+|(?:your|them|him|her)sel(?:f|ves))\b"
_JOINING_WORDS = (
    "a an the this it its it's is are be has have gets get gains gain with and but at for of to on in by "
    "as also there there's that which jutsu technique attack target user can will does do deals deal "
    "dealing doing carries cast used use rolled each all plus then just too them 1 - + | "
)
_JOINING = frozenset(_JOINING_WORDS.split())
RULE_WORDS = (
    r"[%']\B|\B'|\d(?<!\b1)|\b(?:damage|[hca]p|dc|accuracy|dodg\w+|saves?|heal\w*|barriers?|bind\w*|bound|"
    r"bleed\w*|suppress\w*|stun\w*|blind(?:s|ed|ness)?|poison\w*|paraly\w+|immobil\w+|disarm\w*|knock\w*|"
    r"prone|"
    r"silenc\w+|slow(?:s|ed)|drain\w*|clones?|stealth|sneak|critical\w*|rounds?|seconds|ignor\w+|bypass\w*|"
    r"auto\S*|un(?:avoid|block|dodge)\w+|reflexive\w*|handseals|called shots?|everyone|everybody|area|aoe|"
    r"all(?:y|ies)|targets|checks?|traps?|hidden|mainten\w+|maintain\w*|stack\w*|(?:de)?buffs?|penalt\w+|"
    r"cannot|can't|never|must|instead|random\w*|twice|double\w*|half|halve\w*|free)\b"
)


class Wording(NamedTuple):
    """A way to say something. Its reader gives the facts, or None if the words only look like it."""

    pattern: str
    read: Callable[[re.Match[str]], Found | None]


def wording(pattern: str, *keys: str, **fixed: object) -> Wording:
    """A wording whose groups give the facts of these keys, in order. Digits are read as a number."""

    def read(match: re.Match[str]) -> Found:
        said = {key: words for key, words in zip(keys, match.groups(), strict=True) if words}
        numbers = {key: plain_number(words) for key, words in said.items() if not words[-1].isalpha()}
        return said | numbers | fixed

    return Wording(pattern, read)


@dataclass(eq=False)
class Fact:
    key: str
    value: object
    words: str  # The span that it was read from.
    played: bool = False  # Set once it has a place in the draft.


@dataclass(eq=False)
class Reading:
    sentence: str
    facts: list[Fact] = field(default_factory=list)
    understood: bool = False
    unread: str = ""
    hedged: bool = False
    doubted: list[str] = field(default_factory=list)  # Keys whose figure another number puts in doubt.

    @property
    def whole(self) -> bool:
        return self.understood and all(fact.played for fact in self.facts)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.%+/'-])(?<!\d,)(?:{pattern})(?![\w%]|[/.,]\d)")


def read_sentence(sentence: str, words: str, wordings: Iterable[Wording], narrated: bool) -> Reading:
    """`words` is the sentence respelled. Only a `narrated` one may have words of its own beside a figure."""
    if len(words) > _LONGEST_SENTENCE:
        return Reading(sentence, unread=words, hedged=True)
    rest, spans = _consume(words, wordings)
    clauses = re.split(_CLAUSE_END, rest)
    sure, hedged = _sure_clauses(clauses, narrated)
    marked = {mark: spans[ord(mark) - _FIRST_MARK] for mark in re.findall(MARK, " ".join(sure))}
    kept = [span for mark, span in marked.items() if not _is_delayed_or_recoil(span, rest, mark)]
    doubted = _doubted(kept, clauses)
    kept = [span for span in kept if not any(fact.key in doubted for fact in span)]
    facts = [fact for span in kept for fact in span]
    understood = (
        bool(kept) and len(kept) == len(spans) and not hedged and _holds_no_rule(rest, spans, narrated)
    )
    voided = " ".join(fact.words for span in spans if span not in kept for fact in span)
    return Reading(sentence, facts, understood, f"{re.sub(MARK, '', rest)} {voided}", hedged, doubted)


def _is_delayed_or_recoil(span: Sequence[Fact], rest: str, mark: str) -> bool:
    """Whether it is damage that comes later, or that the user takes."""
    if not any(fact.key in ("damage", "damage_percent") for fact in span):
        return False
    before, _, after = rest.partition(mark)
    clause = re.split(_CLAUSE_END, before)[-1] + re.split(_CLAUSE_END, after)[0]
    people = re.findall(r"\b(?:user|you|targets?|they|them|anyone|everyone|whoever)\b(?!')", before)
    taken = re.search(r"\b(?:tak|suffer|los|receiv|sustain|endur)\w* (?:\w+ )?$", before)
    done_to = re.search(r"\b(?:user|you) $", before) and re.match(r"for |\d", span[0].words)
    own = (taken and people[-1:] in (["user"], ["you"])) or done_to or re.search(_BACKFIRES, clause)
    return bool(own or re.search(_DELAYED, f"{before} {clause}"))


def _doubted(kept: Sequence[Sequence[Fact]], clauses: Sequence[str]) -> list[str]:
    """The amounts that can't be trusted, since the sentence has a number that nothing accounts for."""
    always = " ".join(takewhile(lambda clause: not re.search(_HEDGE, clause), clauses))
    amounts = _amounts(kept, ("damage", "heal", "cp"))
    rivals = {a.key for a, b in combinations(amounts, 2) if a.key == b.key and a.value != b.value}
    stray = re.search(STRAY_NUMBER, always)
    return [fact.key for fact in amounts if stray or fact.key in rivals]


def _consume(words: str, wordings: Iterable[Wording]) -> tuple[str, list[list[Fact]]]:
    spans: list[list[Fact]] = []
    for pattern, read in wordings:
        place = 0
        while match := _compiled(pattern).search(words, place):
            place = match.start() + 1
            if (found := read(match)) is not None:
                words = f"{words[: match.start()]}{chr(_FIRST_MARK + len(spans))}{words[match.end() :]}"
                spans.append([Fact(key, value, match[0].strip()) for key, value in found.items()])
    return words, spans


def _sure_clauses(clauses: Sequence[str], narrated: bool) -> tuple[list[str], bool]:
    """The clauses that always hold, and whether any other clause is conditional."""
    sure: list[str] = []
    hedged = False
    for place, clause in enumerate(clauses):
        if re.search(_HEDGE, clause):
            # `..., if it is wet` governs what went before, as `..., and if it is wet, ...` does not.
            last = not "".join(clauses[place + 1 :]).strip()
            afresh = re.search(rf"{MARK}|\b(?:then|it|they) \w+ \w+ \w+", clause) or not clauses[place - 1]
            hedged, sure = True, [] if last and re.match(_OPENS_CONDITION, clause) and not afresh else sure
        elif not (narrated or _only_joins(clause)):
            return ([] if re.match(_OPENS_CONDITION, clauses[-1]) else sure), hedged
        elif not hedged and not re.search(_DOUBT, clause):
            sure.append(clause)
    return sure, hedged


def _only_joins(words: str) -> bool:
    return _JOINING.issuperset(re.findall(r"[^\s,;.:()\ue000-\uf8ff]+", words))


def _holds_no_rule(rest: str, spans: Sequence[Sequence[Fact]], narrated: bool) -> bool:
    """Whether the words that no wording consumed hold no rule."""
    if not narrated:
        return _only_joins(rest)
    places = [(mark.start(), spans[ord(mark[0]) - _FIRST_MARK]) for mark in re.finditer(MARK, rest)]
    figures = [place for place, span in places if _amounts([span], ("damage", "heal"))]
    turn = figures[0] if figures else places[-1][0]
    if all(fact.key == "things" for span in spans for fact in span):  # `Whips up 4 bands of wind`.
        turn = len(rest)
    return not re.search(RULE_WORDS, rest[:turn]) and _only_joins(rest[turn:])


def _amounts(spans: Iterable[Sequence[Fact]], keys: Sequence[str]) -> list[Fact]:
    """The facts of these keys that are plain numbers."""
    return [fact for span in spans for fact in span if fact.key in keys and not isinstance(fact.value, str)]


class Facts:
    """What some sentences say together. The first to give a figure wins, and no other is played."""

    def __init__(self, readings: Iterable[Reading]) -> None:
        self.all = [fact for reading in readings for fact in reading.facts]

    def without(self, keys: Iterable[str]) -> Facts:
        return Facts([Reading("", [fact for fact in self.all if fact.key not in keys])])

    def __contains__(self, key: str) -> bool:
        return bool(self.every(key))

    def every(self, key: str) -> list[Fact]:
        return [fact for fact in self.all if fact.key == key]

    def peek(self, key: str) -> object:
        return next((fact.value for fact in self.every(key)), None)

    def take(self, key: str) -> object:
        """Its value, which the caller must put in the draft."""
        value = self.peek(key)
        for fact in self.every(key):
            fact.played |= fact.value == value
        return value

    def take_every(self, key: str) -> list[object]:
        """Each value given for it, all of which the caller must put in the draft."""
        for fact in self.every(key):
            fact.played = True
        return [fact.value for fact in self.every(key)]

    def take_all(self, *keys: str, prefix: str = "") -> dict[str, object]:
        return {key: self.take(prefix + key) for key in keys if prefix + key in self}
