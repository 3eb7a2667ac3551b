"""A pool as a bar."""

from dataclasses import dataclass

from kumite import Amount
from kumite.hosting.reports import SeenPool


@dataclass(frozen=True)
class Bar:
    now: str
    before: str  # What the latest round took shows as a paler stretch.
    tone: str


def draw_bar(pool: SeenPool, vital: bool) -> Bar:
    """A pool's bar. The `vital` pool is the one that damage moves, and its colour shows health."""

    def share(amount: Amount) -> float:
        return min(1.0, max(0.0, float(amount / pool.max))) if pool.max > 0 else 0.0

    health = 1 - share(pool.now) if pool.gauge.counts_up else share(pool.now)
    tone = "spent" if pool.gauge.refills else "reserve"
    if vital:
        tone = "well" if health > 0.5 and not pool.gauge.counts_up else "hurt" if health > 0.25 else "dire"
    before = pool.now if pool.gauge.refills else pool.before
    return Bar(f"{share(pool.now):.1%}", f"{share(before):.1%}", tone)
