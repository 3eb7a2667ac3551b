from pathlib import Path

import pytest

from kumite import Refusal
from kumite.testing import Table

RULE = Path(__file__).with_name("second_wind.py")
FIGHTERS = {"Aiko": {"max": {"hp": 30}, "now": {"hp": 1}}, "Ren": {}}


def test_it_heals_a_quarter_rounded_down_and_only_once():
    table = Table("d20_rp", FIGHTERS, house_rules=[RULE]).play(Aiko="second wind")
    assert table.pool("Aiko", "hp") == 1 + 7
    with pytest.raises(Refusal, match="once a fight"):
        table.play(Aiko="second wind")


def test_it_takes_the_standard_action():
    with pytest.raises(Refusal, match="standard action"):
        Table("d20_rp", FIGHTERS, house_rules=[RULE]).play(Aiko=["second wind", "attack Ren"])
