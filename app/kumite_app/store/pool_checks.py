"""Checking the arithmetic of a record's pools."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from kumite import Amount, show_number
from kumite_app.store.export_record import Recorded

_ROUNDING = Decimal("0.002")  # Format 1 gives each of four amounts to three places.


@dataclass(frozen=True)
class ShownPool:
    name: str  # Such as `In round 2, Ren's hp`.
    where: tuple[str | int, ...]
    fault: str


def shown_pools(record: Sequence[Recorded]) -> Iterator[ShownPool]:
    closed: dict[tuple[str, str], Amount] = {}
    for place, played in enumerate(record):
        earlier, closed = closed, {}
        for fighter, stood in played.fighters.items():
            for name, pool in stood.pools.items():
                if pool.before is None:
                    continue
                closed[fighter, name], left = pool.now, earlier.get((fighter, name), pool.before)
                total, fault = pool.before - pool.lost + pool.gained, ""
                if abs(Decimal(total - pool.now)) > _ROUNDING:
                    fault = f"comes to {show_number(total)}, but is given as {show_number(pool.now)}"
                elif left != pool.before:
                    fault = f"opens at {show_number(pool.before)}, but was left at {show_number(left)}"
                where = "record", place, "fighters", fighter
                yield ShownPool(f"In round {played.round}, {fighter}'s {name}", where, fault)
