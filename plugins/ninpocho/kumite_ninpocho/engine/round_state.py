"""What is remembered of each fighter from one action to the next."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from kumite import Amount, Status, hook
from kumite_ninpocho.engine.options import UseLimit
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter, elapsed

Default = Literal["escape", "equip", "drop", "maintain", "retreat", "aid", "cross", "free sense", "resist"]


@dataclass(kw_only=True, eq=False, repr=False)
class RoundState(Status):
    """One fighter's attackers, counts and place on the clock."""

    name = "ledger"
    shown = False
    stays = True
    last_attacker: str | None = None
    maker: str | None = None  # A clone or creation shares its maker's limits.
    left: Amount | None = None  # AP, as the fighter's last round ended.
    ever: dict[str, list[Amount]] = field(default_factory=dict)  # When each limited thing was used.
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


def shared_state(fight: Fight, fighter: Fighter) -> RoundState:
    """The state that counts the fighter's limited uses. For a clone or creation, that is its maker's."""
    own = round_state(fighter)
    return round_state(fight.fighters[own.maker]) if own.maker else own


def times_used(fight: Fight, fighter: Fighter, limit: UseLimit) -> int:
    record = shared_state(fight, fighter)
    if limit.per == "round":
        return int(record.counts.get(f"use of {limit.what}", 0))
    times = record.ever.get(limit.what, [])
    return (
        len(times) if limit.per == "battle" else sum(elapsed(fight) - each < ROUND_SECONDS for each in times)
    )


@hook(phase="early")
def joins(fight: Fight, fighter: Fighter) -> None:
    fight.keep(fighter, RoundState).new_round()
