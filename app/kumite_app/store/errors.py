"""What can go wrong with the store's file, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from kumite import Refusal
from kumite_app import remedies

_FAULTS = {
    sqlite3.SQLITE_FULL: ("The disk is full, so nothing was changed.", "Free some space and try again."),
    sqlite3.SQLITE_IOERR: (
        "The disk failed, so nothing was changed.",
        "See that it has room, and try again.",
    ),
    sqlite3.SQLITE_BUSY: ("Another program is holding the store, so nothing was changed.", "Try again."),
    sqlite3.SQLITE_READONLY: ("The store is read-only.", "Check its permissions, and its folder's."),
    sqlite3.SQLITE_CANTOPEN: ("The store can't be opened.", "Check its permissions, and the disk's room."),
}
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT: "part of the file is garbled or cut off",
    sqlite3.SQLITE_TOOBIG: "part of the file is garbled",
    sqlite3.SQLITE_CONSTRAINT: "an index disagrees with its table",
    sqlite3.SQLITE_ERROR: "a table or a column is missing",
    sqlite3.SQLITE_NOTADB: "it doesn't begin as a Kumite store does",
}


class Unreadable(Refusal):
    """The file is not a whole store that this Kumite can read."""


class Damaged(Unreadable):
    def __init__(self, what: str) -> None:
        super().__init__(f"The store is damaged: {what}.", remedies.RESTORE())


@contextmanager
def naming_faults(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into refusals, and give damage the name of its file."""
    try:
        try:
            yield
        except sqlite3.DatabaseError as error:
            # A cell that is no longer UTF-8 is found by Python, which gives no code.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in _DAMAGE:
                raise Damaged(_DAMAGE[code]) from error
            if code in _FAULTS:
                raise Refusal(*_FAULTS[code], file=str(path)) from error
            raise
    except Unreadable as fault:
        fault.problems = [replace(each, file=each.file or str(path)) for each in fault.problems]
        raise


@contextmanager
def naming_write_faults(path: Path) -> Iterator[None]:
    try:
        with naming_faults(path):
            yield
    except OSError as error:
        raise Refusal(f"Can't write it: {error.strerror}.", file=str(path)) from None
