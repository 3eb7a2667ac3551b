"""How far simulated figures can be trusted."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

from kumite_app.simulate.totals import Results

_RISK = 0.05
_NORMAL = NormalDist()


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate. Unlike the normal interval, it is sound at 0 and at 100%."""
    z = _NORMAL.inv_cdf(1 - _RISK / 2)
    middle = successes + z * z / 2
    reach = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    low, high = (middle - reach) / (trials + z * z), (middle + reach) / (trials + z * z)
    return low if successes else 0.0, high if successes < trials else 1.0


@dataclass(frozen=True)
class Shift:
    """What a rule does to one figure, for each fight."""

    difference: float
    margin: float
    p_value: float

    @property
    def beyond_noise(self) -> bool:
        return abs(self.difference) > self.margin


def paired(differences: Mapping[int, int], tests: int = 1) -> Shift:
    """Test whether a rule moves a figure, given how many pairs of fights had each difference.

    For wins this is McNemar's test, with its continuity correction. The risk is shared among `tests`.
    """
    pairs = sum(differences.values())
    total = sum(difference * count for difference, count in differences.items())
    spread = math.sqrt(sum(difference**2 * count for difference, count in differences.items()))
    # Flipping one sign moves the total by twice a difference, so the correction is one typical difference.
    step = spread / math.sqrt(pairs - differences.get(0, 0)) if spread else 0
    margin = _NORMAL.inv_cdf(1 - _RISK / tests / 2) * spread + step
    p_value = 2 * tests * _NORMAL.cdf((step - abs(total)) / spread) if spread else 1.0
    return Shift(total / pairs, margin / pairs, min(1.0, p_value))


def win_shifts(results: Results, teams: Sequence[str]) -> dict[str | None, Shift]:
    """How a rule moves each team's wins. Draws are under None."""
    seen = len({winner for pair in results.winners for winner in pair})
    shifts = {}
    for team in (*teams, None):
        differences: Counter[int] = Counter()
        for (with_rule, without), count in results.winners.items():
            differences[(with_rule == team) - (without == team)] += count
        shifts[team] = paired(differences, seen if seen > 2 else 1)  # Two outcomes mirror each other.
    return shifts
