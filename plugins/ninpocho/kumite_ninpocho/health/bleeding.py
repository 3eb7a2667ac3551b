"""Bleeding climbs one rank at a time, and takes that percent of maximum HP as each later round starts.

Its chance is the technique's level times the rank's factor. The Taijutsu table is not published, so a
bleeding weapon uses the Ninjutsu one, and a basic strike is level 1 (ours).
"""

from __future__ import annotations

from kumite import Amount, Modifier, hook, status_fields, try_chance
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.damage import suffer
from kumite_ninpocho.engine.landings import lists_own_chance, try_to_wound
from kumite_ninpocho.engine.options import Recurring, Wound
from kumite_ninpocho.engine.over_time import misses_a_tick, passive_share, rest_chance
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.quantities import BLEEDING_CHANCE, BLEEDING_DAMAGE

CHANCE_A_LEVEL = {1: 10, 2: 9, 3: 6, 4: 4, 5: 2}  # By the rank to be caused.
EXTRA_REST_AP = {3: 1, 4: 2, 5: 3}


@status_fields
class Bleeding(Wound, Recurring):
    """Loses a percent of maximum HP a round for each rank."""

    name = "bleeding"
    highest_level = 5
    odds = BLEEDING_CHANCE
    ticking: int = 0  # The rank that it had when the last round ended.
    tended: bool = False  # Rank 5 can't be rested off until a medical technique has been used on it.

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        earlier = fighter.get(Bleeding)
        ticked = earlier.ticking if earlier else 0
        bleeding = self.take_hold(fight, fighter)
        bleeding.ticking, bleeding.tended = ticked, False
        fight.tell("status", "{actor} is bleeding at rank {rank}.", fighter, rank=bleeding.level)
        if not fight.in_round:  # It is there as the coming round starts.
            bleeding.ticking = bleeding.level
        elif bleeding is self and misses_a_tick(fight, self):
            self.ticking = self.level
            self._bleed(fight, self.level - ticked)

    def ease(self, fight: Fight, fighter: Fighter, ranks: int, least: int = 0) -> None:
        super().ease(fight, fighter, ranks, int(hooks.beyond_healing(fight, fighter, "bleeding") or 0))

    def each_round(self, fighter: Fighter) -> tuple[str, float]:
        return "hp", self.level * float(fighter.pools["hp"].max) / 100

    @hook
    def round_ends(self, fight: Fight) -> None:
        self.ticking = self.level

    @hook
    def round_starts(self, fight: Fight) -> None:
        self._bleed(fight, min(self.level, self.ticking))

    def _bleed(self, fight: Fight, rank: int) -> None:
        if rank > 0:
            fighter = fight.fighters[self.bearer]
            percent = fight.number(fighter, BLEEDING_DAMAGE, [Modifier(rank, f"rank {rank}", "base")]).total
            suffer(fight, fighter, passive_share(fighter, "hp", percent), "bleeding")

    @hook
    def healed(self, fight: Fight, fighter: Fighter, attack: Attack, amount: Amount) -> None:
        self.tended |= attack.cast.technique.kind == "medical"

    @hook
    def rested(self, fight: Fight, fighter: Fighter, ap: Amount) -> None:
        chance = rest_chance(fight, fighter, ap - EXTRA_REST_AP.get(self.level, 0))
        if (self.tended or self.level < self.highest_level) and try_chance(
            fight, fighter, chance, "to bleed less"
        ):
            self.ease(fight, fighter, 1)


@hook
def hits_in_full(fight: Fight, fighter: Fighter, attack: Attack) -> None:
    technique, weapon = attack.cast.technique, attack.cast.weapon
    cuts = technique.damage_type and not technique.types.isdisjoint(("slashing", "piercing"))
    bleeds = cuts or (weapon and weapon.effect == "bleeding")
    if not bleeds or lists_own_chance(attack.cast, BLEEDING_CHANCE):
        return
    earlier = attack.target.get(Bleeding)
    factor = CHANCE_A_LEVEL.get(earlier.level + 1 if earlier else 1)
    if factor and try_to_wound(attack, BLEEDING_CHANCE, technique.power * factor, "to cause bleeding"):
        Bleeding(source=fighter.name).inflict(fight, attack.target)


@hook
def limb_worsens(fight: Fight, fighter: Fighter) -> None:
    earlier, least = fighter.get(Bleeding), int(hooks.beyond_healing(fight, fighter, "bleeding") or 0)
    if least > (earlier.level if earlier else 0):
        Bleeding(level=least).inflict(fight, fighter)
