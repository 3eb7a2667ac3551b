"""Checking a campaign's store, backing it up, and putting a backup back."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from kumite import Refusal
from kumite_app import remedies
from kumite_app.files.campaign import require_campaign
from kumite_app.store.channels import Feed, feeds_in, restore_feeds
from kumite_app.store.copies import begin, connect, in_memory, journal_of, save_copy, spare_name
from kumite_app.store.database import STORE_FILE, Database
from kumite_app.store.errors import Unreadable, naming_faults, naming_write_faults
from kumite_app.store.fight_log import FightLog
from kumite_app.store.schema import CAMPAIGN, FIGHTS, LINKS, LOG, PLAYERS, check_store
from kumite_app.store.sql_tables import Cells

_STEPS_APART = 1_000_000  # More entries than a fight can gain without a new revision.


@dataclass(frozen=True)
class Loss:
    """What one fight has now that the backup lacks."""

    fight: str
    whole: bool  # The backup doesn't have this fight at all.
    entries: int
    posts: int  # Of those entries.


@dataclass(frozen=True)
class RestorePlan:
    fights: list[str]  # In the backup.
    revision: int | None = None  # Of the present store, if that much can be read.
    losses: list[Loss] | None = None  # None if the present store can't be read.
    keeps_links: bool = False  # If not, nobody can tell which were revoked, so they all end.
    links: list[Cells] = field(default_factory=list, repr=False)
    players: list[Cells] = field(default_factory=list)
    feeds: dict[int, Feed] = field(default_factory=dict)  # Today's, by the backup's ids for their fights.


def check(folder: Path) -> None:
    """Read the campaign's whole store, if it has one, and refuse any damage."""
    database = Database(folder / STORE_FILE)
    if database.expected():
        with database.reading() as connection:
            check_store(connection)


def back_up(folder: Path, file: Path) -> None:
    """Copy the store as it is at one moment to a new file. A damaged store is refused."""
    require_campaign(folder)
    if file.exists():
        raise Refusal(
            "It already exists, and a backup replaces nothing.", "Choose a new name.", file=str(file)
        )
    if file.resolve() in (own := (folder / STORE_FILE).resolve(), journal_of(own)):
        raise Refusal("That name is the store's own.", "Choose another.", file=str(file))
    with ExitStack() as stack:
        with Database(folder / STORE_FILE).reading() as connection:
            copy = stack.enter_context(in_memory(connection))
        with naming_faults(folder / STORE_FILE):
            check_store(copy)
        save_copy(copy, file)


def plan_restore(folder: Path, file: Path) -> RestorePlan:
    """Check a backup, and say what restoring it would lose. Nothing is changed."""
    path = folder / STORE_FILE
    with _checked_backup(folder, file) as backup, _locked(path) as present:
        return _plan(backup, present)


def restore(folder: Path, file: Path, agreed: RestorePlan | None = None) -> Path | None:
    """Put a backup in the store's place, and say where what it replaced is kept.

    Given the plan that someone `agreed` to, it refuses if the store has changed since.
    """
    path = folder / STORE_FILE
    with _checked_backup(folder, file) as backup, _locked(path) as present:
        plan = _plan(backup, present)
        if agreed and agreed != plan:
            raise Refusal("The store has changed meanwhile, so nothing was restored.", "Try again.")
        _restart_deadlines(backup)
        _carry_over(backup, plan)
        with Database(path).replacing():
            kept = spare_name(path, "replaced")
            if present:
                save_copy(present, kept)
                with naming_faults(path):
                    backup.backup(present)
            else:
                _swap(path, kept, backup)
    return kept if kept.exists() else None


@contextmanager
def _checked_backup(folder: Path, file: Path) -> Iterator[sqlite3.Connection]:
    require_campaign(folder)
    if not file.is_file():
        raise Refusal("There is no such file.", remedies.GIVE_BACKUP(), file=str(file))
    if (folder / STORE_FILE).exists() and file.samefile(folder / STORE_FILE):
        raise Refusal("That is the store itself.", "Give a backup of it.", file=str(file))
    with ExitStack() as stack:
        try:
            with naming_faults(file), connect(file) as connection:
                begin(connection, file)
                backup = stack.enter_context(in_memory(connection))
                check_store(backup)
        except Unreadable as fault:
            mend = "Nothing was restored. Try another backup."
            raise Refusal.of(replace(each, mend=mend) for each in fault.problems) from fault
        yield backup


@contextmanager
def _locked(path: Path) -> Iterator[sqlite3.Connection | None]:
    """Lock the present store. It gives None if the store is gone, or too damaged to be written."""
    with ExitStack() as stack:
        present = None
        with suppress(Unreadable), naming_faults(path), ExitStack() as opening:
            if path.exists():
                connection = opening.enter_context(connect(path))
                begin(connection, path, "BEGIN EXCLUSIVE")
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # The lock outlasts the transaction.
                connection.execute("COMMIT")
                stack.push(opening.pop_all())
                present = connection
        yield present


def _plan(backup: sqlite3.Connection, present: sqlite3.Connection | None) -> RestorePlan:
    """Work out what a restore would lose, from as much of the present store as can be read."""
    plan = RestorePlan([fight["name"] for fight in FIGHTS.rows(backup)])
    if present is None:
        return plan
    path = Path(STORE_FILE)
    with suppress(Unreadable), naming_faults(path), in_memory(present) as store:
        with suppress(Unreadable), naming_faults(path):
            plan = replace(plan, links=list(LINKS.rows(store)), keeps_links=True)
        with suppress(Unreadable), naming_faults(path):
            plan = replace(plan, players=list(PLAYERS.rows(store)))
        with suppress(Unreadable), naming_faults(path):
            plan = replace(plan, feeds=dict(_feeds(store, backup)))
        plan = replace(plan, revision=CAMPAIGN.require(store, 1)["revision"])
        plan = replace(plan, losses=list(_losses(store, backup)))
    return plan


def _compared(
    store: sqlite3.Connection, backup: sqlite3.Connection
) -> Iterator[tuple[Cells, Cells | None, list[str]]]:
    """Each of today's fights, the same fight in the backup, and the kinds of the entries that it lacks."""
    saved = {(fight["name"], fight["seed"]): fight for fight in FIGHTS.rows(backup)}
    for fight in FIGHTS.rows(store):
        twin = saved.get((fight["name"], fight["seed"]))
        lost: list[str] = []
        for number in range(1, fight["entries"] + 1):
            row = LOG.require(store, fight["id"], number)
            has = twin and number <= twin["entries"] and LOG.require(backup, twin["id"], number)
            if lost or not has or has["entry"] != row["entry"]:
                lost.append(row["kind"])
        yield fight, twin, lost


def _losses(store: sqlite3.Connection, backup: sqlite3.Connection) -> Iterator[Loss]:
    for fight, twin, lost in _compared(store, backup):
        if lost:
            yield Loss(fight["name"], twin is None, len(lost), lost.count("post"))


def _feeds(store: sqlite3.Connection, backup: sqlite3.Connection) -> Iterator[tuple[int, Feed]]:
    """Today's feeds, each wound back to the last entry that the backup shares."""
    feeds = feeds_in(store)
    compared = {each[0]["id"]: each for each in _compared(store, backup)} if feeds else {}
    for id, feed in feeds.items():
        fight, twin, lost = compared[id]
        if twin:
            told = min(feed.told, fight["entries"] - len(lost))
            yield twin["id"], feed.but(told=told, finished=feed.finished and not lost)


def _restart_deadlines(backup: sqlite3.Connection) -> None:
    """A backup's deadlines may be long past, and would pass players whose timely posts were lost."""
    for fight in list(FIGHTS.rows(backup)):
        fight_log = FightLog(backup, fight["id"])
        if fight_log.pending.due is not None and not fight_log.ended:
            fight_log.keep(fight_log.pending.but(due=fight_log.pace.due_from_now()))


def _carry_over(backup: sqlite3.Connection, plan: RestorePlan) -> None:
    """Give the backup today's links, players and feeds, and a revision that no page or form has seen."""
    for player in plan.players:
        if PLAYERS.get(backup, player["folded"]):
            PLAYERS.delete(backup, player["folded"])
        PLAYERS.insert(backup, **player)
    restore_feeds(backup, plan.feeds)
    for link in list(LINKS.rows(backup)):
        LINKS.delete(backup, link["token_hash"])
    for link in plan.links:
        LINKS.insert(backup, **link)
    known = max(plan.revision or 0, CAMPAIGN.require(backup, 1)["revision"])
    # A lost store's last revision is unknown, but revisions rise more slowly than microseconds pass.
    fresh = max(known + _STEPS_APART, time.time_ns() // 1_000)
    CAMPAIGN.update(backup, 1, revision=fresh, restored=fresh)


def _swap(path: Path, kept: Path, backup: sqlite3.Connection) -> None:
    """Move aside a file that SQLite can't write to, along with its journal."""
    with naming_write_faults(path):
        for old, new in ((path, kept), (journal_of(path), journal_of(kept))):
            if old.exists():
                old.rename(new)
    save_copy(backup, path)
