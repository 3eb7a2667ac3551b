"""The form of a technique that a post asks for: its rank, special actions, and sense or weapon type."""

from __future__ import annotations

import re

from kumite import Line, fold, listed, quote
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import MASTER_WORDS, BasicStrike, Technique
from kumite_ninpocho.data.vocabulary import SENSES, WEAPON_TYPES
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.reading.belongings import find_item, find_named, weapon_names

_RANKS = (*MASTER_WORDS, "rank 1", "r1")
BARE_HANDS = ("bare handed", "barehanded", "bare hands", "fists", "fist", "hands", "unarmed", "no weapon")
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


def special_named(technique: Technique, words: str) -> str | None:
    """From exactly `split`, `the split special` or `Special Action: Split`."""
    bare = re.sub(rf"^(?:the )?(?:{SPECIAL}(?: ?[:–—-] ?| |$))?| {SPECIAL}$", "", words)
    return next((name for name in (words, bare) if name in technique.specials), None)


def specials_meant(line: Line, technique: Technique, typed: str) -> list[str]:
    """The special actions that the text asks for by name, number or description. A doubt is refused."""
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
