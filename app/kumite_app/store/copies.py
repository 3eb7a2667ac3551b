"""Opening a store's file, and making whole copies of one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from kumite_app.store.errors import Damaged, naming_write_faults
from kumite_app.store.migration import read_old, rewrite
from kumite_app.store.schema import FORMAT, format_of

PATIENCE = 60  # Seconds to wait for another writer.


def connect(path: Path) -> closing[sqlite3.Connection]:
    """Open a store's file, without ever creating it. A write-protected one is opened read-only."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, uri=True, timeout=PATIENCE, isolation_level=None))


def begin(connection: sqlite3.Connection, path: Path, statement: str = "BEGIN") -> int:
    """Open a transaction on a store, and give its format."""
    try:
        connection.execute("PRAGMA cell_size_check = ON")
        connection.execute("PRAGMA synchronous = EXTRA")  # A commit then outlives a power cut.
    except UnicodeDecodeError:  # SQLite's own message quotes the garbled text.
        raise Damaged("its list of tables is garbled") from None
    connection.execute(statement)
    version = format_of(connection)
    (size,) = connection.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    if path.stat().st_size < size:  # SQLite would read the rest of a short last page as zeros.
        raise Damaged("the end of the file is cut off")
    return version


@contextmanager
def in_memory(source: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """A copy of a store, in today's format."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        source.backup(copy)
        if format_of(copy) < FORMAT:
            rewrite(copy, read_old(copy))
        yield copy


def save_copy(source: sqlite3.Connection, path: Path) -> None:
    """Copy a store to a file, whole or not at all. It holds the seeds, so only its owner may read it."""
    with naming_write_faults(path):
        descriptor, name = mkstemp(".part", f".{path.name}.", path.parent)
        os.close(descriptor)
        draft = Path(name)
        try:
            with connect(draft) as copy:
                source.backup(copy)
            journal_of(path).unlink(missing_ok=True)  # SQLite would play another file's journal into it.
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def spare_name(path: Path, why: str) -> Path:
    """An unused name beside the store, such as `kumite-replaced-2027-01-31.db`."""
    stem = f"{path.stem}-{why}-{datetime.now(UTC):%Y-%m-%d}"
    names = (path.with_stem(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists() and not journal_of(name).exists())
