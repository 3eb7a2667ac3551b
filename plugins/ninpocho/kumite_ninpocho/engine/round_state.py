"""What is remembered of each fighter from one action to the next."""

from __future__ import annotations

from dataclasses import field
from typing import Literal

from kumite import Amount, Status, hook, status_fields, times_used
from kumite_ninpocho.engine.options import UseLimit
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter, elapsed

Default = Literal["escape", "equip", "drop", "maintain", "retreat", "aid", "cross", "free sense", "resist"]


@status_fields
class RoundState(Status):
    """One fighter's attackers, counts and place on the clock."""

    name = "ledger"
    shown = False
    stays = True
    last_attacker: str | None = None
    maker: str | None = None  # A clone or creation shares its maker's limits.
    left: Amount | None = None  # AP, as the fighter's last round ended.
    last_rest: int = 0  # The round in which the fighter last began one.
    ever: dict[str, list[Amount]] = field(default_factory=dict)  # The uses in a fight that 0.1 stored.
    # The rest is this round's.
    attackers: list[str] = field(default_factory=list)
    counts: dict[str, Amount] = field(default_factory=dict)
    declined: list[Default] = field(default_factory=list)  # Smart actions that the post turns down.
    losable: Amount = 0  # AP that effects may still take.
    delay: Amount = 0  # AP of time that conditionals have put before the action under way.
    interrupted: bool = False  # The action under way may need a smart action first, or be skipped.

    def count(self, what: str, amount: Amount = 1) -> Amount:
        """Add to one of the round's counts, and give its new total."""
        total = self.counts[what] = self.counts.get(what, 0) + amount
        return total

    def new_round(self) -> None:
        self.attackers, self.counts = [], {}
        self.delay, self.interrupted = 0, False


def round_state(fighter: Fighter) -> RoundState:
    for status in fighter.statuses:
        if type(status) is RoundState:
            return status
    return RoundState()  # A minion that has left the field has nothing to remember.


def uses_so_far(fight: Fight, fighter: Fighter, limit: UseLimit) -> int:
    """How many uses count against a limit just now."""
    stored = round_state(fight.ruleset.shares_limits_with(fight, fighter)).ever.get(limit.what, ())
    count = times_used(fight, fighter, limit.key, limit.per)
    if stored and limit.per != "round":
        count += sum(limit.per == "battle" or elapsed(fight) - each < ROUND_SECONDS for each in stored)
    return count


@hook(phase="early")
def joins(fight: Fight, fighter: Fighter) -> None:
    fight.keep(fighter, RoundState).new_round()
