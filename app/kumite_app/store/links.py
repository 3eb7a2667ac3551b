"""Private links to the web table. Only a hash of each token is kept, so a link is shown just once."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from kumite import fold
from kumite_app.store.database import Database, now


@dataclass(frozen=True)
class Link:
    holder: str  # A character's name, or `moderator`, which no character may be called.
    issued: str


class Links:
    """They hold for the whole campaign, and one holder may have several."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, holder: str) -> str:
        """A new token."""
        token = secrets.token_urlsafe(24)
        with self._database.writing() as connection:
            connection.execute("INSERT INTO links VALUES (?, ?, ?)", (_hashed(token), holder, now()))
        return token

    def holder(self, token: str) -> str | None:
        with self._database.reading() as connection:
            query = "SELECT holder FROM links WHERE token_hash = ?"
            found = connection.execute(query, (_hashed(token),)).fetchone()
        return found[0] if found else None

    def revoke(self, holder: str) -> int:
        """End all of a holder's links, and say how many there were."""
        with self._database.writing() as connection:
            rows = connection.execute("SELECT token_hash, holder FROM links").fetchall()
            theirs = [(token_hash,) for token_hash, name in rows if fold(name) == fold(holder)]
            connection.executemany("DELETE FROM links WHERE token_hash = ?", theirs)
        return len(theirs)

    def all(self) -> list[Link]:
        with self._database.reading() as connection:
            return [
                Link(*row) for row in connection.execute("SELECT holder, issued FROM links ORDER BY rowid")
            ]


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
