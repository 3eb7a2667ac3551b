"""Keeps track of a fight's statuses: who has each, when it ends, and which hooks it answers."""

from __future__ import annotations

from functools import partial
from operator import add, attrgetter
from typing import TYPE_CHECKING

from kumite.engine.dispatch import StatusHandlers, Table
from kumite.engine.statuses import Status
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter


def _precedence(status: Status) -> tuple[Amount, ...]:
    """A public status goes over an equal secret one, whose presence would otherwise show."""
    until = status.until
    return status.strength(), status.seen_by is None, until is None, until.left if until else 0, status.id


class StatusTracker:
    """It keeps no reference to its fight, so that a dropped fight is freed at once."""

    def __init__(self) -> None:
        self.by_id: dict[int, Status] = {}  # Everyone's, oldest first.
        self.timed: dict[tuple[str, str], list[Status]] = {}  # By boundary, and whose it is.
        self.layered = False  # Whether any status has been covered by another.
        self.tables: dict[int, Table] = {}  # By id, the hooks that a status answers, if it answers any.

    def add(self, fight: Fight, fighter: Fighter | None, status: Status) -> None:
        if not status.id:
            status.id = fight.last_id = fight.last_id + 1
        status.bearer = fighter.name if fighter else ""
        if status.covered:
            self.layered = True
        else:
            (fighter or fight).statuses.append(status)
        self.by_id[status.id] = status
        if status.until:
            self.timed.setdefault((status.until.boundary, status.until.whose), []).append(status)
        self.connect(fight, fighter, status)

    def connect(self, fight: Fight, fighter: Fighter | None, status: Status) -> None:
        if type(status) in fight.rules.board.by_status:
            self.tables[status.id] = fight.rules.board.table_of(status, fight, fighter)
            self.reconnect(fight, fighter, status)

    def overlay(self, fight: Fight, fighter: Fighter, status: Status) -> None:
        for earlier in (layers := fight.layers(fighter, status)):
            if status.supersedes(earlier):
                self.expire(fight, earlier)
        layers = layers and fight.layers(fighter, status)
        self.add(fight, fighter, status)
        if layers:
            self._put_in_force(fight, fighter, [*layers, status])

    def apparent(self, fighter: Fighter) -> list[Status]:
        beneath = [
            max(known, key=_precedence)
            for status in fighter.statuses
            if status.seen_by == () and (known := [s for s in self.covered_by(status) if s.seen_by != ()])
        ]
        return sorted([*fighter.statuses, *beneath], key=attrgetter("id")) if beneath else fighter.statuses

    def expire(self, fight: Fight, status: Status, why: str = "") -> None:
        ended, beneath = status.id, self.covered_by(status) if self.layered else []
        if self.by_id.pop(ended, None) is None:
            return
        fighter = fight.fighters.get(status.bearer)
        if not status.covered:
            (fighter or fight).statuses.remove(status)
        if status.until:
            self.timed[status.until.boundary, status.until.whose].remove(status)
        if ended in self.tables:
            self.reconnect(fight, fighter, status)
            del self.tables[ended]
        status.id = 0
        heir = self._put_in_force(fight, fighter, beneath) if fighter and beneath else None
        goes_on = heir is not None and heir.seen_by in (None, status.seen_by)
        status.ends(fight, "" if goes_on or status.covered else why)
        if heir and goes_on and why and heir.strength() < status.strength():
            template = "{actor}: {status} goes back to {now} ({why})."
            facts = {"status": heir.title(), "now": heir.detail() or f"level {heir.level}", "why": why}
            fight.tell("status", template, fighter, None, (), status.seen_by, None, **facts)
        for child in [other for other in self.by_id.values() if other.parent == ended]:
            cause = why.removeprefix("its source ended").removeprefix(": ")
            self.expire(fight, child, f"its source ended: {cause}" if cause else "its source ended")

    def covered_by(self, status: Status) -> list[Status]:
        everyones, bearer = self.by_id.values() if status.id and not status.covered else (), status.bearer
        return [each for each in everyones if each.covered and each.bearer == bearer and status.is_like(each)]

    def reconnect(self, fight: Fight, fighter: Fighter | None, status: Status) -> None:
        """Drop the cached answers to each hook that the status answers. They are remade when next asked."""
        board, field = fight.rules.board, fight.statuses
        for key in self.tables.get(status.id, ()):
            if key in board.about_nobody:
                if fight.hooked is board.always:
                    fight.hooked = StatusHandlers(board, self.tables, self._in_force)
                fight.hooked.pop(key, None)
                continue
            for each in [fighter] if fighter else fight.fighters.values():
                if each.hooked is board.always:
                    each.hooked = StatusHandlers(board, self.tables, partial(add, each.statuses, field))
                each.hooked.pop(key, None)

    def _put_in_force(self, fight: Fight, fighter: Fighter, layers: list[Status]) -> Status:
        first, self.layered = max(layers, key=_precedence), True
        for status in layers:
            status.covered = status is not first
            self.reconnect(fight, fighter, status)
        fighter.statuses[:] = [each for each in self._in_force() if each.bearer == fighter.name]
        return first

    def _in_force(self) -> list[Status]:
        """By bearer, so that the order of fighters in a file decides nothing."""
        return sorted([each for each in self.by_id.values() if not each.covered], key=attrgetter("bearer"))
