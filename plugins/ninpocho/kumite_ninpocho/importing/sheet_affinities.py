"""The affinities, advanced elements and senses on a pasted sheet."""

from __future__ import annotations

import re

from kumite import fold
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, NON_ELEMENTAL, SENSES, USUAL_ADVANCED

# Any other word is an element only where the sheet calls it advanced.
ELEMENT = "|".join((*BASE_ELEMENTS, *USUAL_ADVANCED, "non[ -]?elemental", "ne"))

_DEGREE = r"major|minor|advanced|ae|unlocked|knowledge|mastery|\d{1,4}/[1-9]\d{0,3}"
_FILLER = r"affinit(?:y|ies)|elements?|sensory|senses?|and|in|of|are|both|release|style"

Degrees = list[tuple[str, str]]  # An element or a sense, and how far the fighter has come in it.


def degree_heading(text: str) -> str | None:
    """The degree that a label such as `Major Affinities` names."""
    words = _words(text)
    return words[0] if len(words) == 1 and re.fullmatch(_DEGREE, words[0]) and "/" not in text else None


def read_degrees(text: str, heading: str = "") -> Degrees | None:
    """`Fire (Major), Wind (Minor)` or `Major: Fire, Wind`. It is None if any word is in doubt."""
    words = _words(re.sub(r"(?i) ?\((?:\w+ ?[+/&] ?[a-z]+)\)", "", text))
    named = {fold(word) for word in re.findall(r"\b[A-Z]\w{2,}", text)} - {"none", "not", "nothing", "still"}
    if words and not re.fullmatch(_DEGREE, words[0]):
        ends_with_own = len(words) == 2 and re.fullmatch(_DEGREE, words[1])
        if ends_with_own or not heading:
            found = _paired(words[::-1], named)  # Reversed, each degree comes before what it is of.
            return found and found[::-1]
        words.insert(0, heading)
    return _paired(words, named)


def stated_bases(text: str) -> dict[str, list[str]]:
    """The two elements that make an advanced one, from `Ice (Water + Wind)`."""
    base = "|".join(BASE_ELEMENTS)
    return {name: pair for name, *pair in re.findall(rf"(\w+) ?\(({base}) ?[+/&] ?({base})\)", fold(text))}


def _words(text: str) -> list[str]:
    joined = re.sub(r"\b(?:non[ -]?elemental|ne)\b", "non_elemental", fold(text))
    words = re.findall(r"\d+/\d+|n/a|\w+", joined)
    return [word.replace("_", "-") for word in words if not re.fullmatch(_FILLER, word)]


def _paired(words: list[str], named: set[str]) -> Degrees | None:
    found: Degrees = []
    degree = ""
    for word in words:
        if re.fullmatch(_DEGREE, word):
            degree = "advanced" if word in ("ae", "unlocked") else word
        elif degree and _suits(word, degree, word in named):
            found.append((word, degree))
        else:
            return None
    return None if words and re.fullmatch(_DEGREE, words[-1]) else found


def _suits(word: str, degree: str, named: bool) -> bool:
    if word in SENSES:
        return degree not in ("major", "minor", "advanced")
    if degree == "advanced":
        return word in USUAL_ADVANCED or (named and word not in (*BASE_ELEMENTS, NON_ELEMENTAL))
    return bool(re.fullmatch(ELEMENT, word)) and degree not in ("knowledge", "mastery")
