"""Which chat user plays each character. Like a private link, it holds for every fight of the campaign."""

from collections.abc import Iterable

from kumite import fold
from kumite_app.store.database import Database
from kumite_app.store.schema import PLAYERS


class Players:
    """A character has at most one user, and a user may have several characters."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def give(self, character: str, user: int | None) -> int | None:
        """Give a character to a user, or to nobody, and say who had it."""
        with self._database.writing() as connection:
            if (row := PLAYERS.get(connection, fold(character))) is None:
                PLAYERS.insert(connection, folded=fold(character), character=character, user=user)
                return None
            # The row stays even for nobody, so that a restore doesn't give the character back.
            PLAYERS.update(connection, fold(character), character=character, user=user)
        had: int | None = row["user"]
        return had

    def all(self) -> dict[str, int]:
        """Each character that has a user."""
        with self._database.reading() as connection:
            return {row["character"]: row["user"] for row in PLAYERS.rows(connection) if row["user"]}

    def users(self, fighters: Iterable[str]) -> dict[str, int]:
        """The user of each of these fighters that has one, under the name as it is given here."""
        users = {fold(character): user for character, user in self.all().items()}
        return {name: users[fold(name)] for name in fighters if fold(name) in users}

    def characters_of(self, user: int) -> list[str]:
        return [character for character, each in self.all().items() if each == user]
