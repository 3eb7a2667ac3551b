import pytest

from kumite import stacks_of
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, hurt, mod

SPIT = {"Cinder Spit": technique("cinder_spit")}


@pytest.mark.parametrize(("rolls", "stacks"), [([15] * 4, 1), ([15, 1, 15, 15], 1), ([15, 1, 1, 15], 0)])
def test_three_hits_singe(rolls, stacks):
    table = dojo(dice={"Aiko": {"attack": rolls}}, **SPIT).play(Aiko="Cinder Spit")
    assert (hurt(table), stacks_of(table["Ren"], "Singe")) == (70 * rolls.count(15), stacks)


def test_each_of_up_to_three_singes_adds_four_percent_for_a_round():
    table = dojo(**SPIT).play(Aiko=["Cinder Spit"] * 4 + ["Ember"])
    assert hurt(table) == 4 * (70 + 73 + 76 + 78) + 448
    before = hurt(table.play())
    assert hurt(table.play(Aiko="Ember")) - before == 400


def test_it_can_be_aimed_with_ranged_accuracy():
    table = dojo(gifted(mod("ranged", 4)), dice={"Aiko": {"attack": 4}}, **SPIT)
    table.play(Aiko="Cinder Spit (ranged)")
    assert (hurt(table), table.lost("Aiko", "cp")) == (280, 109)
