"""What a sheet's attacks do in one situation: with some of its statuses in force, or with someone hurt.

This is how tactics see a bonus that holds only for fire, against a stunned enemy, or below half HP.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from kumite import Practice, Refusal
from kumite_d20_rp.data.sheets import Fighter, Sheet
from kumite_d20_rp.engine.practice import HURT, Bout

_MOST_KEPT = 64
_BANDS = (1, HURT, 0.15)  # Shares of HP: one above a half, one above a quarter, and one below.


class Situation(NamedTuple):
    set_up: tuple[str, ...] = ()  # The lines whose statuses are in force.
    health: tuple[float, float] = (HURT, 1)  # The fighter's and the foe's.


class Blow(NamedTuple):
    damage: float
    bonus: int


def health_band(fighter: Fighter) -> float:
    hp = fighter.pools["hp"]
    return _BANDS[(hp.now * 2 < hp.max) + (hp.now * 4 < hp.max)]


class Situations:
    """Tries the attacks in each situation when it first comes up."""

    def __init__(self, practice: Practice[Sheet], attacks: Sequence[str]) -> None:
        self._practice, self._attacks = practice, attacks
        self._blows = lru_cache(_MOST_KEPT)(self._try)

    def gains(self, situation: Situation) -> dict[str, Blow]:
        """By line, what an attack gains or loses in it."""
        usual, now = self._blows(Situation()), self._blows(situation)
        return {
            line: Blow(blow.damage - usual[line].damage, blow.bonus - usual[line].bonus)
            for line, blow in now.items()
            if usual.get(line, blow) != blow
        }

    def _try(self, situation: Situation) -> dict[str, Blow]:
        blows = {}
        for line in self._attacks:
            with suppress(Refusal):
                bout = Bout(self._practice, health=situation.health)
                if bout.play(line, situation.set_up) and bout.bonus is not None:
                    blows[line] = Blow(bout.take_moved().dealt, bout.bonus)
        return blows
