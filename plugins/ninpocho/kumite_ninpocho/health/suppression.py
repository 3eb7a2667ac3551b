"""Suppression takes 0.5 AP for the rest of the round, at most four times a round.

A suppressing weapon's chance is 20% for a basic strike, and a jutsu adds 5 for each full 0.5 AP of its cost.
"""

from __future__ import annotations

from decimal import Decimal

from kumite import Status, hook, status_fields
from kumite_ninpocho.engine.action_points import lose_ap
from kumite_ninpocho.engine.landings import lists_own_chance, try_to_wound
from kumite_ninpocho.engine.options import Wound
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import SUPPRESSION_CHANCE

AP_TAKEN = Decimal("0.5")
MOST_A_ROUND = 4
BASE_CHANCE = 20
CHANCE_A_HALF_AP = 5


def _suppress(fight: Fight, fighter: Fighter) -> None:
    if round_state(fighter).count("suppression") <= MOST_A_ROUND:
        lose_ap(fight, fighter, AP_TAKEN, "suppression")
    else:
        fight.tell("status", "{actor} can be suppressed no further this round.", fighter)


@status_fields
class SuppressionDue(Status):
    """Suppressed between rounds, before there is any AP to take."""

    name = "suppression due"
    shown = False
    times: int = 0

    @hook
    def round_starts(self, fight: Fight) -> None:
        for _ in range(self.times):
            _suppress(fight, fight.fighters[self.bearer])
        fight.expire(self, "")


class Suppression(Wound):
    """Inflicting it takes the AP at once, or as the coming round starts, and leaves nothing else."""

    name = "suppression"
    odds = SUPPRESSION_CHANCE

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if fight.in_round:
            _suppress(fight, fighter)
        else:
            fight.keep(fighter, SuppressionDue).times += 1
            fight.tell("status", "{actor} will start the round suppressed.", fighter, seen_by=self.seen_by)


@hook
def hits_in_full(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    technique, weapon = attack.cast.technique, attack.cast.weapon
    if not (weapon and weapon.effect == "suppression") or lists_own_chance(attack.cast, SUPPRESSION_CHANCE):
        return
    halves = int(2 * (attack.cast.action.cost or technique.base_ap)) if technique.is_jutsu else 0
    if try_to_wound(attack, SUPPRESSION_CHANCE, BASE_CHANCE + CHANCE_A_HALF_AP * halves, "to suppress"):
        Suppression().inflict(fight, attack.target)
