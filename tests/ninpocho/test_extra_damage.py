import pytest

from tests.ninpocho.dojo import dojo, hurt, jutsu


@pytest.mark.parametrize(("stacks", "lost"), [(False, 90 + 50), (True, 90 + 100)])
def test_extra_damage_adds_to_its_earlier_use_only_if_it_stacks(stacks, lost):
    stoke = jutsu(stacks=stacks, effects=[{"extra_damage": 50, "type": "elemental"}])
    assert hurt(dojo(Stoke=stoke).play(Aiko=["Stoke", "Stoke", "attack"])) == lost
