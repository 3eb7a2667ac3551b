"""The answers to the latest changes, so that a change that is asked for twice can be made once."""

from kumite_app.store.database import Database
from kumite_app.store.schema import RECEIPTS

KEPT = 200


class Receipts:
    """Answers by the key of their request. Neither may hold a link's token."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> str | None:
        with self._database.reading() as connection:
            found = RECEIPTS.get(connection, key)
        return found["answer"] if found else None

    def keep(self, key: str, answer: str) -> None:
        """Keep an answer, and forget the oldest beyond `KEPT`."""
        with self._database.writing() as connection:
            keys = [row["request"] for row in RECEIPTS.rows(connection)]
            if key not in keys:
                RECEIPTS.insert(connection, request=key, answer=answer)
                for old in [*keys, key][:-KEPT]:
                    RECEIPTS.delete(connection, old)
