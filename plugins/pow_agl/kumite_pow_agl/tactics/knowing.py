"""What a player knows of the others: the stats and entries that the public record has shown so far."""

import copy
from collections.abc import Container, Iterable
from dataclasses import field
from functools import lru_cache
from typing import Any, cast

from kumite import EvenDice, Event, Status, copy_status, hook, lazy_dataclass, status_fields
from kumite.hooks import prepare
from kumite_pow_agl import Fight, Fighter, Sheet, Technique
from kumite_pow_agl.engine.clock import Clock, next_up

GUESS_PERCENT = 75  # A stat not yet shown is taken for this much of one's own, so that attacks get tried.


@status_fields
class OnRecord(Status):
    """By fighter, the stats, entries and weapon that everyone has seen at work. The field bears it."""

    name = "on record"
    shown = False
    seen: dict[str, tuple[str, ...]] = field(default_factory=dict)


@hook(phase="late")
def event_told(fight: Fight, event: Event) -> None:
    if event.seen_by is not None or fight.in_secret_call or isinstance(fight, Imagined):
        return
    for number in event.working:
        words = [each.label for each in number.modifiers if each.seen_by is None]
        used = [number.about.name] if isinstance(number.about, Technique) else []
        _note(fight, number.owner, [number.quantity.name, *words, *used])
    if isinstance(name := event.facts.get("name"), str):
        _note(fight, event.actor, [name])


def _note(fight: Fight, name: str | None, words: Iterable[str]) -> None:
    if fighter := fight.fighters.get(name or ""):
        sheet, seen = fighter.sheet, fight.keep(None, OnRecord).seen
        parts = (*sheet.bases, *sheet.entry_names, sheet.weapon and sheet.weapon.name)
        known = seen.get(fighter.name, ())
        if new := [word for word in words if word in parts and word not in known]:
            seen[fighter.name] = tuple(sorted({*known, *new}))


class Imagined(Fight):
    """A fight as one player takes it to be, to try posts in. Its dice all fall in the middle."""

    @classmethod
    def by(cls, fight: Fight, viewer: Fighter, only: Container[str] | None = None) -> "Imagined":
        """The fight without what the viewer's player can't know, at the viewer's turn.

        If `only` some fighters matter, the rest are just names, teams and places, and it can't be played on.
        """
        imagined, record = cls._bare(fight), fight.get(OnRecord)
        for fighter in fight.fighters.values():
            if fighter is viewer:
                actions = imagined._add(fighter, fighter.sheet).pools["actions"]
                actions.now = actions.max  # As the turn will find them.
            elif only is not None and fighter.name not in only:
                imagined._add_outline(fighter, viewer.sheet)
            else:
                seen = record.seen.get(fighter.name, ()) if record else ()
                imagined._add_as_seen(fighter, viewer, seen, fight)
        for status in fight.all_statuses(Status):
            if (only is None or not status.bearer or status.bearer in only) and _is_known(status, viewer):
                covered = status.covered and status not in fight.apparent(fight.fighters[status.bearer])
                imagined._bear(status, covered)
        if next_up(imagined)[1] is not imagined.fighters[viewer.name]:
            imagined.keep(None, Clock).place = [*fight.fighters].index(viewer.name)
        return imagined

    def fork(self) -> "Imagined":
        """A copy to play on in."""
        other = self._bare(self)
        for fighter in self.fighters.values():
            other._add(fighter, fighter.sheet)
        for status in self.all_statuses(Status):
            other._bear(status, status.covered)
        return other

    @classmethod
    def _bare(cls, fight: Fight) -> "Imagined":
        bare = cls(cast(Any, fight), EvenDice())  # A fight has all that is read of a set-up.
        bare.round, bare.in_round, bare.last_id = fight.round, fight.in_round, fight.last_id
        return bare

    def _add(self, real: Fighter, sheet: Sheet) -> Fighter:
        fighter = self._add_outline(real, sheet)
        fighter.pools = {name: type(pool)(pool.now, pool.max) for name, pool in real.pools.items()}
        return fighter

    def _add_outline(self, real: Fighter, sheet: Sheet) -> Fighter:
        outline = type(real)(real.name, real.team, sheet, self.rules.board.always, real.owner, real.at)
        outline.out, outline.gone = real.out, real.gone
        self.enrol(outline)
        return outline

    def _add_as_seen(self, real: Fighter, viewer: Fighter, seen: tuple[str, ...], fight: Fight) -> None:
        own = viewer.sheet.stats
        guesses = tuple(stat * GUESS_PERCENT // 100 for stat in (own.pow, own.agl, own.sol))
        fighter = self._add(real, _as_seen(_Same(real.sheet), seen, guesses))
        pools, fighter.pools = fighter.pools, {}  # As on joining, so that no ability moves them again.
        prepare(self, fighter)
        for status in [each for each in fighter.statuses if each.inflictable]:
            self.lift(status)  # Whatever is left of it is public, and is copied with the rest.
        fighter.pools = pools
        if real.hooked["conceal"]:
            look = fight.look(real)
            if look.place is not None and viewer.name not in look.place:
                fighter.at = None
            if look.pools is not None and viewer.name not in look.pools:
                fighter.pools = {name: copy.copy(pool) for name, pool in viewer.pools.items()}

    def _bear(self, status: Status, covered: bool) -> None:
        twin = copy_status(status)
        twin.covered = covered
        self.attach(self.fighters.get(status.bearer), twin)


def _is_known(status: Status, viewer: Fighter) -> bool:
    if isinstance(status, Clock):  # Even if a secret call was the first to need it.
        return True
    if status.seen_by is not None and viewer.name not in status.seen_by:
        return False
    if isinstance(status, OnRecord) or hasattr(status, "choose_post"):  # Nobody's tactics are read.
        return False
    return status.bearer in ("", viewer.name) or status.inflictable or not status.innate


@lazy_dataclass(frozen=True, eq=False)
class _Same:
    """A sheet as a cache's key, by identity."""

    sheet: Sheet

    def __hash__(self) -> int:
        return id(self.sheet)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.sheet is self.sheet


@lru_cache(maxsize=256)
def _as_seen(same: _Same, seen: tuple[str, ...], guesses: tuple[int, ...]) -> Sheet:
    sheet = same.sheet
    stats = {
        stat: value if stat in seen else guess
        for (stat, value), guess in zip(sheet.stats, guesses, strict=True)
    }
    techniques = tuple(each for each in sheet.techniques if each.name in seen)
    armed = sheet.weapon and (sheet.weapon.name in seen or any(each.weapon for each in techniques))
    return sheet.but(
        stats=sheet.stats.but(**stats),
        techniques=techniques,
        abilities=tuple(each for each in sheet.abilities if each.name in seen),
        weapon=sheet.weapon if armed else None,
        tactics=(),
    )
