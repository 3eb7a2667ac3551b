"""The jutsu, abilities and items that a pasted sheet lists, and the headings that group them."""

from __future__ import annotations

import re
from typing import NamedTuple

from kumite import fold
from kumite_ninpocho.data.techniques import MASTER_WORDS
from kumite_ninpocho.data.vocabulary import SENSES, WEAPON_TYPES
from kumite_ninpocho.importing.sheet_affinities import ELEMENT
from kumite_ninpocho.importing.sheet_rows import is_name, is_nothing, split_outside_brackets

_MASTERED = "|".join((*MASTER_WORDS, "mastery", "m"))
_UNMASTERED = r"rank 1|r1|un-?mastered|not (?:yet )?mastered(?: yet)?|learn(?:ed|t)|known"
_GRADE = r"[edcbas][ -]?ranks?(?:ed)?|rank [edcbas]"
_KIND = r"ninjutsu|taijutsu|genjutsu|senjutsu|medical|jutsus?|techniques?"
_SUBTYPE = "|".join((ELEMENT, *SENSES, *WEAPON_TYPES))
_GROUP = f"{_GRADE}|{_KIND}|general|academy|basic|other|and|list"
_ASIDE = r" ?[(\[{]([^()\[\]{}]*)[)\]}]"
_SCHOOL = r"(?i)(?:.* )?(?:style|release|art|technique|\w+ton|ninp(?:o|ō|ou))"
_MARKED = (
    r"(?i)(?:(mastered|\d+ ?x) )?(.+?)"
    r"(?:[ -]((?:un|not )?mastered|master rank|rank [12]|r[12]|x ?\d+)|(\*+))?"
)
_NO_CHOICE = r"free|passive|active|slot \d+|link|.*\d.*|request here|(?:physical |chakra )?style|bloodline"


class Listed(NamedTuple):
    name: str
    notes: list[str]  # What is said of it in brackets, or after a dash.


def group_heading(text: str) -> bool:
    """Such as `Wind Jutsu`, `B-Rank` or `Mastered`."""
    words = re.sub(_ASIDE + "|:$", "", fold(text))
    word = rf"(?:{_GROUP}|{_SUBTYPE}|mastered|master rank|rank 2|{_UNMASTERED})(?: style| release)?"
    named = re.search(rf"\b(?:{_SUBTYPE}) (?:{_SUBTYPE})\b", words)  # Such as `Sand Storm`.
    return not named and bool(re.fullmatch(rf"(?:{word}(?: ?[/&,-] ?| |$)){{1,5}}", words))


def jutsu_heading(text: str) -> bool:
    """A heading that can only be over jutsu."""
    return group_heading(text) and bool(re.search(rf"\b(?:{_KIND}|mastered)\b", fold(text)))


def mastery_in(heading: str) -> bool | None:
    """What a heading says of the jutsu under it. A longer aside, such as `(M = mastered)`, says nothing."""
    words = re.sub(r"[(\[{](?!(?:all |un|not )?mastered[)\]}]).*|\bknown\b|\blearn\w+", "", fold(heading))
    if re.search(rf"\b(?:{_UNMASTERED})\b", words):
        return False
    return True if re.search(rf"\b(?:{_MASTERED})\b", words) else None


def read_listed(text: str, capitals: bool) -> list[Listed] | None:
    """The names on a line, or None if it is prose. With `capitals`, a name must have them."""
    found: list[Listed] = []
    for part in split_outside_brackets(text.replace(" / ", ", ")):
        if is_nothing(part):
            continue
        listed = _split_notes(part.removeprefix("and ").removesuffix("." if "," in text else ""))
        if found and re.fullmatch(f"{_MASTERED}|{_UNMASTERED}|{_GRADE}", fold(part)):
            found[-1].notes.append(part)
        elif is_name(listed.name, capitals or (bool(found) and found[0].name[0].isupper())):
            found.append(listed)
            if any(len(note.split()) > 4 for note in listed.notes) and not part.endswith((")", "]")):
                break  # The commas from here on are those of a description.
        elif found and (len(found) > 1 or is_name(found[0].name, capitals=True)):
            found[-1].notes.append(part)
        else:
            return None
    return found


def is_long_name(head: str, tail: str) -> bool:
    """Whether what is around a colon is one name, as `Fire Style: Ember` and `Eight Winds: Open Palm` are."""
    long = re.fullmatch(_SCHOOL, head) or " " in tail
    return bool(long) and is_name(tail, capitals=True) and not group_heading(tail)


def _split_notes(text: str) -> Listed:
    notes = [note for aside in re.findall(_ASIDE, text) for note in split_outside_brackets(aside)]
    name, *tails = re.split(r" ?[–—] ?| -+ ?|- | = ", re.sub(_ASIDE, "", text).strip())
    head, colon, tail = name.partition(":")
    if colon and not is_long_name(head, tail.strip()):
        name, tails = head, [tail, *tails]
    marked = re.fullmatch(_MARKED, name.strip())
    if not marked:
        return Listed("", notes)
    extras = [marked[1], marked[3], marked[4], *tails]
    return Listed(marked[2], [*notes, *(extra.strip() for extra in extras if extra and extra.strip())])


def read_mastery(listed: Listed) -> tuple[bool | None, list[str]]:
    """Whether a jutsu is said to be mastered, and the notes that say something else."""
    said = {True for note in listed.notes if re.fullmatch(_MASTERED, fold(note))}
    said |= {False for note in listed.notes if re.fullmatch(_UNMASTERED, fold(note))}
    if len(said) > 1:
        return None, listed.notes
    plain = f"{_MASTERED}|{_UNMASTERED}|{_GRADE}|{_KIND}|[edcbas]|link"
    return next(iter(said), None), [note for note in listed.notes if not re.fullmatch(plain, fold(note))]


def read_choice(listed: Listed, line: str) -> tuple[str, list[str]]:
    """An ability's name with any choice in round brackets, and its other notes."""
    notes = [note for note in listed.notes if fold(note) not in ("free", "link", "passive")]
    choices = [n for n in notes if f"({n})" in line and is_name(n) and not re.fullmatch(_NO_CHOICE, fold(n))]
    if len(choices) != 1 or (choices[0][0].islower() and " " in choices[0]):
        return listed.name, notes
    return f"{listed.name} ({choices[0]})", [note for note in notes if note != choices[0]]
