"""Die rolls, made from the fight's seed.

A die is a hash of the seed, the round, the roller, the purpose, the opponent and a count. So there is
no generator to save, and one fighter's post never reshuffles another pair's dice.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import field
from hashlib import blake2s
from struct import Struct
from typing import TYPE_CHECKING

from kumite.engine.numbers import Modifier
from kumite.lazy_fields import lazy_dataclass
from kumite.words import listed

if TYPE_CHECKING:
    from kumite.engine.fighters import Fighter
    from kumite.sheets.dice_expressions import Expression

PURPOSES = ("initiative", "attack", "defence", "damage", "check", "chance", "duration", "pick")

_FIRST_BITS = Struct("<Q").unpack_from


def count_key(roller: str, purpose: str, against: str) -> str:
    """Their key in `Dice.counts`."""
    return f"{roller}\0{purpose}\0{against}"


@lazy_dataclass(slots=True)
class Die:
    """One die as it has fallen. Set `face` to change what counts, and call `reroll()` for another face."""

    sides: int
    purpose: str  # Such as `attack` or `damage`.
    against: Fighter | None
    _draw: Callable[[], int]
    rolled: list[int] = field(default_factory=list)  # Every face that came up. The record shows them all.
    face: int = 0

    def __post_init__(self) -> None:
        self.face = self.reroll()

    def reroll(self) -> int:
        """Roll it again and give the new face, which counts only if you set `face` to it."""
        self.rolled.append(self._draw())
        return self.rolled[-1]

    @property
    def changed(self) -> bool:
        return self.rolled != [self.face]

    def __str__(self) -> str:
        return f"{self.face} from {listed(map(str, self.rolled))}" if self.changed else str(self.face)


def roll_offered(dice: Expression, offer: Callable[[int], Die]) -> Modifier:
    """Roll dice that rules may change, as a modifier that shows every face."""
    fallen: list[Die] = []

    def face(sides: int) -> int:
        fallen.append(offer(sides))
        return fallen[-1].face

    if dice.plain:
        total = sum(map(face, dice.plain))
        return Modifier(total, dice.text, "die", f"{dice.text} ({', '.join(map(str, fallen))})")
    roll = dice.roll(face)
    if changed := [str(die) for die in fallen if die.changed]:
        roll.faces = f"{roll.faces} ({', '.join(changed)})"
    return roll


class Dice:
    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.counts: dict[str, int] = {}  # This round's, by roller, purpose and opponent.
        self.used: dict[str, int] = {}  # How far into each list of given faces.
        self._prefix = ""
        self.begin_round(1)

    def begin_round(self, number: int) -> None:
        self.counts = {}
        self._prefix = f"{self.seed}\0{number}\0"

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        key = f"{roller}\0{purpose}\0{against}"  # `count_key`, written out: this is the hottest line.
        if key in self.counts:
            self.counts[key] += 1
            key = f"{key}\0{self.counts[key]}"
        else:
            self.counts[key] = 1
        # Against 64 bits, the bias of the remainder is nothing.
        bits: int = _FIRST_BITS(blake2s((self._prefix + key).encode()).digest())[0]
        return bits % sides + 1
