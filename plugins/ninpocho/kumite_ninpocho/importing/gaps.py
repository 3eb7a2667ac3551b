"""Figures that an entry states in words that weren't read. Each is left blank, for a person to fill in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import cast

from kumite_ninpocho.importing.fields import BLANK, Fields
from kumite_ninpocho.importing.reading import ReadPassage
from kumite_ninpocho.importing.wordings import STRAY_NUMBER

_AMOUNT = rf"(?=\d\d){STRAY_NUMBER}|\b(?:doubl|tripl|halve)"
# Unread words that may give each figure anew.
_RESTATES = {
    "cp": r"\d cp\b(?! per round| damage)|\b(?:costs?|cheaper|price)\b",
    "maintain": r"\d cp per round|\bmaint",
    "damage": rf"{_AMOUNT}|\d% (?:\w+ )?(?:damage|harder|stronger)|\bdamage\b.*\d%",
    "heal": rf"{_AMOUNT}|\bheal\w*.*\d%",
    "hits": r"\b(?:\d+ (?:more |extra )?|extra |additional |another )(?:times|hits?|strikes?)\b|\bhits\b.*\d",
    "accuracy": r"\b(?:accuracy|dc)\b",
}
_UPKEEP = r"\d(?: cp)? (?:\w+ ){0,3}(?:per round|maint|sustain)|\bmaint\w+\W+(?:\w+ ){0,3}\d"
_LIMIT = r"\b(?:more than|up to|at most|only|max\w*|limit\w*|cap\w*)\b"
_ONE_TARGET = r"\b(?:1|same|each|any|per|no|a) (?:target|person)\b(?!')"


def first_gaps(reads: Sequence[ReadPassage], fields: Fields, master: Fields) -> Fields:
    """Blanks for the figures of Rank 1 that weren't read. `master` has the figures of the master rank."""
    readings = [reading for read in reads for reading in read.readings]
    keys = [key for reading in readings for key in reading.doubted if key not in fields]
    own = _unread([read for read in reads if read.passage.rank])
    keys += [key for key in ("damage", "heal") if key in master.keys() - fields and re.search(_AMOUNT, own)]
    if "maintain" not in fields and re.search(_UPKEEP, _unread(_costs(reads))):
        keys.append("maintain")
    if _has_loose_count(reads) and "hits" not in fields:
        keys += ["damage", "hits"]
    hits = cast(int, fields.get("hits", 1))
    for reading in readings if "hits_a_target" not in fields else ():
        counts = map(int, re.findall(r"\b\d\d?\b(?!%| targets?| rounds?| ap)", reading.unread))
        limited = re.search(_LIMIT, reading.unread) and re.search(_ONE_TARGET, reading.unread)
        keys += ["hits_a_target"] if limited and any(1 < count < hits for count in counts) else []
    return dict.fromkeys(keys, BLANK)


def master_gaps(reads: Sequence[ReadPassage], first: Fields) -> Fields:
    """Blanks for the figures that the master rank may change, in words that weren't read."""
    own = [read for read in reads if read.passage.rank or re.search(r"\bmaster(?:ed|y)?\b", _unread([read]))]
    readings = [reading for read in own for reading in read.readings]
    stated = {fact.key for reading in readings for fact in reading.facts if fact.played}
    effects = _unread([read for read in own if read.passage.part != "cost"])
    keys = [key for key, words in _RESTATES.items() if re.search(words, effects)]
    keys += [key for reading in readings for key in reading.doubted]
    prices = re.findall(r"\d+", _unread(_costs(reads)))
    if _costs(own) or (first.get("cp") in (None, BLANK) and len(prices) > 1):
        keys += ["cp", "maintain"] if prices else ["cp"]
    gaps = [key for key in keys if key not in stated and key in ("cp", *first) and "cp_percent" not in stated]
    asked: Fields = dict.fromkeys([*gaps, *(["damage", "hits"] if _has_loose_count(own) else [])], BLANK)
    if "barrier" in first and stated.isdisjoint(("barrier_hp", "hp")) and re.search(_AMOUNT, effects):
        asked["barrier"] = {"hp": BLANK}
    return asked


def _costs(reads: Sequence[ReadPassage]) -> list[ReadPassage]:
    return [read for read in reads if read.passage.part == "cost"]


def _unread(reads: Sequence[ReadPassage]) -> str:
    """The words that weren't read, and those that were read but are not played."""
    readings = [reading for read in reads for reading in read.readings]
    unplayed = [fact.words for reading in readings for fact in reading.facts if not fact.played]
    return " ; ".join([*(reading.unread for reading in readings), *unplayed])


def _has_loose_count(reads: Sequence[ReadPassage]) -> bool:
    """Whether it is like `3 darts for 600 damage`, which could be 600 each or 600 in all."""
    return any(
        {("damage", True), ("things", False)} <= facts and ("hits", True) not in facts
        for read in reads
        for facts in ({(fact.key, fact.played) for fact in each.facts} for each in read.readings)
    )
