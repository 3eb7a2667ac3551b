from pathlib import Path

import pytest

from kumite.testing import Table

RULE = Path(__file__).with_name("tiring_flurries.py")


@pytest.mark.parametrize(
    ("sheet", "pows"), [({}, [20, 20, 20, 17, 14]), ({"fresh_attacks": 4}, [20, 20, 20, 20, 17])]
)
def test_only_late_attacks_are_weakened(sheet, pows):
    table = Table("pow_agl", {"Ren": {}, "Aiko": sheet}, house_rules=[RULE])
    assert table.play(Aiko=["attack Ren"] * 5).total("pow", "Aiko") == pows
