from pathlib import Path

import pytest

from kumite.testing import Table

RULE = Path(__file__).with_name("surrender.py")


@pytest.mark.parametrize("ruleset", ["d20_rp", "ninpocho", "pow_agl"])
def test_the_other_side_wins(ruleset):
    table = Table(ruleset, house_rules=[RULE]).play(Aiko="Yield")
    assert table.fight.winner == "Ren"
