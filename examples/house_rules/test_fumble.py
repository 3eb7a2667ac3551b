from pathlib import Path

import pytest

from kumite.testing import Table

RULE = Path(__file__).with_name("fumble.py")


@pytest.mark.parametrize(("face", "strikers"), [(1, ["Aiko", "Ren"]), (2, ["Aiko"])])
def test_only_a_natural_1_gives_a_free_strike_and_only_one(face, strikers):
    table = Table("d20_rp", house_rules=[RULE], dice={"*": {"attack": face, "defence": 20}})
    assert [event.actor for event in table.play(Aiko="attack Ren").events("action")] == strikers
