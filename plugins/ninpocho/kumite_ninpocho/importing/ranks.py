"""A technique's text as it reads at Rank 1 and at Master, which keeps whatever its own lines don't change."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from kumite_ninpocho.importing import (
    dodges,
    effect_wordings,
    figure_wordings,
    lasting_wordings,
    rule_wordings,
)
from kumite_ninpocho.importing.classification import CLASS_WORDS
from kumite_ninpocho.importing.fields import Fields
from kumite_ninpocho.importing.named_effects import NAMED
from kumite_ninpocho.importing.passages import Passage
from kumite_ninpocho.importing.placing import place_figures
from kumite_ninpocho.importing.reading import ReadPassage, heading_of, read_passage, reminders_of
from kumite_ninpocho.importing.wordings import END, RULE_WORDS, Fact, Facts, Reading, Wording, wording

# Earlier wordings take their words first, so the more particular come before the more general.
WORDINGS: tuple[Wording, ...] = (
    wording(rf"^(?:this is |counts as )?(?:an? )?{CLASS_WORDS}{END}"),
    *dodges.WORDINGS,
    *NAMED,
    *lasting_wordings.BINDS,
    *lasting_wordings.RAMPS,
    *lasting_wordings.DISPELS,
    *rule_wordings.BINDS,
    *rule_wordings.BARRIERS,
    *rule_wordings.MINIONS,
    *rule_wordings.LIMITS,
    *effect_wordings.ON_EACH_HIT,
    *effect_wordings.STATUSES,
    *effect_wordings.MODIFIERS,
    *effect_wordings.OVER_TIME,
    *figure_wordings.HEALING,
    *figure_wordings.DAMAGE,
    *figure_wordings.HITS,
    *figure_wordings.TARGETS,
    *rule_wordings.DURATIONS,
    *figure_wordings.ACCURACY,
    *figure_wordings.COSTS_IN_PASSING,
    *figure_wordings.THINGS,
)
_RESTATED = ("hits", "things", "accuracy", "effects", "targets")  # What a whole new statement would repeat.
_COUNTS = ("hits", "things")


class Rank:
    def __init__(self, passages: Sequence[Passage], classed: Fields, first: Rank | None = None) -> None:
        """Pass Rank 1 as `first` to read the master rank."""
        word, narrated = "Master" if first else "Rank 1", not any(each.part == "effect" for each in passages)
        own = [each for each in passages if each.rank in ("", word)]
        if first:  # A plain `Cost:` beside a `Master Cost:` is Rank 1's.
            priced = {each.phrase for each in own if each.part == "cost" and each.rank}
            own = [each for each in own if each.part != "cost" or each.rank or each.phrase not in priced]
        self.reads = [_read(each, narrated, bool(first)) for each in own]
        ordered = sorted(self.reads, key=lambda read: (read.passage.part != "cost", not read.passage.rank))
        readings = [reading for read in ordered for reading in read.readings]
        self.own = Facts(readings)
        earlier = first.own.all if first else []
        self.kept = [replace(fact, played=False) for fact in earlier if self._keeps(fact)]
        self.fields = place_figures(Facts([*readings, Reading("", self.kept)]), classed)

    def _keeps(self, fact: Fact) -> bool:
        if fact.key.startswith("named_"):
            name = cast(tuple[str, object], fact.value)[0]
            return all(cast(tuple[str, object], own.value)[0] != name for own in self.own.every(fact.key))
        if fact.key == "effects":
            return all(fact.value != own.value for own in self.own.every("effects"))
        if fact.key == "dispel":
            return "dispels" not in self.own
        return not any(key in self.own for key in (_COUNTS if fact.key in _COUNTS else (fact.key,)))

    def opening(self) -> str:
        """Its own first sentence, less the figures."""
        own = [read for read in self.reads if read.passage.rank and read.passage.part == "effect"]
        return re.sub(r"[\d,.+-]", "", own[0].readings[0].sentence.lower()) if own and own[0].readings else ""


def _read(passage: Passage, narrated: bool, master: bool) -> ReadPassage:
    if passage.part == "cost":
        return read_passage(passage, (*dodges.COSTS, *figure_wordings.COSTS), narrated=False, master=master)
    passage = replace(passage, aside=True) if heading_of(passage.text)[0] else passage
    narrated = passage.part == "effect" or (narrated and not passage.label)
    read = read_passage(passage, WORDINGS, narrated, master)
    if narrated and len(read.readings) > 1 and read.readings[1].facts:
        opening = read.readings[0]  # It may be narration alone.
        opening.understood |= not (opening.facts or opening.hedged or re.search(RULE_WORDS, opening.unread))
    return read


def reminders_by_rank(first: Rank, master: Rank) -> tuple[list[str], list[str]]:
    """The technique's reminders, then its master rank's. One that opens `Rank 1` is dropped at Master.

    Rank 1's hold at Master too, unless Master says the same thing again with its own figures.
    """
    at_first = [(read.passage, text) for read in first.reads for text in reminders_of(read)]
    at_master = [text for read in master.reads for text in reminders_of(read)]
    restated = _are_alike(first.opening(), master.opening())
    own = [text for text in at_master if all(text != each for _, each in at_first)]
    shared = []
    for passage, text in at_first:
        replaced = (restated and passage.rank) or any(_are_alike(text, each) for each in own)
        shared.append(f"Rank 1: {text}" if replaced and text not in at_master else text)
    return shared, [f"Master: {text}" for text in (*own, *_left_out(first, master))]


def _are_alike(one: str, other: str) -> bool:
    """Whether most of the shorter one's words are in the longer."""
    shorter, longer = sorted((set(re.findall(r"[a-z]+", each.lower())) for each in (one, other)), key=len)
    return bool(shorter) and len(shorter & longer) > 0.7 * len(shorter)


def _left_out(first: Rank, master: Rank) -> list[str]:
    """A master rank that gives its damage afresh may or may not mean to drop what it leaves out."""
    said = " ".join(fact.words for fact in master.own.every("damage"))
    if master.fields.get("damage") == first.fields.get("damage") or re.match(r"(?:the )?damage ", said):
        return []
    played = (fact for fact in master.kept if fact.played and fact.key in _RESTATED)
    kept = (fact for fact in played if (fact.key, fact.value) != ("targets", 1))
    omitted = dict.fromkeys(
        f"'{fact.words}'" if fact.key == "effects" else f"the {'hits' if fact.key in _COUNTS else fact.key}"
        for fact in kept
    )
    return [f"Its text leaves out {what}, so Kumite plays Rank 1's." for what in omitted]
