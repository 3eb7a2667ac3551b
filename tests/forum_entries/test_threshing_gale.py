import pytest

from kumite import Refusal
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, gifted, hurt, mod

GALE = {"Threshing Gale": technique("threshing_gale")}


@pytest.mark.parametrize(("chaff", "bleeding"), [(3, 0), (4, 1), (9, 1)])
def test_chaff_adds_to_its_hit_and_four_raise_bleeding_once(chaff, bleeding):
    table = dojo({"rank": "B"}, dice={"Aiko": {"chance": [20] * chaff + [21] * 9}}, **GALE).play(
        Aiko="Threshing Gale"
    )
    assert (hurt(table), table.level("Ren", "bleeding")) == (9 * 200 + 12 * chaff, bleeding)


def test_the_gust_goes_through_reduction():
    table = dojo({"rank": "B"}, gifted(mod("dr", "40%")), **GALE).play(Aiko="Threshing Gale (wound into one)")
    assert hurt(table) == 2040


def test_it_has_one_use_a_round():
    with pytest.raises(Refusal, match="round"):
        dojo({"rank": "B"}, **GALE).play(Aiko=["Threshing Gale"] * 2)
