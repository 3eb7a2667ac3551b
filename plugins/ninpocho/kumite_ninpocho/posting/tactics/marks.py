"""The marks that an option leaves, by which a fighter tells that it is in force already."""

from __future__ import annotations

from kumite import Mode, Status, known_statuses
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.engine.weapons import Placed

Mark = tuple[str, str]  # A kind of status, and which one of that kind.

SOON = 3  # Seconds.

_ONE_AT_A_TIME = ("barrier", "bound", "coated", "terrain")
_LABELS = ("sense", "what", "entry", "label", "technique", "ability", "item", "poison")
SUMMONED: Mark = ("summon", "")
AIRBORNE: Mark = ("airborne", "")
IMMOBILE: Mark = ("immobile", "")
BOUND: Mark = ("bound", "")


def marks_on(fight: Fight, viewer: Fighter, bearer: Fighter, *, fading: bool = False) -> set[Mark]:
    """What the viewer knows to be in force on a fighter. Their own include the field's, and any summon.

    What is about to end counts only with `fading`.
    """
    marks, owner = set(), viewer if bearer is viewer else None
    for status in (*known_statuses(viewer, bearer), *(known_statuses(viewer, fight) if owner else ())):
        if status.shown and not isinstance(status, Placed) and (fading or not ends_soon(status)):
            marks.add(_mark(status, owner))
    calls = bearer is viewer and (viewer.sheet.contracts or viewer.sheet.companion)
    if calls and any(map(_is_fresh_summon, fight.minions(viewer))):
        marks.add(SUMMONED)
    return marks


def depth_of(viewer: Fighter, bearer: Fighter, marks: frozenset[Mark], *, fading: bool = False) -> int:
    """How many known statuses bear these marks, which tells how high an effect is stacked."""
    borne = (
        each for each in known_statuses(viewer, bearer) if each.shown and (fading or not ends_soon(each))
    )
    return sum(_mark(each, None) in marks for each in borne)


def ends_soon(status: Status) -> bool:
    """Whether it will be gone for most of the coming round."""
    return bool(status.until and status.until.boundary == "second" and status.until.left <= SOON)


def _is_fresh_summon(minion: Fighter) -> bool:
    """One that has spent its CP may as well make way for another."""
    chakra = minion.pools["cp"]
    return not round_state(minion).maker and chakra.now * 10 >= chakra.max


def _mark(status: Status, owner: Fighter | None) -> Mark:
    """Statuses that would take each other's place have one mark."""
    if isinstance(status, Mode):
        entry = status.entry(owner) if owner else None
        return "mode", entry.mode_group if entry else status.ability
    if status.name not in _ONE_AT_A_TIME:
        for label in _LABELS:
            if value := getattr(status, label, None):
                return status.name, str(value)
    return status.name, ""
