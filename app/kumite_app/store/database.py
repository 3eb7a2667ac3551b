"""The SQLite file: its format, its transactions, and its faults in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock

from kumite import Refusal

STORE_FILE = "kumite.db"
FORMAT = 1
_APPLICATION = int.from_bytes(b"KUMI")
_PATIENCE = 60  # Seconds to wait for another writer.
_creating = Lock()

_SCHEMA = (
    "CREATE TABLE campaign (revision INTEGER NOT NULL)",
    "INSERT INTO campaign VALUES (0)",
    """CREATE TABLE fights (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        ruleset TEXT NOT NULL,
        version TEXT NOT NULL,
        seed TEXT NOT NULL,
        source TEXT,
        house_rules TEXT NOT NULL,
        tray TEXT NOT NULL DEFAULT '{}',
        ended INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE log (
        fight INTEGER NOT NULL REFERENCES fights,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        round INTEGER NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0,
        entry TEXT NOT NULL,
        notice TEXT,
        tray TEXT,
        position TEXT,
        step TEXT,
        PRIMARY KEY (fight, number)
    )""",
    "CREATE INDEX log_by_round ON log (fight, round, number)",
    "CREATE TABLE links (token_hash TEXT PRIMARY KEY, holder TEXT NOT NULL, issued TEXT NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)

_DAMAGED = "The file is damaged, or is not a Kumite store.", "Put back your latest copy of it."
_FAULTS = {
    sqlite3.SQLITE_FULL: ("The disk is full, so nothing was changed.", "Free some space and try again."),
    sqlite3.SQLITE_IOERR: (
        "The disk failed, so nothing was changed.",
        "See that it has room, and try again.",
    ),
    sqlite3.SQLITE_BUSY: ("Another program is holding the store, so nothing was changed.", "Try again."),
    sqlite3.SQLITE_READONLY: ("The store is read-only.", "Check its permissions, and its folder's."),
    sqlite3.SQLITE_CANTOPEN: ("The store can't be opened.", "Check its permissions, and the disk's room."),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,  # A table or a column is missing.
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One moment's view of the store."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Changes that are all kept, or none if anything raises. Other writers wait their turn."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection
            if connection.total_changes:
                connection.execute("UPDATE campaign SET revision = revision + 1")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            self._create()
            with closing(sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)) as connection:
                connection.execute("PRAGMA synchronous = EXTRA")  # A commit then outlives a power cut.
                self._check_format(connection)
                connection.execute(begin)
                yield connection
                connection.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            # A cell that is no longer UTF-8 is found by Python, which gives no code.
            if fault := _FAULTS.get(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF):
                raise Refusal(*fault, file=str(self.path)) from error
            raise

    def _create(self) -> None:
        """The seeds are in it, so only its owner may read it."""
        try:
            # Closing a descriptor of the store drops every lock that this process's threads hold on it.
            with _creating:
                if not self.path.exists():
                    self.path.touch(0o600)
        except OSError as error:
            raise Refusal(f"Can't write it: {error.strerror}.", file=str(self.path)) from None

    def _check_format(self, connection: sqlite3.Connection) -> None:
        if not _stamp(connection)[0]:
            connection.execute("BEGIN IMMEDIATE")
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                lay_out(connection)
            connection.execute("COMMIT")
        version, application = _stamp(connection)
        if application != _APPLICATION:
            raise Refusal(*_DAMAGED, file=str(self.path))
        if version > FORMAT:
            cause = f"A newer Kumite wrote this store, in format version {version}; this one reads {FORMAT}."
            raise Refusal(cause, "Upgrade Kumite. Nothing was changed.", file=str(self.path))


def _stamp(connection: sqlite3.Connection) -> tuple[int, int]:
    version, application = connection.execute(
        "SELECT * FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    return version, application


def lay_out(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
