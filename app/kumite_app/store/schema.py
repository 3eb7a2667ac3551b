"""The store's format. To add a table, declare it here and list it in `TABLES`.

Once a format is released, any change to it needs a new `FORMAT` and a step in `migration.py`.
"""

from sqlite3 import Connection

from kumite_app import remedies
from kumite_app.store.errors import Damaged, Unreadable
from kumite_app.store.sql_tables import TOTALS, SqlTable

FORMAT = 3
_APPLICATION = int.from_bytes(b"KUMI")

CAMPAIGN = SqlTable("campaign", ("id",), ("revision", "restored"))  # One row, whose id is 1.
FIGHTS = SqlTable(
    "fights",
    ("id",),
    ("name", "ruleset", "version", "seed", "source", "house_rules", "tray", "ended", "entries"),
)
LOG = SqlTable(
    "log", ("fight", "number"), ("kind", "round", "undone", "entry", "notice", "tray", "position", "step")
)
LINKS = SqlTable("links", ("token_hash",), ("holder", "issued"))
RECEIPTS = SqlTable("receipts", ("request",), ("answer",))
PLAYERS = SqlTable("players", ("folded",), ("character", "user"))
CHANNELS = SqlTable("channels", ("fight",), ("feed",))
TABLES = (CAMPAIGN, FIGHTS, LOG, LINKS, RECEIPTS, PLAYERS, CHANNELS)

_DEFINITIONS = (
    TOTALS,
    *(table.definition for table in TABLES),
    "CREATE INDEX log_by_round ON log (fight, round, number)",
)


def lay_out(connection: Connection) -> None:
    """Make an empty store."""
    for statement in _DEFINITIONS:
        connection.execute(statement)
    connection.executemany("INSERT INTO totals VALUES (?, 0)", [(table.name,) for table in TABLES])
    CAMPAIGN.insert(connection, id=1, revision=0, restored=0)
    connection.execute(f"PRAGMA application_id = {_APPLICATION}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def format_of(connection: Connection) -> int:
    """The format of a store that this Kumite can read. Any other file is refused."""
    try:
        version, application, pages = connection.execute(
            "SELECT * FROM pragma_user_version, pragma_application_id, pragma_page_count"
        ).fetchone()
        found = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}
    except UnicodeDecodeError:  # SQLite's own message quotes the garbled text.
        raise Damaged("its list of tables is garbled") from None
    if not found and not application:
        raise Damaged("the file is empty")
    if application != _APPLICATION or version < 1 or not pages:
        raise Damaged("it doesn't begin as a Kumite store does")
    if version > FORMAT:
        raise Unreadable(
            f"A newer Kumite wrote this store, in format version {version}; this one reads {FORMAT}.",
            remedies.UPGRADE_OR_RESTORE(restore=remedies.RESTORE()),
        )
    if version == FORMAT and not found.issuperset(_DEFINITIONS):
        raise Damaged("its list of tables has changed")
    return int(version)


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
