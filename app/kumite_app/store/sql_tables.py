"""Tables whose rows are checked as they are read.

A row's checksum shows that it is as it was written. A table's total, the XOR of its rows' checksums, shows
that none is lost, repeated or out of date.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from kumite_app.store.errors import Damaged

Cells = dict[str, Any]  # Text, whole numbers and None, by column.
Key = str | int

TOTALS = "CREATE TABLE totals (name PRIMARY KEY, total) WITHOUT ROWID"


@dataclass(frozen=True)
class SqlTable:
    name: str
    key: tuple[str, ...]
    others: tuple[str, ...]

    @property
    def columns(self) -> tuple[str, ...]:
        return self.key + self.others

    @property
    def definition(self) -> str:
        """The table's SQL. Columns have no types, so SQLite returns exactly what was checksummed."""
        columns, key = ", ".join(self.columns), ", ".join(self.key)
        return f"CREATE TABLE {self.name} ({columns}, checksum, PRIMARY KEY ({key}))"

    def rows(self, connection: Connection) -> Iterator[Cells]:
        """Every row, oldest first. A lost one is only noticed at the end, so read them all."""
        total = 0
        for found in connection.execute(f"SELECT * FROM {self.name} ORDER BY rowid"):
            yield self._checked(found)
            total ^= found[-1]
        if total != self._total(connection):
            raise Damaged(f"the table '{self.name}' has lost or gained a row")

    def get(self, connection: Connection, *key: Key) -> Cells | None:
        """The row, if there is one. To be sure that there is none, it reads the whole table."""
        row = self._find(connection, key)
        if row is None and [each for each in self.rows(connection) if self._key_of(each) == key]:
            raise Damaged(f"{self._label(key)} is missing from its index")
        return row

    def require(self, connection: Connection, *key: Key) -> Cells:
        """A row that must exist. If it doesn't, the store is damaged."""
        if (row := self._find(connection, key)) is None:
            raise Damaged(f"{self._label(key)} is missing")
        return row

    def insert(self, connection: Connection, **cells: Key | None) -> None:
        """Add a row with a new key. A column that is left out holds None."""
        values = self._values(cells)
        checksum, marks = self._checksum(values), "?, " * len(values)
        connection.execute(f"INSERT INTO {self.name} VALUES ({marks}?)", (*values, checksum))
        self._toggle(connection, checksum)

    def update(self, connection: Connection, *key: Key, **changes: Key | None) -> None:
        old = self.require(connection, *key)
        values = self._values(old | changes)
        checksum, settings = self._checksum(values), "".join(f"{column} = ?, " for column in changes)
        connection.execute(
            f"UPDATE {self.name} SET {settings}checksum = ? WHERE {self._by_key}",
            (*changes.values(), checksum, *key),
        )
        self._toggle(connection, checksum ^ self._checksum(self._values(old)))

    def delete(self, connection: Connection, *key: Key) -> None:
        old = self.require(connection, *key)
        connection.execute(f"DELETE FROM {self.name} WHERE {self._by_key}", key)
        self._toggle(connection, self._checksum(self._values(old)))

    @property
    def _by_key(self) -> str:
        return " AND ".join(f"{column} = ?" for column in self.key)

    def _find(self, connection: Connection, key: tuple[Key, ...]) -> Cells | None:
        found = connection.execute(f"SELECT * FROM {self.name} WHERE {self._by_key}", key).fetchone()
        if found is None:
            return None
        if self._key_of(row := self._checked(found)) != key:
            raise Damaged(f"another row has taken the place of {self._label(key)}")
        return row

    def _checked(self, found: tuple[Any, ...]) -> Cells:
        *values, checksum = found
        if type(checksum) is not int or checksum != self._checksum(values):
            raise Damaged(f"{self._label(found[: len(self.key)])} is not as it was written")
        return dict(zip(self.columns, values, strict=True))

    def _key_of(self, row: Cells) -> tuple[Key, ...]:
        return tuple(row[column] for column in self.key)

    def _label(self, key: tuple[Any, ...]) -> str:
        """A row's key, for a message. Only numbers are shown, since a garbled key could hold a secret."""
        parts = [f"{name} {part}" for name, part in zip(self.key, key, strict=True) if type(part) is int]
        return f"a row of the table '{self.name}'" + (f" ({', '.join(parts)})" if parts else "")

    def _values(self, cells: Cells) -> list[Any]:
        assert cells.keys() <= set(self.columns)
        return [int(cell) if isinstance(cell, bool) else cell for cell in map(cells.get, self.columns)]

    def _checksum(self, values: list[Any]) -> int:
        text = json.dumps([self.name, *values], default=repr)  # Damage can turn a cell into bytes.
        return int.from_bytes(sha256(text.encode()).digest()[:7])

    def _total(self, connection: Connection) -> int:
        found = connection.execute("SELECT total FROM totals WHERE name = ?", (self.name,)).fetchone()
        if found is None or type(found[0]) is not int:
            raise Damaged(f"the total of the table '{self.name}' is missing")
        return found[0]

    def _toggle(self, connection: Connection, checksum: int) -> None:
        total = self._total(connection) ^ checksum
        connection.execute("UPDATE totals SET total = ? WHERE name = ?", (total, self.name))
