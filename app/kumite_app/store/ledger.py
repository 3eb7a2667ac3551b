"""One fight's rows. Each lookup goes by an index, so a long fight is as quick as a short one."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from pydantic import Field

from kumite import Refusal, limits
from kumite.engine.roster import State
from kumite.engine.saving import Saved, from_plain, to_plain
from kumite.history.record import Step, Told
from kumite_app.store.entries import Die, Draw, Hashes, LogEntry, Posted, Stored


class Position(Stored):
    """How the fight stands between steps. All but `saved` can be read without loading any rule."""

    saved: Saved
    round: int  # The one under way, or else the one to come.
    played: int  # The last round in which a step was played.
    state: State
    winner: str | None
    teams: dict[str, str]  # Of everyone who posts and has not left.
    out: list[str]
    waiting: list[str]
    acted: list[str]  # Those who have had a turn in this round.
    passed: list[str]  # Those whose latest turn the moderator passed.
    calls: list[str]  # Kept for a later moment.
    drawn: list[Draw]  # The dice rolled on the way here from the position before.


class Previewed(Stored):
    """What the moderator's latest preview was played from."""

    posts: dict[str, str]
    passing: list[str]


class Tray(Stored):
    """What is waiting to be played."""

    posts: dict[str, Posted] = Field({})
    dice: list[list[Die]] = Field([])  # The typed dice of undone or previewed steps, soonest first.
    previewed: Previewed | None = None


@dataclass(frozen=True)
class Outcome:
    position: Position
    step: Step


@dataclass(frozen=True)
class Row:
    number: int
    entry: LogEntry
    undone: bool = False


class Ledger:
    """It lasts for one transaction."""

    def __init__(self, connection: sqlite3.Connection, fight: int) -> None:
        self._connection = connection
        self.id = fight
        columns = "name, ruleset, version, seed, source, house_rules, tray, ended"
        row = connection.execute(f"SELECT {columns} FROM fights WHERE id = ?", (fight,)).fetchone()
        self.name: str = row[0]
        self.ruleset: str = row[1]
        self.version: str = row[2]
        self.seed: str = row[3]
        self.source: str | None = row[4]  # The encounter file that it started from.
        self.house_rules: Hashes = _load(Hashes, row[5])
        self.tray: Tray = _load(Tray, row[6])
        self.ended = bool(row[7])

    @classmethod
    def create(
        cls,
        connection: sqlite3.Connection,
        name: str,
        ruleset: str,
        version: str,
        seed: str,
        house_rules: Hashes,
        source: str | None = None,
    ) -> Ledger:
        made = connection.execute(
            "INSERT INTO fights (name, ruleset, version, seed, source, house_rules) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (name, ruleset, version, seed, source, json.dumps(house_rules)),
        )
        assert made.lastrowid
        return cls(connection, made.lastrowid)

    def latest(self, posts: bool = True) -> int:
        """The number of the last entry, or of the last that is not a post."""
        return int(self._last("number", "1" if posts else "kind != 'post'") or 0)

    def position(self) -> Position:
        position: Position = _load(Position, self._last("position", _STANDS))
        return position

    def last_move(self) -> Row:
        """The latest entry that changed the fight and has not been undone."""
        number = self._last("number", _STANDS)
        return Row(number, _load(LogEntry, self._cell("entry", number)))

    def outcome(self, number: int) -> Outcome | None:
        if (position := self._cell("position", number)) is None:
            return None
        return Outcome(_load(Position, position), _load(Step, self._cell("step", number)))

    def last_outcome(self) -> Outcome:
        return Outcome(self.position(), _load(Step, self._last("step", _STANDS)))

    def tray_before(self, number: int) -> Tray:
        tray: Tray = _load(Tray, self._cell("tray", number))
        return tray

    def rows(self) -> Iterator[Row]:
        query = "SELECT number, entry, undone FROM log WHERE fight = ? ORDER BY number"
        for number, entry, undone in self._connection.execute(query, (self.id,)).fetchall():
            yield Row(number, _load(LogEntry, entry), bool(undone))

    def steps(self, first: int = 1, last: int = limits.ROUNDS) -> tuple[Step, list[Step]]:
        """The step that left things as these rounds found them, and the rounds' own steps."""
        earlier = self._connection.execute(
            f"SELECT step FROM log WHERE fight = ? AND round < ? AND {_STANDS} "
            "ORDER BY round DESC, number DESC LIMIT 1",
            (self.id, first),
        ).fetchone()
        before = _load(Step, earlier[0] if earlier else self._cell("step", 1))
        steps: list[Step] = []
        for number, step, notice in self._connection.execute(
            "SELECT round, step, notice FROM log WHERE fight = ? AND round BETWEEN ? AND ? "
            "AND NOT undone AND (step IS NOT NULL OR notice IS NOT NULL) ORDER BY round, number",
            (self.id, first, last),
        ).fetchall():
            if step:
                steps.append(_load(Step, step))
            else:
                told = [_load(Told, notice)]
                steps.append(replace(steps[-1] if steps else before, round=number, events=told, changes=[]))
        return before, steps

    def add(self, entry: LogEntry, round: int, notice: Told | None = None) -> None:
        """Log something that leaves the fight as it stands. A notice goes in the record."""
        self._insert(entry, round, _dump(Told, notice) if notice else None, None, None, None)

    def advance(self, entry: LogEntry, outcome: Outcome) -> None:
        """Log a change to the fight, with the tray as it found it."""
        position, step = _dump(Position, outcome.position), _dump(Step, outcome.step)
        self._insert(entry, outcome.step.round, None, _dump(Tray, self.tray), position, step)

    def take_back(self, number: int) -> None:
        """Strike an entry from the record. It stays in the log."""
        self._connection.execute(
            "UPDATE log SET undone = 1 WHERE fight = ? AND number = ?", (self.id, number)
        )
        # Notices made since then belong to the round that the fight has gone back to.
        self._connection.execute(
            "UPDATE log SET round = ? WHERE fight = ? AND number > ? AND notice IS NOT NULL",
            (self._cell("round", number), self.id, number),
        )

    def keep(self, tray: Tray) -> None:
        self.tray = tray
        self._connection.execute("UPDATE fights SET tray = ? WHERE id = ?", (_dump(Tray, tray), self.id))

    def accept(self, rule: str, digest: str) -> None:
        self.house_rules = self.house_rules | {rule: digest}
        hashes = json.dumps(self.house_rules)
        self._connection.execute("UPDATE fights SET house_rules = ? WHERE id = ?", (hashes, self.id))

    def end(self) -> None:
        self.ended = True
        self._connection.execute("UPDATE fights SET ended = 1 WHERE id = ?", (self.id,))

    def _insert(self, entry: LogEntry, round: int, *results: str | None) -> None:
        self._connection.execute(
            "INSERT INTO log (fight, number, kind, round, entry, notice, tray, position, step) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (self.id, self.latest() + 1, entry.do, round, json.dumps(plain_entry(entry)), *results),
        )

    def _last(self, column: str, condition: str) -> Any:
        query = f"SELECT {column} FROM log WHERE fight = ? AND {condition} ORDER BY number DESC LIMIT 1"
        found = self._connection.execute(query, (self.id,)).fetchone()
        return found[0] if found else None

    def _cell(self, column: str, number: int) -> Any:
        query = f"SELECT {column} FROM log WHERE fight = ? AND number = ?"
        return self._connection.execute(query, (self.id, number)).fetchone()[0]


_STANDS = "NOT undone AND position IS NOT NULL"


def seed_hash(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def plain_entry(entry: LogEntry) -> dict[str, Any]:
    return {"do": entry.do} | entry.model_dump(mode="json", exclude_defaults=True)


def _dump(kind: Any, value: object) -> str:
    return json.dumps(to_plain(kind, value), separators=(",", ":"))


def _load(kind: Any, text: str) -> Any:
    try:
        return from_plain(kind, json.loads(text))
    except (TypeError, ValueError) as error:
        raise Refusal("The store is damaged: a row can't be read.", "Put back your latest copy.") from error
