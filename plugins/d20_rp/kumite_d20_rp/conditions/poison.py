"""Poison deals 1d4 at its thrower's place in the order, from the next round on, even after they are out.

It ticks 1d6 times unless a duration is given. Each dose runs its own course.
"""

from kumite import Lasts, Status, hook, read_dice, status_fields
from kumite_d20_rp import Fight, Fighter, harm

POISON_DICE = "1d4"
POISON_TICKS = "1d6"


@status_fields
class Poisoned(Status):
    """One dose of poison."""

    name = "poisoned"
    inflictable = True
    ticks: int = 0
    since: int = 0  # The round that it was given in.
    place: str = ""  # The player at whose place it ticks.

    def detail(self) -> str:
        return f"{self.ticks} more tick{'' if self.ticks == 1 else 's'}"

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        giver = fight.fighters[self.source or fighter.name]
        if self.until:
            # It ticks once for each turn or round that the duration was given.
            no_time = Lasts(0, "round" if self.until.boundary == "round_place_end" else "turn")
            self.ticks = int(self.until.left - fight.ruleset.until(fight, fighter, no_time).left)
            self.until = None
        else:
            self.ticks = int(fight.roll(giver, read_dice(POISON_TICKS), "duration", fighter).value)
        self.since, self.place = fight.round, giver.owner or giver.name
        fight.attach(fighter, self)
        fight.tell(
            "status", "{actor} is poisoned: {ticks}.", fighter, seen_by=self.seen_by, ticks=self.detail()
        )

    @hook
    def place_reached(self, fight: Fight, player: str) -> None:
        if player != self.place or fight.round == self.since:
            return
        victim, giver = fight.fighters[self.bearer], fight.fighters[self.source or self.bearer]
        self.ticks -= 1
        if not victim.out:
            fight.tell("poison", "The poison works on {target}.", giver, victim, seen_by=self.seen_by)
            dose = fight.roll(giver, read_dice(POISON_DICE), "damage", victim)
            harm(fight, giver, victim, "poison", (dose,), frozenset({"poison"}))
        if not self.ticks:
            fight.lift(self, "it has run its course")
