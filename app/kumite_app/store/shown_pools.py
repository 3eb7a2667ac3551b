"""Checking the arithmetic of a record's standings, from their words alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from kumite import show_number
from kumite_app.store.export_file import Recorded

_AMOUNT = r"-?\d[\d,]{0,19}(?:\.\d{1,3})?"
# As `wording.pool_line` writes a pool that carries over.
_POOL = re.compile(
    rf"(?P<label>\D+) (?:(?P<before>{_AMOUNT})(?: - (?P<lost>{_AMOUNT}))?(?: \+ (?P<gained>{_AMOUNT}))? = )?"
    rf"(?P<now>{_AMOUNT}) / {_AMOUNT}"
)
_ROUNDING = Decimal("0.002")  # Four amounts, each shown to three places.


@dataclass(frozen=True)
class ShownPool:
    name: str  # Such as `In round 2, Ren's HP`.
    where: tuple[str | int, ...]
    fault: str


def shown_pools(record: Sequence[Recorded]) -> Iterator[ShownPool]:
    closed: dict[tuple[str, str], Decimal] = {}
    for place, played in enumerate(record):
        earlier, closed = closed, {}
        for line, standing in enumerate(played.standing):
            fighter, _, parts = standing.partition(": ")
            for pool in filter(None, map(_POOL.fullmatch, parts.split("; "))):
                key, now = (fighter, pool["label"]), _amount(pool["now"])
                before, closed[key] = _amount(pool["before"] or pool["now"]), now
                total = before - _amount(pool["lost"] or "0") + _amount(pool["gained"] or "0")
                fault = ""
                if abs(total - now) > _ROUNDING:
                    fault = f"comes to {show_number(total)}, but is given as {pool['now']}"
                elif earlier.get(key, before) != before:
                    fault = f"opens at {show_number(before)}, but was left at {show_number(earlier[key])}"
                name = f"In round {played.round}, {fighter}'s {pool['label']}"
                yield ShownPool(name, ("record", place, "standing", line), fault)


def _amount(shown: str) -> Decimal:
    return Decimal(shown.replace(",", ""))
