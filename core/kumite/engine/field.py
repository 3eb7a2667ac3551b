"""The statuses in play: attaching, lifting and timing them, and keeping their hooks connected."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from kumite.engine.dispatch import Handlers, StatusHandlers
from kumite.engine.fighters import Fighter, S
from kumite.engine.statuses import Bearer, Status, Until
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.loading.rulebook import Rulebook

T = TypeVar("T", bound=Status)


def _precedence(status: Status) -> tuple[Amount, ...]:
    """A public status goes over an equal secret one, whose presence would otherwise show."""
    until = status.until
    return status.strength(), status.seen_by is None, until is None, until.left if until else 0, status.id


class Field(Bearer, Generic[S]):
    """The part of `Fight` that looks after statuses. Its own `statuses` are those of the field itself."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.fighters: dict[str, Fighter[S]] = {}
        self.statuses = []
        self.answers: Handlers = rules.board.always
        self.borne: dict[int, Status] = {}  # Everyone's, oldest first.
        self.last_id = 0
        self.in_secret_call = False
        self._timed: dict[tuple[str, str], list[Status]] = {}

    def attach(self, fighter: Fighter[S] | None, status: T) -> T:
        """Put a status on a fighter, or with None on the field. It tells no event."""
        if isinstance(status, type):
            raise TypeError(f"attach takes a status, not its class: write {status.__name__}()")
        if not status.id:
            status.id = self.last_id = self.last_id + 1
        status.bearer = fighter.name if fighter else ""
        if not status.covered:
            (fighter or self).statuses.append(status)
        self.borne[status.id] = status
        if status.until:
            self._timed.setdefault((status.until.boundary, status.until.whose), []).append(status)
        self._reconnect(fighter, status)
        return status

    def overlay(self, fighter: Fighter[S], status: Status) -> None:
        """Attach a status without cutting short or weakening any like it. It tells no event.

        Each runs its own time. The strongest is in force, and covers the rest until it runs out.
        """
        if self.in_secret_call:
            status.seen_by = ()
        for earlier in self.layers(fighter, status):
            if status.supersedes(earlier):
                self.expire(earlier)
        layers = self.layers(fighter, status)
        self.attach(fighter, status)
        if layers:
            self._put_in_force(fighter, [*layers, status])

    def layers(self, fighter: Fighter[S], status: Status) -> list[Status]:
        """The fighter's statuses that are like this one, covered or not."""
        return [each for each in self.borne.values() if each.bearer == fighter.name and status.is_like(each)]

    def apparent(self, fighter: Fighter[S]) -> list[Status]:
        """The fighter's statuses in force, and those that would be but for the moderator's secret ones."""
        beneath = [
            max(known, key=_precedence)
            for status in fighter.statuses
            if status.seen_by == () and (known := [s for s in self._covered_by(status) if s.seen_by != ()])
        ]
        return sorted([*fighter.statuses, *beneath], key=attrgetter("id")) if beneath else fighter.statuses

    def keep(self, fighter: Fighter[S] | None, kind: type[T]) -> T:
        """The fighter's or the field's status of this kind, attached with its defaults if there is none."""
        return (fighter or self).get(kind) or self.attach(fighter, kind())

    def lift(self, status: Status, why: str = "") -> None:
        """End a status, any that it covers, and all that hang on it. A reason puts it in the record."""
        for covered in self._covered_by(status):
            self.expire(covered)
        self.expire(status, why)

    def expire(self, status: Status, why: str = "") -> None:
        """End a status and all that hang on it. The strongest that it covers is in force again."""
        lifted, beneath = status.id, self._covered_by(status)
        if self.borne.pop(lifted, None) is None:
            return
        fight, fighter = cast("Fight[S]", self), self.fighters.get(status.bearer)
        if not status.covered:
            (fighter or self).statuses.remove(status)
        if status.until:
            self._timed[status.until.boundary, status.until.whose].remove(status)
        status.id = 0
        self._reconnect(fighter, status)
        heir = self._put_in_force(fighter, beneath) if fighter and beneath else None
        goes_on = heir is not None and heir.seen_by in (None, status.seen_by)
        status.ends(fight, "" if goes_on or status.covered else why)
        if heir and goes_on and why and heir.strength() < status.strength():
            template, now = (
                "{actor}: {status} goes back to {now} ({why}).",
                heir.detail() or f"level {heir.level}",
            )
            fight.tell(
                "status", template, fighter, seen_by=status.seen_by, status=heir.title(), now=now, why=why
            )
        for child in [other for other in self.borne.values() if other.parent == lifted]:
            self.expire(child, f"its source ended: {why}" if why else "its source ended")

    def retime(self, status: Status, until: Until | None) -> None:
        """Give a borne status a new duration."""
        if status.until:
            self._timed[status.until.boundary, status.until.whose].remove(status)
        status.until = until
        if until:
            timed = self._timed.setdefault((until.boundary, until.whose), [])
            timed.append(status)
            timed.sort(key=attrgetter("id"))

    def reach(self, boundary: str, whose: str = "", passed: Amount = 1) -> None:
        """Announce a boundary, such as the end of someone's turn or some seconds gone by."""
        if self._timed and (timed := self._timed.get((boundary, whose))):
            for status in timed:
                if status.until:
                    status.until = Until(boundary, status.until.left - passed, whose)
            for status in sorted(timed, key=attrgetter("bearer")):
                if status.until and status.until.left <= 0:
                    self.expire(status, "time is up")

    def soonest(self, boundary: str, whose: str = "") -> Amount | None:
        """How much of a boundary must pass before the next status ends."""
        timed = self._timed.get((boundary, whose))
        return min(status.until.left for status in timed if status.until) if timed else None

    def _covered_by(self, status: Status) -> list[Status]:
        if status.covered or not status.id:
            return []
        return [
            each
            for each in self.borne.values()
            if each.covered and each.bearer == status.bearer and status.is_like(each)
        ]

    def _put_in_force(self, fighter: Fighter[S], layers: list[Status]) -> Status:
        first = max(layers, key=_precedence)
        for status in layers:
            status.covered = status is not first
        fighter.statuses[:] = [each for each in self._in_force() if each.bearer == fighter.name]
        self._reconnect(fighter, first)
        return first

    def _in_force(self) -> list[Status]:
        return [status for status in self.borne.values() if not status.covered]

    def _reconnect(self, fighter: Fighter[S] | None, status: Status) -> None:
        board = self.rules.board
        for key in board.borne.get(type(status), ()):
            if key in board.specs and not board.specs[key].about_fighter:
                if self.answers is board.always:
                    # By bearer, so that the order of fighters in a file decides nothing.
                    self.answers = StatusHandlers(
                        board, lambda: sorted(self._in_force(), key=attrgetter("bearer"))
                    )
                self.answers.pop(key, None)
            else:
                for affected in [fighter] if fighter else self.fighters.values():
                    self._table_of(affected).pop(key, None)

    def _table_of(self, fighter: Fighter[S]) -> Handlers:
        if fighter.answers is self.rules.board.always:
            fighter.answers = StatusHandlers(self.rules.board, lambda: fighter.statuses + self.statuses)
        return fighter.answers

    def _admit(self, fighter: Fighter[S]) -> None:
        self.fighters[fighter.name] = fighter
        for status in self.statuses:
            self._reconnect(fighter, status)
