import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, hurt, mod


def punch(sheet=None, **keys):
    aiko = {"techniques": [technique("three_bell_knuckle") | keys], **(sheet or {})}
    return dojo(aiko).play(Aiko="Three Bell Knuckle at Ren")


@pytest.mark.parametrize(("mastered", "each", "cp"), [(False, 165, 170), (True, 205, 215)])
def test_it_lands_three_punches(mastered, each, cp):
    table = punch(mastered=mastered)
    assert (hurt(table), table.lost("Aiko", "cp")) == (3 * each, cp)


def test_each_is_rolled_with_melee_accuracy_and_1_more():
    assert punch(gifted(mod("melee", 2))).total("accuracy")[0] == 15 + 5 + 2 + 1
