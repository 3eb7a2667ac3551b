"""The odds of a dice expression, as a chart or as JSON."""

import math
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from click import style

from kumite_app.formats.charts import bands, bar, percent, table
from kumite_app.formats.data import dumps
from kumite_app.formats.wording import printable
from kumite_app.odds import Odds
from kumite_app.odds.exact import TRUNCATION

_MOST_ROWS = 42
_SHORT = 10**9  # A longer fraction tells a reader nothing.


def odds_as_json(odds: Odds, least: int | None) -> str:
    head: dict[str, object] = {
        "expression": odds.expression,
        "exact": odds.method == "exact",
        "method": odds.method,
        "mean": _ratio(odds.mean),
        "mean_is_exact": odds.mean_is_exact,
    }
    if odds.method == "sampled":
        head["samples"] = odds.denominator
    if least is not None:
        head["at_least"] = {"value": least, "chance": _ratio(odds.at_least(least))}
    outcomes = {total: _ratio(Fraction(ways, odds.denominator)) for total, ways in odds.weights.items()}
    return dumps(head | {"outcomes": outcomes})


def odds_as_text(odds: Odds, least: int | None) -> str:
    return "\n".join(_lines(odds, least))


def _lines(odds: Odds, least: int | None) -> Iterator[str]:
    mean = f"{Decimal(odds.mean.numerator) / odds.mean.denominator:,.2f}".removesuffix(".00")
    title = style(printable(odds.expression), bold=True)
    yield f"{title}: mean {_qualified(mean, odds.mean, odds.mean_is_exact)}"
    yield from (_method(odds), "")
    rows, remaining = [("Total", "Chance", "At least", "")], odds.denominator
    chart = bands(odds.weights, _MOST_ROWS)
    tallest = max(weight for _, weight in chart)
    for label, weight in chart:
        shares = [percent(Fraction(ways, odds.denominator), 2) for ways in (weight, remaining)]
        rows.append((label, shares[0], shares[1], bar(weight / tallest)))
        remaining -= weight
    yield from table(rows, ">>><")
    if least is not None:
        chance = odds.at_least(least)
        answer = _qualified(percent(chance, 2), chance, odds.method == "exact")
        yield from ("", style(f"At least {least:,}: {answer}", bold=True))


def _method(odds: Odds) -> str:
    if odds.method == "exact":
        return f"Exact odds, from {min(odds.weights):,} to {max(odds.weights):,}."
    if odds.method == "truncated":
        return f"Not exact: long explosions are cut short, moving a chance by under 1 in {TRUNCATION:,}."
    margin = 98 / math.sqrt(odds.denominator)  # The widest 95% interval, which is that of an even chance.
    return (
        f"Estimated from {odds.denominator:,} rolls, as exact odds would take too long. "
        f"A chance may be off by {margin:.1f} points."
    )


def _qualified(shown: str, value: Fraction, exact: bool) -> str:
    if not exact:
        return f"about {shown}"
    return f"{shown} ({value})" if 1 < value.denominator < _SHORT else shown


def _ratio(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"
