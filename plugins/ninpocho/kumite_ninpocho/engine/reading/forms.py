"""The form of a technique that a post asks for: its rank, special actions, and sense or weapon type."""

from __future__ import annotations

import re

from kumite import Line, fold
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import MASTER_WORDS, BasicStrike, Technique
from kumite_ninpocho.data.vocabulary import SENSES, WEAPON_TYPES
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.reading.belongings import find_item, find_named, weapon_names
from kumite_ninpocho.engine.reading.specials import SPECIAL, special_named, specials_meant

_RANKS = (*MASTER_WORDS, "rank 1", "r1")
BARE_HANDS = ("bare handed", "barehanded", "bare hands", "fists", "fist", "hands", "unarmed", "no weapon")


def is_form(technique: Technique, words: str) -> bool:
    """Whether the folded words choose among the technique's own forms."""
    return bool(
        words in _RANKS
        or special_named(technique, words)
        or re.search(SPECIAL, words)
        or _sense_in(technique, words)
        or (isinstance(technique, BasicStrike) and words in WEAPON_TYPES)
    )


def is_option(line: Line, technique: Technique, words: str) -> bool:
    """Whether the words say how the technique is used. An item is more likely an action of its own."""
    if find_item(line, words):
        return technique.dodge
    weapon = find_named(words, weapon_names(line.fight, sheet_of(line)))
    if weapon or (words in BARE_HANDS and words != "hands"):
        noted = re.search(r"(?i)\b(?:with|using) ", " ".join(line.notes))
        return technique.school == "taijutsu" or bool(noted)
    if re.search(SPECIAL, words):
        return False
    return is_form(technique, words) or bool(hooks.read_option(line.fight, line, technique, words))


def read_form(
    line: Line, known: Technique, typed: list[str], implied: list[str]
) -> tuple[Technique, list[str], list[str]]:
    """The technique, its special actions, and what the record calls each choice.

    A special that is `implied` counts only once.
    """
    words = [fold(word) for word in (*typed, *implied) if is_form(known, fold(word))]
    technique = _at_rank(line, known, {word in MASTER_WORDS for word in words if word in _RANKS})
    specials = _specials(line, known, typed, implied)
    labels = [f"special action {name}" if name.isdigit() else name for name in specials]
    for word in words:
        if sense := _sense_in(known, word):
            if technique.subtype not in (None, sense):
                cause = f"{known.name} takes the {technique.subtype} sense, not {sense}."
                raise line.refuse(cause, f"To change it, write (sensory switch to {sense}).")
            labels += [] if technique.subtype else [sense]
            technique = technique.swapped(sense)
        elif isinstance(known, BasicStrike) and word in WEAPON_TYPES:
            technique = technique.swapped(word)
    return technique, specials, labels


def _sense_in(technique: Technique, words: str) -> str | None:
    sense = re.sub(r"^sense:? | sense$", "", words)
    return sense if technique.school == "genjutsu" and sense in SENSES else None


def _at_rank(line: Line, known: Technique, mastered: set[bool]) -> Technique:
    if len(mastered) > 1:
        raise line.refuse(f"{known.name} is posted both at Rank 1 and as mastered.", "Keep one of them.")
    if known.master and not known.mastered and True in mastered:
        cause = f"{line.actor} has not mastered {known.name}."
        raise line.refuse(cause, f"If they have, write '{known.name} (master)' on the sheet.")
    return known if False in mastered else known.best


def _specials(line: Line, known: Technique, typed: list[str], implied: list[str]) -> list[str]:
    noted = [name for word in implied if (name := special_named(known, fold(word)))]
    posted: list[str] = []
    for word in map(fold, typed):
        if name := special_named(known, word):
            posted.append(name)
        elif re.search(SPECIAL, word) and not (noted and re.fullmatch(SPECIAL, word)):
            posted += specials_meant(line, known, word)
    return [*posted, *(name for name in dict.fromkeys(noted) if name not in posted)]
