"""A stored fight's dice: any typed in at a real table, the rest from the seed, and all noted."""

from collections.abc import Sequence

from kumite.hosting.fights import Ask, Dice, GivenDice, count_key
from kumite_app.store.log_entries import Die, Draw, Source


class TypedDice(GivenDice):
    """Takes faces from those already typed, or asks for them, and keeps them for the log."""

    def __init__(self, seed: str, typed: Sequence[Die] = (), ask: Ask | None = None) -> None:
        super().__init__(seed, ask=self._next if typed or ask else None)
        self._left = list(typed)
        self._prompt = ask
        self._rolled: list[Die] = []
        self.drawn: list[Draw] = []

    def begin_round(self, number: int) -> None:
        super().begin_round(number)
        self._round = number

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        face = super().face(roller, purpose, sides, against)
        source = roller, purpose, against, self.counts[count_key(roller, purpose, against)]
        typed = bool(self._rolled) and self._rolled[-1][3] is not None
        self.drawn.append(Draw(self._round, source, sides, face, typed))
        return face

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


def seeded_face(seed: str, round: int, source: Source, sides: int) -> int:
    roller, purpose, against, count = source
    dice = Dice(seed)
    dice.begin_round(round)
    if count > 1:
        dice.counts[count_key(roller, purpose, against)] = count - 1
    return dice.face(roller, purpose, sides, against)
