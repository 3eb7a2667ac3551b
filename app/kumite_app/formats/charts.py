"""Bar charts and tables for a terminal."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from click import style

from kumite_app.formats.wording import printable

_WIDTH = 40
_EIGHTHS = ("", *"▏▎▍▌▋▊▉")
_TAIL = 2000  # A long chart gathers what is rarer than one in this many into its first and last rows.


def bar(share: float, width: int = _WIDTH) -> str:
    whole, part = divmod(round(share * width * 8), 8)
    return "█" * whole + _EIGHTHS[part]


def percent(share: float | Fraction, places: int = 1) -> str:
    """A chance as a percentage. It is never rounded to 0% or to 100%."""
    step = 10**-places
    if 0 < share * 100 < step:
        return f"<{step:.{places}f}%"
    return f">{100 - step:.{places}f}%" if 0 < (1 - share) * 100 < step else f"{float(share):.{places}%}"


def bands(weights: Mapping[int, int], most: int) -> list[tuple[str, int]]:
    """A label and a weight for each value or, if they are too many, for each range of equal width."""
    values = sorted(weights)
    if len(values) <= most:
        return [(f"{value:,}", weights[value]) for value in values]
    low, high = _past_tail(weights, values), _past_tail(weights, values[::-1])
    width = math.ceil((high - low + 1) / (most - 2))
    count = (high - low) // width + 1
    rows: Counter[int] = Counter()
    for value, weight in weights.items():
        rows[max(-1, min(count, (value - low) // width))] += weight
    starts = range(low, high + 1, width)
    labels = [f"{start:,}" + (f" to {start + width - 1:,}" if width > 1 else "") for start in starts]
    return [
        *([(f"under {low:,}", rows[-1])] if rows[-1] else []),
        *((label, rows[place]) for place, label in enumerate(labels)),
        *([(f"over {low + count * width - 1:,}", rows[count])] if rows[count] else []),
    ]


def _past_tail(weights: Mapping[int, int], values: Sequence[int]) -> int:
    left = sum(weights.values()) // _TAIL
    for value in values:
        left -= weights[value]
        if left < 0:
            break
    return value


def table(rows: Sequence[Sequence[str]], aligns: str) -> Iterator[str]:
    """The first row is the heading. `aligns` has a `<` or a `>` for each column."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for place, row in enumerate(cells):
        padded = (f"{cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True))
        line = f"  {'  '.join(padded)}".rstrip()
        yield line if place else style(line, dim=True)
