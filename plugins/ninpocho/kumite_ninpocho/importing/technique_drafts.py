"""Drafting a technique: its two ranks, its special actions, and reminders for all else that it says."""

from __future__ import annotations

import re
from typing import cast

from kumite import fold
from kumite_ninpocho.importing.classification import classify, prerequisites
from kumite_ninpocho.importing.fields import BLANK, Fields
from kumite_ninpocho.importing.gaps import first_gaps, master_gaps
from kumite_ninpocho.importing.passages import Layout, Passage
from kumite_ninpocho.importing.placing import OUTPUTS
from kumite_ninpocho.importing.ranks import Rank, reminders_by_rank
from kumite_ninpocho.importing.reading import NO_RULES, description_of, split_prose
from kumite_ninpocho.importing.special_actions import draft_special
from kumite_ninpocho.importing.spelling import respelled

_COSTS = ("cp", "cp_percent")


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
    unchanged = {"accuracy": 0} | fields
    changed = {key: value for key, value in master.fields.items() if value != unchanged.get(key)}
    fields |= first_gaps(first.reads, first.fields, master.fields)
    changed |= master_gaps(master.reads, fields)
    specials = _specials(layout, first, master)
    reminders, masters = reminders_by_rank(first, master)
    reminders = list(dict.fromkeys([*reminders, *_needs(layout, classed)]))
    if masters:
        changed["reminders"] = masters
    if _is_unread_attack(fields, classed):
        fields["offensive"] = True
    parts = {"master": changed, "specials": specials, "reminders": reminders}
    return fields | {key: part for key, part in parts.items() if part} | description_of(layout, flavour)


def _specials(layout: Layout, first: Rank, master: Rank) -> list[Fields]:
    costs = [rank.own.take("special_cp") for rank in (first, master)] if len(layout.specials) == 1 else []
    drafts, names = [], set[str]()
    for number, name in enumerate(layout.specials, 1):
        passages = [each for each in layout.of("special") if each.special == number]
        name_once = "" if fold(name) in names else name
        drafts.append(
            draft_special(
                name_once, passages or [Passage("special", name or "Special Action")], first.fields, costs
            )
        )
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
