"""Drafting a technique: its two ranks, its special actions, and reminders for all else that it says."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import cast

from kumite import fold
from kumite_ninpocho.importing import cost_shapes, effect_shapes, figure_shapes, rule_shapes
from kumite_ninpocho.importing.classing import CLASS_WORDS, classify, prerequisites
from kumite_ninpocho.importing.fields import BLANK, Fields
from kumite_ninpocho.importing.passages import Layout, Passage
from kumite_ninpocho.importing.placing import place_figures
from kumite_ninpocho.importing.reading import (
    NO_RULES,
    Read,
    description_of,
    heading_of,
    is_narration,
    read_passage,
    reminders_of,
    split_prose,
)
from kumite_ninpocho.importing.shapes import END, Facts, Reading, Shape, shape
from kumite_ninpocho.importing.special_actions import draft_special
from kumite_ninpocho.importing.spelling import respelled

# Earlier shapes take their words first, so the more particular come before the more general.
SHAPES: tuple[Shape, ...] = (
    shape(rf"^(?:this is |counts as )?(?:an? )?{CLASS_WORDS}{END}"),
    *rule_shapes.BINDS,
    *rule_shapes.BARRIERS,
    *rule_shapes.HELPERS,
    *rule_shapes.LIMITS,
    *effect_shapes.STATUSES,
    *effect_shapes.OVER_TIME,
    *effect_shapes.MODIFIERS,
    *figure_shapes.HEALING,
    *figure_shapes.DAMAGE,
    *figure_shapes.HITS,
    *figure_shapes.TARGETS,
    *rule_shapes.DURATIONS,
    *figure_shapes.ACCURACY,
    *cost_shapes.COSTS_IN_PASSING,
    *figure_shapes.THINGS,
)
_COSTS = ("cp", "cp_percent")
_RESTATED = (
    "hits",
    "accuracy",
    "effects",
    "targets",
)  # What a master rank that says it all again would repeat.


class _Rank:
    """The entry as it reads at one rank."""

    def __init__(self, passages: list[Passage], classed: Fields, first: _Rank | None = None) -> None:
        """Given the `first`, this is the master rank, which keeps whatever its own lines don't change."""
        word, narrated = "Master" if first else "Rank 1", not any(each.part == "effect" for each in passages)
        self.reads = [_read(each, narrated, bool(first)) for each in passages if each.rank in ("", word)]
        ordered = sorted(self.reads, key=lambda read: (read.passage.part != "cost", not read.passage.rank))
        readings = [reading for read in ordered for reading in read.readings]
        self.own = Facts(readings)
        self.kept = [fact for fact in first.own.all if fact.key not in self.own] if first else []
        if "hits" in self.own or "things" in self.own:
            self.kept = [fact for fact in self.kept if fact.key not in ("hits", "things")]
        kept = Reading("", [replace(fact) for fact in self.kept])
        self.fields = place_figures(Facts([*readings, kept]), classed)

    def reminders(self) -> list[str]:
        return [text for read in self.reads for text in reminders_of(read)]


def _read(passage: Passage, narrated: bool, master: bool) -> Read:
    if passage.part == "cost":
        return read_passage(passage, cost_shapes.COSTS, narrated=False, master=master)
    passage = replace(passage, aside=True) if heading_of(passage.text)[0] else passage
    narrated = passage.part == "effect" or (narrated and not passage.label)
    read = read_passage(passage, SHAPES, narrated, master)
    if narrated and len(read.readings) > 1 and is_narration(read.readings[0]) and read.readings[1].facts:
        read.readings[0].understood = True
    return read


def draft_jutsu(layout: Layout) -> Fields:
    classed = classify(layout)
    fields = draft_figures(layout, classed)
    costs = layout.of("cost")
    if not (fields.keys() & _COSTS or any(map(_is_worded, costs))):
        fields = {"cp": BLANK} | fields
    master = cast(Fields, fields.get("master", {}))
    if master and _is_priced(layout, "Rank 1") and not _is_priced(layout, "Master") and "cp" not in master:
        master["cp"] = BLANK
    if not layout.passages:
        fields["reminders"] = [NO_RULES]
    return classed | fields


def _is_worded(cost: Passage) -> bool:
    """Whether it gives the cost in a way that only a moderator can work out."""
    words = re.findall(r"[a-z]{3,}", respelled(cost.text))
    return cost.phrase == "{}" and bool(set(words) - {"initiate", "maintain", "per", "round"})


def _is_priced(layout: Layout, rank: str) -> bool:
    lines = (each for each in layout.of("cost", "effect") if each.rank == rank)
    return any(each.part == "cost" or re.search(r"\d cp\b", respelled(each.text)) for each in lines)


def draft_figures(layout: Layout, classed: Fields) -> Fields:
    """All but the name and class. An item that is used has the same."""
    flavour, passages = split_prose(layout)
    first = _Rank(passages, classed)
    master = _Rank(passages, classed, first)
    fields = {key: value for key, value in first.fields.items() if (key, value) != ("accuracy", 0)}
    changed = {
        key: value for key, value in master.fields.items() if value != ({"accuracy": 0} | fields).get(key)
    }
    specials = _specials(layout, first, master)
    at_first, at_master = first.reminders(), master.reminders()
    reminders = [text if text in at_master else f"Rank 1: {text}" for text in at_first] + _needs(
        layout, classed
    )
    if own := [f"Master: {text}" for text in at_master if text not in at_first] + _carried_over(
        master, changed
    ):
        changed["reminders"] = own
    if _is_unread_attack(fields, classed):
        fields["offensive"] = True
    parts = {"master": changed, "specials": specials, "reminders": list(dict.fromkeys(reminders))}
    return fields | {key: part for key, part in parts.items() if part} | description_of(layout, flavour)


def _carried_over(master: _Rank, changed: Fields) -> list[str]:
    """A master rank that gives its damage afresh may or may not mean to drop what it leaves out."""
    said = " ".join(fact.words for fact in master.own.every("damage"))
    kept = dict.fromkeys(
        fact.words for fact in master.kept if fact.played and fact.key in _RESTATED and fact.value != 1
    )
    afresh = "damage" in changed and not re.search(r"damage (?:is|incr|rises|goes|becomes|impr)", said)
    return [
        f"Master: Its text doesn't repeat '{words}', which is played as at Rank 1."
        for words in kept
        if afresh
    ]


def _specials(layout: Layout, first: _Rank, master: _Rank) -> list[Fields]:
    ranks = [first.fields, master.fields]
    cost = first.own.take("special_cp") if len(layout.specials) == 1 else None
    if cost and master.own.peek("special_cp") == cost:  # A special has one cost, so any other is a reminder.
        master.own.take("special_cp")
    drafts, names = [], set[str]()
    for number, name in enumerate(layout.specials, 1):
        if passages := [each for each in layout.of("special") if each.special == number]:
            drafts.append(draft_special("" if fold(name) in names else name, passages, ranks, cost))
            names.add(fold(name))
    return drafts


def _needs(layout: Layout, classed: Fields) -> list[str]:
    """A weapon is a prerequisite that matters in a fight, and only a Taijutsu's own is checked."""
    weapons = [part for part in prerequisites(layout) if re.search(r"\bweapons?\b", fold(part))]
    checked = classed["kind"] == "taijutsu" and "subtype" in classed
    return [] if checked else [f"Needs {part}." for part in weapons]


def _is_unread_attack(fields: Fields, classed: Fields) -> bool:
    """Whether it is rolled against an enemy, though nothing that it does to them is data."""
    if fields.keys() & {
        "damage",
        "damage_percent",
        "cp_damage",
        "heal",
        "heal_percent",
        "barrier",
        "bind",
        "effects",
        "dodge",
    }:
        return False
    return classed["kind"] != "medical" and bool(fields.keys() & {"accuracy", "aim"})
