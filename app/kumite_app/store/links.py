"""Private links to the web table. Only a hash of each token is kept, so a link is shown just once."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from kumite import fold
from kumite_app.store.database import Database, now
from kumite_app.store.schema import LINKS


@dataclass(frozen=True)
class Link:
    holder: str  # A character's name, or `moderator`, which no character may be called.
    issued: str


class Links:
    """The campaign's private links. Each works for every fight, and one holder may have several."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, holder: str) -> str:
        """A new token."""
        token = secrets.token_urlsafe(24)
        with self._database.writing() as connection:
            LINKS.insert(connection, token_hash=_hashed(token), holder=holder, issued=now())
        return token

    def holder(self, token: str) -> str | None:
        with self._database.reading() as connection:
            found = LINKS.get(connection, _hashed(token))
        return found["holder"] if found else None

    def revoke(self, holder: str) -> int:
        """End all of a holder's links, and say how many there were."""
        with self._database.writing() as connection:
            theirs = [row for row in LINKS.rows(connection) if fold(row["holder"]) == fold(holder)]
            for row in theirs:
                LINKS.delete(connection, row["token_hash"])
        return len(theirs)

    def all(self) -> list[Link]:
        with self._database.reading() as connection:
            return [Link(row["holder"], row["issued"]) for row in LINKS.rows(connection)]


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
