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


def aimed(rolls, post="Threshing Gale (called shot: legs)", **sheet):
    """Nine full hits without Chaff. Each band's roll comes with its first hit."""
    chances = [face for roll in rolls for face in (roll, 100, 100, 100)]
    return dojo({"rank": "B", **sheet}, dice={"Aiko": {"chance": [*chances, 100]}}, **GALE).play(Aiko=post)


@pytest.mark.parametrize(
    ("rolls", "level"), [((7, 7, 7), 0), ((7, 7, 6), 1), ((6, 9, 9), 1), ((6, 9, 8), 2), ((6, 8, 100), 2)]
)
def test_each_band_has_6_percent_to_sprain_and_8_to_fracture(rolls, level):
    assert aimed(rolls).level("Ren", "legs") == level


def test_at_most_two_bands_succeed():
    assert aimed((1, 1, 1), abilities=[{"name": "Called Shot"}]).level("Ren", "legs") == 2


def test_a_called_shot_costs_15_percent_more_and_has_the_limbs_penalty():
    table = aimed((100, 100, 100))
    assert (table.lost("Aiko", "cp"), set(table.total("accuracy", "Aiko"))) == (765, {15 + 5 + 1 - 2})


def test_a_called_shot_without_a_limb_is_refused():
    with pytest.raises(Refusal, match="names a limb"):
        aimed((), "Threshing Gale (called shot)")


def test_the_record_names_a_called_shot_once():
    assert "uses Threshing Gale (called shot: legs) on Ren" in aimed((100, 100, 100)).text()
