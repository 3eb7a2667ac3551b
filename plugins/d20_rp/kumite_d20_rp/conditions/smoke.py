"""Smoke is -1 to every roll, by default for 1d4 rounds. It doesn't stack, or hinder the blind."""

from kumite import Lasts, Number, Status, modifies, read_dice
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.engine.checks import CHECK
from kumite_d20_rp.engine.records import ATTACK, DEFENCE

SMOKE_PENALTY = -1
SMOKE_ROUNDS = "1d4"


class Smoked(Status):
    """Eyes full of smoke."""

    name = "smoked"
    inflictable = True

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if fighter.sheet.blind:
            fight.tell("status", "{actor} is blind, so smoke does nothing.", fighter)
            return
        if not self.until:
            giver = fight.fighters[self.source or fighter.name]
            rounds = fight.roll(giver, read_dice(SMOKE_ROUNDS), "duration", fighter).value
            self.until = fight.ruleset.until(fight, fighter, Lasts(rounds, "round"))
        super().inflict(fight, fighter)

    @modifies(ATTACK, DEFENCE, CHECK)
    def blur(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        number.add(SMOKE_PENALTY, "smoke")
