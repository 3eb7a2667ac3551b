import pytest

from tests.ninpocho.dojo import dojo, hurt, jutsu


def test_passive_percentages_stop_at_fifteen_and_set_amounts_do_not():
    table = dojo(Rot=jutsu(effects=[{"drain": "20%"}]), Burn=jutsu(effects=[{"drain": 700}])).play(
        Aiko=["Rot", "Burn"]
    )
    assert hurt(table.play()) == 615 + 700


@pytest.mark.parametrize(("stacks", "lost"), [(False, 100), (True, 200)])
def test_a_drain_adds_to_its_earlier_use_only_if_it_stacks(stacks, lost):
    scorch = jutsu(stacks=stacks, effects=[{"drain": 100, "lasts": "3 rounds"}])
    assert hurt(dojo(Scorch=scorch).play(Aiko=["Scorch"] * 2).play()) == lost
