"""Reading one line into actions, however it is worded: `then Kai attacks Ren w/ Katana x2`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from kumite import limits
from kumite.engine.actions import Action
from kumite.posts.costs import CONDITION, opening_cost
from kumite.posts.lines import Line
from kumite.refusals import Refusal
from kumite.words import fold

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

MOST_PARTS = 8
AGAIN = re.compile(r",? \(?(?:once )?(?:again|more)\)?(?=$|[ ,])", re.IGNORECASE)

_LEAD_IN = r"(?i)(?:(?:first|then|next|also|finally|lastly|and|now),? ){0,2}"
_WILL = r"(?i)(?:will|(?:am|is) going to|going to|tr(?:y|ies) to|attempts? to|then|also) "
_REPEAT = re.compile(
    r"(?:^| )\(?(?:(1?[1-9]|10) ?(?:[x×]|times)|[x×] ?(1?[1-9]|10)|(twice))\)?(?= |$)", re.IGNORECASE
)
_NEXT = r"(?i)(?:[.,;]? action \d: |[.,;]? (?:and )?then,? |[.;] |(?P<and>,? and ))(?![^(\[]*[)\]])"
# Such a word may bear on all that follows it.
_QUALIFIER = r"\b(?:not?|never|dont|unless|or|else|otherwise|instead|after|before)\b|n't\b"
_FIGURES = {"two": "2", "three": "3", "four": "4", "five": "5"}
_CASTING_VERB = (
    r"(?i)(?:use|cast|perform|fire|throw|launch|unleash|shoot|hurl|activate)e?s? (?:(?:an?|the|my|his|her) )?"
)
_RESPELLINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"(?<!\w)w/(?!o\b) ?": "with ",
    r" ?[\[(](?:[A-ES][ -]?rank|rank:? [A-ES])[\])]|(?<=[\[(])[A-ES][ -]?rank, ": "",
    r"\b(?:him|her|them)self\b": "myself",
    r"\b(with|using|use|draw|equip|sheathe|swing|imbue|up) (?:his|her|their|my) ": r"\1 ",
    r",? (?:[|–—-] )?\(?targets?: ?([^()]+)\)?$": r" at \1",
    r"(?<= )(two|three|four|five)(?= [a-z])": lambda word: _FIGURES[word[0].lower()],
    AGAIN.pattern: "",
}


def read_actions(line: Line, several: bool = True) -> list[Action]:
    """The line as it stands if that means anything, or else in parts, or in plainer words."""
    try:
        return [_read_one(line)]
    except Refusal:
        if len(line.text) > limits.ACTION_CHARACTERS:
            raise
        if several and (parts := _parts(line)):
            return [action for part in parts for action in read_actions(part, several=False)]
        if line.repeats == 1 and (repeat := _REPEAT.search(line.text)):
            count = int(repeat[1] or repeat[2] or 2)
            once = replace(line, text=_REPEAT.sub("", line.text, 1).strip(), repeats=count)
            return [action for _ in range(count) for action in read_actions(once, several=False)]
        if (plainer := _plainer(line)) != line.text:
            try:
                return [_read_one(replace(line, text=plainer))]
            except Refusal as refusal:  # It is the better one only if it says more.
                if not refusal.problems[0].cause.endswith("is not understood."):
                    raise
        raise


def is_readable(line: Line, several: bool = True) -> bool:
    try:
        read_actions(line.on_trial(), several)
    except Refusal:
        return False
    return True


def as_imperative(line: Line, text: str) -> tuple[str, bool]:
    """`attack Ren` for `then Kai attacks Ren`, and whether the text had the actor for its subject."""
    lead = re.match(_LEAD_IN, text)
    text = text[lead.end() if lead else 0 :]
    if line.opens_with(line.entries, text):
        return text, False
    rest = _after_subject(line, text)
    order = text if rest is None else rest
    while will := re.match(_WILL, order):
        order = order[will.end() :]
    fly = re.match(_CASTING_VERB, order)
    if fly and line.opens_with(line.entries, order[fly.end() :]):
        return f"use {order[fly.end() :]}", rest is not None or fly[0].split()[0].endswith("s")
    first, space, others = order.partition(" ")
    verb = next((stem for stem in _stems(first.lower()) if stem in openers(line.fight.rules)), first)
    return verb + space + others, rest is not None or verb.lower() != first.lower()


@lru_cache(maxsize=8)
def openers(rules: Rulebook) -> set[str]:
    """The words that an action may start with, other than a technique's name."""
    return {"use", "cast", "perform", *(word for verb in rules.verbs for word in verb.openers)}


def _parts(line: Line) -> list[Line]:
    """The parts of `Dodge, then punch Bo`, or none unless each can be read by itself."""
    gaps = [*re.finditer(_NEXT, line.text)]
    if not 0 < len(gaps) <= MOST_PARTS or line.notes or line.taken:
        return []
    text = fold(line.text)
    if CONDITION.search(text) or re.search(_QUALIFIER, text) or text.partition(":")[0] in line.commanded:
        return []
    for gap in reversed(gaps):
        first, rest = replace(line, text=line.text[: gap.start()]), replace(line, text=line.text[gap.end() :])
        if is_readable(first, several=False):
            costed = [bool(opening_cost(part.text, line.fight.rules.gauges)) for part in (first, rest)]
            if costed == [True, False] or (gap["and"] and _may_share_verb(first, rest)):
                return []
            others = [rest] if is_readable(rest, several=False) else _parts(rest)
            return [first, *others] if others else []
    return []


def _may_share_verb(first: Line, rest: Line) -> bool:
    """Whether the first part's verb may cover the rest, as in `release Fog and Ember`."""
    if fold(as_imperative(rest, rest.text)[0]).partition(" ")[0] not in openers(rest.fight.rules):
        return True
    words = as_imperative(first, first.text)[0].split()
    shared = (" ".join([*words[:count], rest.text]) for count in range(1, min(len(words), 3)))
    return any(is_readable(replace(rest, text=text), several=False) for text in shared if words[0] != "use")


def _after_subject(line: Line, text: str) -> str | None:
    words = text.split(" ")
    if fold(words[0]) in ("i", "i'll", "i'm"):
        return " ".join(words[1:])
    for count in range(min(len(words) - 1, 5), 0, -1):
        if line.names_within(" ".join(words)).get(fold(" ".join(words[:count]))) == line.actor:
            return " ".join(words[count:])
    return None


def _stems(word: str) -> Iterator[str]:
    yield word
    for ending, stem in (("s", ""), ("es", ""), ("ing", ""), ("ing", "e")):
        if word.endswith(ending):
            yield word.removesuffix(ending) + stem
    if word.endswith("ing"):
        yield word[:-4]  # As in `grabbing`.


def as_choice(line: Line, text: str) -> str | None:
    """`choose Ren for Grudge` for `my Grudge is Ren`, if the poster has that entry with a choice."""
    for entry in line.entries if text[:3].lower() == "my " else ():
        if entry.choose and (said := re.fullmatch(rf"(?i)my {re.escape(entry.name)} is (.+?)[.!]*", text)):
            return f"choose {said[1]} for {entry.name}"
    return None


def _plainer(line: Line) -> str:
    cost = opening_cost(line.text, line.fight.rules.gauges)
    text = line.text.removeprefix(cost)
    spoken, colon, order = text.partition(": ")
    if colon and fold(spoken) in line.commanded:
        cost, text = cost + spoken + colon, order
    text = as_choice(line, text) or as_imperative(line, text)[0]
    for pattern, plain in _RESPELLINGS.items():
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    last = re.search(r" \(([^()]+)\)$", text)  # `attack Ren (Katana)`.
    if last and line.poster and fold(last[1]) in map(fold, line.fight.ruleset.aids(line.poster.sheet)):
        text = f"{text[: last.start()]} with {last[1]}"
    return cost + text.strip() if text.strip().lower() != line.text.removeprefix(cost).lower() else line.text


def _read_one(line: Line) -> Action:
    """Read the line as one action, its minion's after `Toad:`. If it is refused, it leaves no reports."""
    assert line.poster
    cost = opening_cost(line.text, line.fight.rules.gauges) if ":" in line.text else ""
    spoken, colon, order = line.text.removeprefix(cost).partition(":")
    named = colon and (line.commanded.get(fold(spoken)) or line.find_fighter(spoken))
    if named and named not in (line.poster.name, *line.commanded.values()):
        raise line.refuse(f"{line.poster.name} doesn't command {named}.", "Give them a post of their own.")
    reported, taken = len(line.reports), len(line.taken)
    try:
        return replace(line, actor=named).read(cost + order.strip()) if named else line.read(line.text)
    except Refusal:
        del line.reports[reported:], line.taken[taken:]
        raise
