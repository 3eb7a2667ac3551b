"""Faces that people give for a fight, as when they roll real dice."""

from collections.abc import Callable, Mapping, Sequence

from kumite.engine.dice import Dice
from kumite.refusals import Refusal

Faces = Mapping[str, Mapping[str, int | Sequence[int]]]
Ask = Callable[[str, str, int], int | None]  # Given roller, purpose and sides; None leaves it to the seed.


def used_key(roller: str, purpose: str) -> str:
    """Their key in `Dice.used`."""
    return f"{roller}\0{purpose}"


class GivenDice(Dice):
    """Real dice: faces given beforehand or asked for as needed. The rest come from the seed."""

    def __init__(self, seed: str, given: Faces | None = None, ask: Ask | None = None) -> None:
        super().__init__(seed)
        self.given = given or {}
        self.ask = ask

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        seeded = super().face(roller, purpose, sides, against)
        face = self._given(roller, purpose)
        if face is None and self.ask:
            face = self.ask(roller, purpose, sides)
        if face is None:
            return seeded
        if not 1 <= face <= sides:
            cause = f"{roller}'s {purpose} die is a d{sides}, which has no face {face}."
            raise Refusal(cause, where=("dice", roller, purpose))
        return face

    def _given(self, roller: str, purpose: str) -> int | None:
        faces = self.given.get(roller, {}).get(purpose)
        if faces is None or isinstance(faces, int):
            return faces
        key = used_key(roller, purpose)
        self.used[key] = used = self.used.get(key, 0) + 1
        if used > len(faces):
            raise Refusal(
                f"{roller}'s list of {purpose} dice ran out after {len(faces)}.",
                "Add more faces, or give one number for them all.",
                ("dice", roller, purpose),
            )
        return faces[used - 1]
