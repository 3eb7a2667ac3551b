"""The ways that an ability ties an effect to a trigger, a condition or a wound.

Such a sentence is read whole or not at all, so that its effect is never played without its condition. It
gives the fact `riders`, a list of effects as a file holds them.
"""

from __future__ import annotations

import re
from typing import cast

from kumite_ninpocho.importing import effect_wordings
from kumite_ninpocho.importing.exception_wordings import EXCEPTIONS, STANCE, USER
from kumite_ninpocho.importing.fields import Fields
from kumite_ninpocho.importing.figure_wordings import COUNT
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import Found, Wording, read_sentence

_WHO = r"(?:the user|you|they)"
_AS = r"(?:when(?:ever)?|after|(?:each|every|any) time|if|upon|on)"
TRIGGERS = {
    "I am hit": (
        rf"{_AS} (?:{_WHO} (?:is|are|gets?) (?:hit|struck)|being (?:hit|struck))|every (?:\S+ )?hit "
        rf"{_WHO} takes?"
    ),
    "I dodge": rf"{_AS} (?:{_WHO} (?:successfully )?dodges?|(?:successfully )?dodging|a successful dodge)",
    "I miss": rf"{_AS} (?:{_WHO} miss(?:es)?|missing|a miss)",
    "I hit": (
        rf"{_AS} (?:{_WHO} (?:hits?|lands? an? (?:hit|attack))|hitting|landing an? (?:hit|attack))|every "
        r"(?:full )?hit (?:from|with)"
    ),
    "a round starts": r"at the (?:start|beginning) of (?:per|1|the) round",
}

_WHILE = r"(?:while|whilst|when(?:ever)?|if|(?:for )?(?:as|so) long as)"
_AM = rf"(?:{USER} (?:is|are) )?"
# Each condition as a file holds it, by its words.
_CONDITIONS = {
    rf"{_WHILE} (?:{STANCE} is (?:on|active|up)|{_AM}in {STANCE})": "I have defensive stance",
    rf"(?:{_WHILE} {_AM})?(?:below|under) ({N})% (?:max )?hp": "my hp is below {}%",
    rf"{_WHILE} (?:the user's|your) hp is (?:below|under) ({N})%": "my hp is below {}%",
    rf"(?:{_WHILE} {_AM})?(?:above|over) ({N})% (?:max )?hp": "my hp is above {}%",
    rf"{_WHILE} {_AM}bleeding": "I am bleeding",
}
_OWN = (*EXCEPTIONS, *effect_wordings.MODIFIERS, *effect_wordings.OWNERS_MODIFIERS)


def own_modifiers(words: str) -> list[Fields]:
    """The owner's modifiers, if that is all that the words say."""
    reading = read_sentence(words, words, _OWN, narrated=False)
    if not reading.understood or any(fact.key != "effects" for fact in reading.facts):
        return []
    if re.search(r"\b(?:targets?|them|they|inflict|impos|appl)", words):
        return []
    effects = [each for fact in reading.facts for each in cast(list[Fields], fact.value)]
    if any("chance" in each for each in effects):
        return []
    return [{key: value for key, value in each.items() if key != "on"} for each in effects]


def _riders(effects: list[Fields], added: Fields) -> Found | None:
    return {"riders": [added | each for each in effects]} if effects else None


def always(words: str) -> list[Fields]:
    effects = own_modifiers(words)
    return [] if any("lasts" in each for each in effects) else effects


def _conditional(match: re.Match[str]) -> Found | None:
    for words, condition in _CONDITIONS.items():
        for shape in (rf"{words},? (?P<rest>.+)", rf"(?P<rest>.+?),? {words}"):
            if (said := re.fullmatch(shape, match[0])) and (effects := always(said["rest"])):
                figures = (each for each in said.groups() if each != said["rest"])
                return _riders(effects, {"if": condition.format(*figures)})
    return None


def _triggered(match: re.Match[str]) -> Found | None:
    """A modifier must say how long it lasts, and one that lasts the battle how far it stacks."""
    when = next((when for when, words in TRIGGERS.items() if re.fullmatch(words, match["when"])), None)
    effects = own_modifiers(re.sub(r"^they ", "the user ", match["rest"]))
    bounded = all("lasts" not in each and match["stacks"] for each in effects) if match["battle"] else None
    if not when or match["when"].startswith("every") and " time " not in match["when"]:
        return None
    if not (bounded or all("lasts" in each for each in effects)):
        return None
    return _riders(effects, {"when": when} | ({"stacks": int(match["stacks"])} if match["stacks"] else {}))


def _wounded(match: re.Match[str]) -> Found | None:
    """`For every 10% of max HP lost, +1 accuracy, up to +4`."""
    rest = re.sub(
        r"^(?:all )?(?:of )?(?:the user's |your )?(.+) (?:go(?:es)? up|rises?|increases?) by \+?(\S+)$",
        r"+\2 \1",
        match["rest"],
    )
    rest = re.sub(r"(?:all )?secondar(?:y stats|ies)", "accuracy/dodge/dc/save", rest)
    effects = always(rest)
    units = {str(each["value"]).endswith("%") for each in effects}
    if len({each["value"] for each in effects}) != 1 or (match["most"] and units != {"%" in match["most"]}):
        return None
    per = f" per {match['step']}% of my missing hp" + (f" up to {match['most']}" if match["most"] else "")
    return {"riders": [each | {"value": f"{each['value']}{per}"} for each in effects]}


RIDERS: tuple[Wording, ...] = (
    Wording(
        rf"^for (?:every|each) (?P<step>{N})% (?:of )?(?:their |your |the user's )?(?:max )?hp "
        rf"(?:that(?:'s| is) |{_WHO} (?:has |have |is |are )?)?(?:gone|lost|missing), (?P<rest>.+?)"
        rf"(?:,? \(?(?:to a (?:limit|cap) of|(?:to )?up to|capped at|max) [+-]?(?P<most>{N}%?)(?: secondaries)?\)?)?$",
        _wounded,
    ),
    Wording(
        r"^(?P<when>[^,]+), (?P<rest>.+?)(?P<battle> (?:for the rest of|until the end of) the battle)?"
        rf"(?:,? \(?(?:stacking|stacks|and this stacks) (?:up to )?(?P<stacks>{COUNT}) times\)?)?$",
        _triggered,
    ),
    Wording(r"^.+$", _conditional),
)
