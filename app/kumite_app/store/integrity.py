"""Checking a whole store, which everyday commands have no time for."""

from sqlite3 import Connection

from kumite_app.store.faults import Damaged
from kumite_app.store.schema import FIGHTS, LOG, TABLES


def check_pages(connection: Connection) -> None:
    """SQLite's own check, of the file's structure and indexes."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged("its pages or indexes don't fit together")


def check_store(connection: Connection) -> None:
    for table in TABLES:
        for _ in table.rows(connection):
            pass
    for fight in FIGHTS.rows(connection):
        LOG.require(connection, fight["id"], fight["entries"])
    check_pages(connection)
