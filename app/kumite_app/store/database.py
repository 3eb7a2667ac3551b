"""The SQLite file: making it, bringing it up to date, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from kumite import Refusal
from kumite_app import remedies
from kumite_app.store.copies import PATIENCE, begin, connect, in_memory, journal_of, save_copy, spare_name
from kumite_app.store.errors import Unreadable, naming_faults, naming_write_faults
from kumite_app.store.migration import read_old, rewrite
from kumite_app.store.schema import CAMPAIGN, FORMAT, lay_out

STORE_FILE = "kumite.db"
MARKER_FILE = ".kumite-store"  # Once it is not empty, the campaign has had a store.


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._marker = path.with_name(MARKER_FILE)

    def expected(self) -> bool:
        """Whether the campaign has a store, or has had one."""
        return self.path.exists() or self._marked() or journal_of(self.path).exists()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A read transaction, which sees the store as it was at one moment."""
        return self._transaction(writes=False)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A write transaction: all is kept, or nothing if anything raises. Other writers wait."""
        with self._transaction(writes=True) as connection:
            before = connection.total_changes
            yield connection
            if connection.total_changes != before:
                CAMPAIGN.update(connection, 1, revision=CAMPAIGN.require(connection, 1)["revision"] + 1)
            connection.execute("COMMIT")

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """Take the lock for replacing the store's file. The lock is held on a separate SQLite file."""
        with (
            naming_write_faults(self._marker),
            closing(sqlite3.connect(self._marker, timeout=PATIENCE, isolation_level=None)) as marker,
        ):
            try:
                with naming_faults(self._marker):
                    marker.execute("BEGIN EXCLUSIVE")
            except Unreadable:
                raise Refusal(
                    "It is damaged.", "Delete it: it holds no data.", file=str(self._marker)
                ) from None
            yield
            marker.execute("PRAGMA user_version = 1")
            marker.execute("COMMIT")

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[sqlite3.Connection]:
        if not self.path.exists():
            self._create()
        statement = "BEGIN IMMEDIATE" if writes else "BEGIN"
        with naming_faults(self.path), ExitStack() as stack:
            connection = stack.enter_context(connect(self.path))
            if begin(connection, self.path, statement) < FORMAT:
                connection.execute("ROLLBACK")
                try:
                    self._migrate()
                except Refusal as refusal:
                    if writes or isinstance(refusal, Unreadable):
                        raise
                if begin(connection, self.path, statement) < FORMAT:  # It can't be written, but still shows.
                    connection = stack.enter_context(in_memory(connection))
            CAMPAIGN.require(connection, 1)
            if not self._marked():
                with suppress(Refusal), self.replacing():  # The folder may be read-only.
                    pass
            yield connection

    def _marked(self) -> bool:
        return self._marker.exists() and self._marker.stat().st_size > 0

    def _create(self) -> None:
        with self.replacing():
            if self.path.exists():
                return
            if self.expected():
                mend = remedies.RESTORE_OR_START_AGAIN(restore=remedies.RESTORE(), marker=MARKER_FILE)
                raise Unreadable("This campaign's store is missing.", mend, file=str(self.path))
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
                lay_out(empty)
                save_copy(empty, self.path)

    def _migrate(self) -> None:
        """Back up the store, then migrate it in one transaction, unless another process just has."""
        with naming_faults(self.path), connect(self.path) as connection:
            if (version := begin(connection, self.path, "BEGIN IMMEDIATE")) == FORMAT:
                return
            old = read_old(connection)
            connection.execute("UPDATE campaign SET revision = revision")  # A read-only store stops here.
            with connect(self.path) as reader:  # SQLite won't copy from a connection that is writing.
                save_copy(reader, backup := spare_name(self.path, f"format-{version}"))
            try:
                rewrite(connection, old)
                connection.execute("COMMIT")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_FULL:  # Each try would leave another backup.
                    backup.unlink()
                raise


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
