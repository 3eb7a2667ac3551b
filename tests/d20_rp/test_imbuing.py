import pytest

from kumite import Refusal
from tests.d20_rp.dojo import dojo

IMBUER = {"weapons": ["Katana"], "imbue": 6}


def test_imbuing_adds_its_damage_to_that_weapon_alone():
    table = dojo(Aiko=IMBUER)
    assert table.play(Aiko=["imbue Katana", "attack Ren with Katana"]).total("damage") == [10]
    assert table.play(Aiko="attack Ren").total("damage") == [4]


def test_imbuing_costs_5_chakra_a_round_until_it_cannot_be_paid():
    table = dojo(Aiko=IMBUER).play(Aiko="imbue").play().play()
    assert (table.pool("Aiko", "chakra"), table.level("Aiko", "imbued")) == (1, 1)
    assert table.play(Aiko="attack Ren with Katana").total("damage") == [4]


def test_stopping_first_saves_the_rounds_chakra():
    assert dojo(Aiko=IMBUER).play(Aiko="imbue").play(Aiko="stop imbuing").play().lost("Aiko", "chakra") == 5


def test_imbuing_needs_a_figure_on_the_sheet():
    with pytest.raises(Refusal, match="no 'imbue'"):
        dojo(Aiko={"weapons": ["Katana"]}).play(Aiko="imbue Katana")
