"""Bringing an older store up to date. Every cell is kept as it was, and those of format 1 gain a checksum."""

import json
from sqlite3 import Connection

from kumite_app.store.errors import Damaged
from kumite_app.store.schema import CAMPAIGN, FIGHTS, LINKS, LOG, RECEIPTS, check_pages, format_of, lay_out
from kumite_app.store.sql_tables import Cells

_COLUMNS = {
    "campaign": "revision",
    "fights": "id, name, ruleset, version, seed, source, house_rules, tray, ended",
    "log": "fight, number, kind, round, undone, entry, notice, tray, position, step",
    "links": "token_hash, holder, issued",
}
_JSON = ("house_rules", "tray", "entry", "notice", "position", "step")
_NUMBERS = ("revision", "id", "ended", "fight", "number", "round", "undone")
_FORMAT_2 = (CAMPAIGN, FIGHTS, LOG, LINKS, RECEIPTS)

OldRows = dict[str, list[Cells]]


def read_old(connection: Connection) -> OldRows:
    """An older store's rows, by table. Damage is refused."""
    check_pages(connection)
    if format_of(connection) == 1:
        return _read_format_1(connection)
    return {table.name: list(table.rows(connection)) for table in _FORMAT_2}


def _read_format_1(connection: Connection) -> OldRows:
    """Its rows are checked as far as rows with no checksums can be."""
    old = {table: _rows(connection, table) for table in _COLUMNS}
    if len(old["campaign"]) != 1:
        raise Damaged("the table 'campaign' has lost or gained a row")
    fights = {fight["id"]: fight | {"entries": 0} for fight in old["fights"]}
    for row in old["log"]:
        fight = fights.get(row["fight"])
        if fight is None or row["number"] != fight["entries"] + 1:
            raise Damaged("the log has lost a row")
        fight["entries"] += 1
    if not all(fight["entries"] for fight in fights.values()):
        raise Damaged("a fight has lost its log")
    return old | {"fights": list(fights.values())}


def rewrite(connection: Connection, old: OldRows) -> None:
    """Replace the old tables. Call it within a transaction."""
    for name in (*old, "totals"):
        connection.execute(f"DROP TABLE IF EXISTS {name}")
    lay_out(connection)
    CAMPAIGN.update(connection, 1, **old["campaign"][0])
    for table in (FIGHTS, LOG, LINKS, RECEIPTS):
        for row in old.get(table.name, []):
            table.insert(connection, **row)


def _rows(connection: Connection, table: str) -> list[Cells]:
    columns = _COLUMNS[table]
    found = connection.execute(f"SELECT {columns} FROM {table} ORDER BY rowid")
    rows = [dict(zip(columns.split(", "), values, strict=True)) for values in found]
    if not all(_is_readable(column, cell) for row in rows for column, cell in row.items()):
        raise Damaged(f"a row of the table '{table}' can't be read")
    return rows


def _is_readable(column: str, cell: object) -> bool:
    if column in _NUMBERS:
        return isinstance(cell, int)
    if column in _JSON and isinstance(cell, str):
        try:
            json.loads(cell)
        except ValueError:
            return False
    return isinstance(cell, str | None)
