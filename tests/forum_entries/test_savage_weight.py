import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def test_only_melee_damage_is_12_percent_more():
    assert hurt(dojo(having("savage_weight")).play(Aiko="Kick at Ren\nEmber at Ren")) == 336 + 400


def test_reduction_lessens_all_but_the_extra_part():
    table = dojo(having("savage_weight"), gifted(mod("dr", "40%"))).play(Aiko="Kick at Ren")
    assert hurt(table) == 180 + 36


@pytest.mark.parametrize(("hp", "past"), [(1000, 0), (300, 0), (100, 200), (0, 0)])
def test_a_barrier_stops_all_but_the_extra_part(hp, past):
    wall = jutsu(cp=10, barrier={"hp": hp} if hp else {"single": True})
    table = dojo(having("savage_weight"), Screen=wall).play(Ren="Screen at Ren").play(Aiko="Kick at Ren")
    assert hurt(table) == past + 36


def test_other_bonuses_are_stopped_as_usual():
    aiko = {"abilities": [*having("savage_weight")["abilities"], *gifted(mod("damage", "20%"))["abilities"]]}
    assert hurt(dojo(aiko, gifted(mod("dr", "50%"))).play(Aiko="Kick at Ren")) == 180 + 36
