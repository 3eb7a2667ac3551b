"""Drafting a technique: its two ranks, its special actions, and reminders for all else that it says.

A figure that is stated in words that weren't read is left blank, for a person to fill in.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import cast

from kumite import fold
from kumite_ninpocho.importing.classification import classify, prerequisites
from kumite_ninpocho.importing.fields import BLANK, Fields, filled
from kumite_ninpocho.importing.passages import Layout, Passage
from kumite_ninpocho.importing.placing import OUTPUTS
from kumite_ninpocho.importing.ranks import Rank, reminders_by_rank
from kumite_ninpocho.importing.reading import NO_RULES, ReadPassage, description_of, readings_of, split_prose
from kumite_ninpocho.importing.special_actions import draft_special
from kumite_ninpocho.importing.spelling import respelled
from kumite_ninpocho.importing.wordings import STRAY_NUMBER

_COSTS = ("cp", "cp_percent")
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


def draft_jutsu(layout: Layout) -> Fields:
    classed = classify(layout)
    fields = draft_figures(layout, classed)
    if not fields.keys() & _COSTS:
        fields = {"cp": BLANK} | fields
    master = cast(Fields, fields.get("master", {}))
    if master and _is_priced(layout, "Rank 1") and not _is_priced(layout, "Master") and "cp" not in master:
        master["cp"] = BLANK
    if not layout.passages:
        fields["reminders"] = [NO_RULES]
    return classed | fields


def _is_priced(layout: Layout, rank: str) -> bool:
    lines = (each for each in layout.of("cost", "effect") if each.rank == rank)
    return any(each.part == "cost" or re.search(r"\d cp\b", respelled(each.text)) for each in lines)


def draft_figures(layout: Layout, classed: Fields) -> Fields:
    """Every field of a technique or a usable item, but for its name and class."""
    flavour, passages = split_prose(layout)
    first = Rank(passages, classed)
    master = Rank(passages, classed, first)
    fields = {key: value for key, value in first.fields.items() if (key, value) != ("accuracy", 0)}
    fields |= filled(defines=master.fields.get("defines"))  # They are the whole entry's.
    unchanged = {"accuracy": 0} | fields
    changed = {key: value for key, value in master.fields.items() if value != unchanged.get(key)}
    if classed.get("poison") != "injury":  # It has no figures of its own to ask for.
        fields |= _first_gaps(first.reads, first.fields, master.fields)
    if classed["kind"] != "item":  # Nobody masters an item.
        changed |= _master_gaps(master.reads, fields)
    specials = _specials(layout, first, master)
    reminders, masters = reminders_by_rank(first, master)
    reminders = list(dict.fromkeys([*reminders, *_needs(layout, classed)]))
    changed |= filled(reminders=masters)
    if _is_unread_attack(fields, classed):
        fields["offensive"] = True
    fields |= filled(master=changed, specials=specials, reminders=reminders)
    return fields | description_of(layout, flavour)


def _specials(layout: Layout, first: Rank, master: Rank) -> list[Fields]:
    costs = [rank.own.take("special_cp") for rank in (first, master)] if len(layout.specials) == 1 else []
    drafts, names = [], set[str]()
    for number, name in enumerate(layout.specials, 1):
        passages = [each for each in layout.of("special") if each.special == number]
        passages = passages or [Passage("special", name or "Special Action")]
        unique = "" if fold(name) in names else name
        drafts.append(draft_special(unique, passages, first.fields, master.fields, costs))
        names.add(fold(name))
    return drafts


def _needs(layout: Layout, classed: Fields) -> list[str]:
    """A weapon is a prerequisite that matters in a fight, and only a Taijutsu's own is checked."""
    weapons = [part for part in prerequisites(layout) if re.search(r"\bweapons?\b", fold(part))]
    checked = classed["kind"] == "taijutsu" and "subtype" in classed
    return [] if checked else [f"Needs {part}." for part in weapons]


def _is_unread_attack(fields: Fields, classed: Fields) -> bool:
    """Whether it is rolled against an enemy, though nothing that it does to them is data."""
    rolled = classed["kind"] not in ("medical", "item") and fields.keys() & {"accuracy", "aim"}
    return bool(rolled) and fields.keys().isdisjoint((*OUTPUTS, "dodge"))


def _first_gaps(reads: Sequence[ReadPassage], fields: Fields, master: Fields) -> Fields:
    """Blanks for the figures of Rank 1 that weren't read. `master` has the figures of the master rank."""
    readings = readings_of(reads)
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


def _master_gaps(reads: Sequence[ReadPassage], first: Fields) -> Fields:
    """Blanks for the figures that the master rank may change, in words that weren't read."""
    own = [read for read in reads if read.passage.rank or re.search(r"\bmaster(?:ed|y)?\b", _unread([read]))]
    readings = readings_of(own)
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
    readings = readings_of(reads)
    unplayed = [fact.words for reading in readings for fact in reading.facts if not fact.played]
    return " ; ".join([*(reading.unread for reading in readings), *unplayed])


def _has_loose_count(reads: Sequence[ReadPassage]) -> bool:
    """Whether it is like `3 darts for 600 damage`, which could be 600 each or 600 in all."""
    stated = ({(fact.key, fact.played) for fact in each.facts} for each in readings_of(reads))
    return any(
        {("damage", True), ("things", False)} <= each and ("hits", True) not in each for each in stated
    )
