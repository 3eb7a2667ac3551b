"""Dice that tell whether they were used. A fight that rolls none goes the same way on every seed."""

from kumite.hosting.fights import Dice


class WatchedDice(Dice):
    rolled = False

    def face(self, roller: str, purpose: str, sides: int, against: str = "") -> int:
        self.rolled = True
        return super().face(roller, purpose, sides, against)
