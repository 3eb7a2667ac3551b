"""One fight's rows in the store. They are read by number, so a lost row is noticed."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import islice
from typing import Any, Literal

from pydantic import Field

from kumite import Refusal, limits
from kumite.hosting.fights import Saved, State, from_plain, to_plain
from kumite.hosting.posts import Adjustment
from kumite.hosting.reports import EventRecord, Step
from kumite_app.store import deadlines
from kumite_app.store.errors import Damaged
from kumite_app.store.log_entries import Die, Draw, Hashes, LogEntry, Posted, PostNotice, Stored
from kumite_app.store.schema import CAMPAIGN, FIGHTS, LOG
from kumite_app.store.sql_tables import Cells

# Why a step that would play by itself waits for the moderator.
Hold = Literal["review", "undo", "fault"]


@dataclass(frozen=True)
class Pace:
    """When a fight's steps play without the moderator's word."""

    auto: bool = False  # As soon as their posts are in.
    deadline: int | None = None  # Once they have waited this many seconds for a post.

    def due_from_now(self) -> float | None:
        return deadlines.clock() + self.deadline if self.deadline else None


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
    missed: list[str] = Field([])  # Those whose place in this round's order has gone by.

    @property
    def npcs(self) -> list[str]:
        sheets = (each["sheet"] for each in self.saved["fighters"])
        return [sheet["name"] for sheet in sheets if sheet.get("npc") and sheet["name"] in self.teams]

    @property
    def has_adjustment(self) -> bool:
        """Whether an `adjust` or `accept` call awaits its post."""
        return any(kind == Adjustment.name for kind, *_ in self.saved["statuses"])


class Previewed(Stored):
    """What the moderator's latest preview was played from."""

    posts: dict[str, str]
    passing: list[str]


class PendingPosts(Stored):
    """What is waiting to be played."""

    posts: dict[str, Posted] = Field({})
    dice: list[list[Die]] = Field([])  # The typed dice of undone or previewed steps, soonest first.
    previewed: Previewed | None = None
    notices: list[PostNotice] = Field([])
    held: Hold | None = None
    due: float | None = None  # The next step's deadline, by `deadlines.clock`.

    @property
    def texts(self) -> dict[str, str]:
        return {name: post.text for name, post in self.posts.items()}

    def lacking(self, position: Position) -> list[str]:
        """Those in the next step who have no post for it, NPCs too."""
        posted = [name for name, post in self.posts.items() if post.round == position.round]
        return [name for name in position.waiting if name not in posted]


@dataclass(frozen=True)
class StepResult:
    position: Position
    step: Step


@dataclass(frozen=True)
class Row:
    number: int
    entry: LogEntry
    undone: bool = False


class FightLog:
    """One fight's log, for the length of one transaction."""

    def __init__(self, connection: sqlite3.Connection, fight: int) -> None:
        self._connection = connection
        self.id = fight
        if (row := FIGHTS.get(connection, fight)) is None:
            raise Refusal("That fight is not in the backup that was restored.", "Pick another.")
        self.name: str = row["name"]
        self.ruleset: str = row["ruleset"]
        self.version: str = row["version"]
        self.seed: str = row["seed"]
        self.source: str | None = row["source"]  # The encounter file that it started from.
        self.house_rules: Hashes = _load(Hashes, row["house_rules"])
        self.pending: PendingPosts = _load(PendingPosts, row["tray"])
        self.ended = bool(row["ended"])
        self.entries: int = row["entries"]
        self.one_of_several: bool = (
            connection.execute(f"SELECT count(*) FROM {FIGHTS.name}").fetchone()[0] > 1
        )

    @cached_property
    def pace(self) -> Pace:
        start = _load(LogEntry, self._row(1)["entry"])
        return Pace(start.auto, start.deadline)

    @classmethod
    def create(cls, connection: sqlite3.Connection, house_rules: Hashes, **cells: str | None) -> FightLog:
        """Add a fight with an empty log. `cells` are its name, ruleset, version, seed and any source."""
        id, rules = len(fights_in(connection)) + 1, json.dumps(house_rules)
        FIGHTS.insert(connection, id=id, house_rules=rules, tray="{}", ended=False, entries=0, **cells)
        return cls(connection, id)

    def latest(self, posts: bool = True) -> int:
        """An id for the last entry, or the last that is not a post. No id is reused after a restore."""
        number = next((row["number"] for row in self._backwards() if posts or row["kind"] != "post"), 0)
        return int(CAMPAIGN.require(self._connection, 1)["restored"] + number)

    def position(self) -> Position:
        position: Position = _load(Position, self._last_standing()["position"])
        return position

    def standing(self) -> Iterator[tuple[Row, Position]]:
        """The entries that changed the fight and have not been undone, latest first, and where each led."""
        for row in filter(_stands, self._backwards()):
            yield Row(row["number"], _load(LogEntry, row["entry"])), _load(Position, row["position"])

    def steps_before(self, number: int) -> Iterator[tuple[str, Step]]:
        """The kind and step of each entry that stood when this one was made, latest first."""
        for row in map(self._row, range(number - 1, 0, -1)):
            if row["step"] and not 0 < row["undone"] <= number:
                yield row["kind"], _load(Step, row["step"])

    def entry(self, number: int) -> LogEntry:
        entry: LogEntry = _load(LogEntry, self._row(number)["entry"])
        return entry

    def notice(self, number: int) -> EventRecord | None:
        """The line in the record for an undo or an accepted rule."""
        notice = self._row(number)["notice"]
        return _load(EventRecord, notice) if notice else None

    def outcome(self, number: int) -> StepResult | None:
        row = self._row(number)
        return _outcome(row) if row["position"] else None

    def last_result(self) -> StepResult:
        return _outcome(self._last_standing())

    def result_before_last(self) -> StepResult:
        _, before = islice(filter(_stands, self._backwards()), 2)
        return _outcome(before)

    def pending_before(self, number: int) -> PendingPosts:
        pending: PendingPosts = _load(PendingPosts, self._row(number)["tray"])
        return pending

    def rows(self) -> Iterator[Row]:
        for row in self._onwards(1):
            yield Row(row["number"], _load(LogEntry, row["entry"]), bool(row["undone"]))

    def steps(self, first: int = 1, last: int = limits.ROUNDS) -> tuple[Step, list[Step]]:
        """The last step before these rounds, and the rounds' own steps."""
        around = sorted(self._around(first, last), key=lambda row: row["round"])
        earlier = [row for row in around if row["round"] < first and row["step"]]
        before = _load(Step, (earlier[-1] if earlier else self._row(1))["step"])
        steps: list[Step] = []
        for row in around:
            if not first <= row["round"] <= last:
                continue
            if row["step"]:
                steps.append(_load(Step, row["step"]))
            else:
                told, prior = [_load(EventRecord, row["notice"])], steps[-1] if steps else before
                steps.append(replace(prior, round=row["round"], events=told, changes=[]))
        return before, steps

    def add(self, entry: LogEntry, round: int, notice: EventRecord | None = None) -> None:
        """Log an entry that doesn't change the fight. Its notice, if any, goes in the record."""
        self._insert(entry, round, notice=_dump(EventRecord, notice) if notice else None)

    def advance(self, entry: LogEntry, outcome: StepResult) -> None:
        """Log a change to the fight, with the posts that were pending before it."""
        position, step = _dump(Position, outcome.position), _dump(Step, outcome.step)
        self._insert(
            entry, outcome.step.round, tray=_dump(PendingPosts, self.pending), position=position, step=step
        )

    def take_back(self, number: int) -> None:
        """Mark an entry as undone. It leaves the record, but stays in the log.

        The mark is the number of the undo, which must be the next entry. Before format 3 it was always 1.
        """
        LOG.update(self._connection, self.id, number, undone=self.entries + 1)
        # Notices made since then belong to the round that the fight has gone back to.
        round = self._row(number)["round"]
        for row in self._onwards(number + 1):
            if row["notice"] and row["round"] != round:
                LOG.update(self._connection, self.id, row["number"], round=round)

    def keep(self, pending: PendingPosts) -> None:
        self.pending = pending
        FIGHTS.update(self._connection, self.id, tray=_dump(PendingPosts, pending))

    def accept(self, rule: str, digest: str) -> None:
        self.house_rules = self.house_rules | {rule: digest}
        FIGHTS.update(self._connection, self.id, house_rules=json.dumps(self.house_rules))

    def end(self) -> None:
        self.ended = True
        FIGHTS.update(self._connection, self.id, ended=True)

    def _insert(self, entry: LogEntry, round: int, **results: str | None) -> None:
        self.entries += 1
        LOG.insert(
            self._connection,
            fight=self.id,
            number=self.entries,
            kind=entry.do,
            round=round,
            undone=False,
            entry=json.dumps(plain_entry(entry)),
            **results,
        )
        FIGHTS.update(self._connection, self.id, entries=self.entries)

    def _row(self, number: int) -> Cells:
        return LOG.require(self._connection, self.id, number)

    def _onwards(self, number: int) -> Iterator[Cells]:
        return map(self._row, range(number, self.entries + 1))

    def _backwards(self) -> Iterator[Cells]:
        return map(self._row, range(self.entries, 0, -1))

    def _last_standing(self) -> Cells:
        return next(filter(_stands, self._backwards()))

    def _around(self, first: int, last: int) -> Iterator[Cells]:
        """The record's rows for these rounds and one more each way, as a notice may be filed a round off.

        The index only says where to start reading, so a fault in it can't leave a row out.
        """
        found = self._connection.execute(
            "SELECT number FROM log WHERE fight = ? AND round < ? AND NOT undone AND position IS NOT NULL "
            "ORDER BY round DESC, number DESC LIMIT 1",
            (self.id, first - 1),
        ).fetchone()
        start = self._row(found[0] if found else 1)
        if found and not (_stands(start) and start["round"] < first - 1):
            raise Damaged("the index of rounds disagrees with the log")
        for row in self._onwards(start["number"]):
            if _stands(row) and row["round"] > last + 1:
                return
            if _stands(row) or row["notice"]:
                yield row


def fights_in(connection: sqlite3.Connection) -> list[tuple[int, str, bool]]:
    """Each fight's id and name, and whether it has ended, oldest first."""
    return [(row["id"], row["name"], bool(row["ended"])) for row in FIGHTS.rows(connection)]


def _stands(row: Cells) -> bool:
    return bool(row["position"]) and not row["undone"]


def _outcome(row: Cells) -> StepResult:
    return StepResult(_load(Position, row["position"]), _load(Step, row["step"]))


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
        raise Damaged("a row can't be read") from error
