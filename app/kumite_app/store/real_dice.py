"""Dice rolled at a real table, and typed in."""

from collections.abc import Sequence

from kumite.dice import Ask, TableDice
from kumite_app.store.entries import Die


class TypedDice(TableDice):
    """Takes faces from those already typed, or asks for them, and keeps them for the log."""

    def __init__(self, seed: str, typed: Sequence[Die] = (), ask: Ask | None = None) -> None:
        super().__init__(seed, ask=self._next if typed or ask else None)
        self._left = list(typed)
        self._prompt = ask
        self._rolled: list[Die] = []

    @property
    def typed(self) -> list[Die]:
        """Every die in order, or none if they all came from the seed."""
        return self._rolled if any(face for *_, face in self._rolled) else []

    def _next(self, roller: str, purpose: str, sides: int) -> int | None:
        if die := next((die for die in self._left if die[:3] == (roller, purpose, sides)), None):
            self._left.remove(die)
            face = die[3]
        else:
            face = self._prompt(roller, purpose, sides) if self._prompt else None
        self._rolled.append((roller, purpose, sides, face))
        return face
