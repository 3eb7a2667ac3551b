"""Which special action a post means: by its name, its number, or words of its description."""

from __future__ import annotations

import re

from kumite import Line, fold, listed, quote
from kumite_ninpocho.data.techniques import Technique

SPECIAL = r"(?<!\w)special(?: actions?)?(?!\w)"

_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3}
_NUMBERED = rf"({'|'.join(_ORDINALS)}) {SPECIAL}|{SPECIAL} ?[:–—-]? ?(?:#|no\.? |number )?(\d)(?:$|[,;:)]| -)"
# These say nothing of which special action is meant.
_COMMON = (
    "the|and|for|with|that|this|its|into|one|all|can|but|are|has|her|his|him|them|they|their|from|when|then|"
    "use|using|special|action|jutsu|user|target|damage|accuracy|cost|going|goes|not|than|each|will|only"
)
_ORDERED = r"special actions?(?: ?[,:(–—-]| (?:to|that|which|for|so)\b)"
_NOT = r"(?:\bno|\bnot|\bwithout|n't|\binstead of|\brather than) (?:\w+ )?$"
_TURNED_DOWN = (
    rf"^(?:\S+ )?(?:no|not|nothing|without|saving|skip(?:ping)?|\w+n't) (?:\w+ ){{0,2}}{SPECIAL}"
    rf"|{SPECIAL}\W+(?:no|none|n/a|not (?:used|needed)|(?:next|last) \w+|later)$"
)
_OPENING_WORDS = 8  # Of a description, in a list of choices.
_STEM_LETTERS = 4


def special_named(technique: Technique, words: str) -> str | None:
    """From exactly `split`, `the split special` or `Special Action: Split`."""
    bare = re.sub(rf"^(?:the )?(?:{SPECIAL}(?: ?[:–—-] ?| |$))?| {SPECIAL}$", "", words)
    return next((name for name in (words, bare) if name in technique.specials), None)


def specials_meant(line: Line, technique: Technique, typed: str) -> list[str]:
    """The special actions that the text asks for. It is refused if it doesn't make clear which."""
    text, names = fold(typed), [*technique.specials]
    if re.search(_TURNED_DOWN, text):
        return []
    if technique.name_only:
        return []  # The moderator, who is reminded of it, has the post.
    if not names:
        raise line.refuse(f"{technique.name} has no special action.", f"Take out {quote(typed)}.")
    if numbered := re.search(_NUMBERED, text):
        place = _ORDINALS.get(numbered[1]) or int(numbered[2])
        meant = [str(place)] if str(place) in names else names[place - 1 : place]
    else:
        meant = _named_in(text, names) or _described(technique, text)
    if not meant:
        cause = f"{quote(typed)} doesn't say which special action of {technique.name} is meant."
        choices = listed((_introduced(technique, name) for name in names), "or")
        raise line.refuse(cause, f"Write 'Special Action: {names[0]}', choosing from {choices}.")
    return meant


def _is_nameless(name: str) -> bool:
    return name.isdigit() or name == "special action"


def _named_in(text: str, names: list[str]) -> list[str]:
    found = []
    for name in sorted(names, key=len, reverse=True):
        if not _is_nameless(name) and (match := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)):
            if not re.search(_NOT, text[: match.start()]):
                found.append(name)
            text = text.replace(match[0], "_")
    return [name for name in names if name in found]


def _described(technique: Technique, text: str) -> list[str]:
    """The one special action that shares a telling word with the text, or the only one there is."""
    said = _stems(text)
    stems = {name: _stems(f"{name} {each.description}") for name, each in technique.specials.items()}
    if len(stems) == 1 and (not said or (_is_nameless(*stems) and re.search(_ORDERED, text))):
        return [*stems]
    shared = {name: said & own for name, own in stems.items()}
    telling = [
        name
        for name, own in shared.items()
        if own.difference(*(words for other, words in shared.items() if other != name))
    ]
    return telling if len(telling) == 1 else []


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d]{3,}", fold(text))
    return {word[:_STEM_LETTERS] for word in words if not re.fullmatch(_COMMON, word)}


def _introduced(technique: Technique, name: str) -> str:
    words = technique.specials[name].description.split()
    opening = " ".join(words[:_OPENING_WORDS]) + "..." * (len(words) > _OPENING_WORDS)
    return f"{name} ({opening})" if opening else name
