import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, faults

B = {"agility": 315, "stamina": 300, "ninjutsu": 425, "taijutsu": 225, "genjutsu": 224, "chakra_control": 425}


def test_stats_start_at_five_and_chakra_control_at_zero():
    pools = dojo({"stats": {}})["Aiko"].pools
    assert (pools["hp"].max, pools["cp"].max) == (39 * 5, 0)


@pytest.mark.parametrize(
    ("sheet", "rulings", "hp"),
    [
        ({}, None, 46 * 300),
        ({"level": 2}, None, 40 * 300),
        ({}, {"levels": [0, 1000, 2000]}, 40 * 300),
        ({"class": {"hp": 40, "cp": 50}}, None, 48 * 300),
    ],
)
def test_hp_follows_from_level_and_class(sheet, rulings, hp):
    assert dojo({"stats": B} | sheet, rulings=rulings)["Aiko"].pools["hp"].max == hp


@pytest.mark.parametrize(
    ("sheet", "rulings", "total"),
    [
        ({"stats": B}, None, 27),
        ({"class": {"high": ["Nin Acc"]}}, None, 22),
        ({"class": {"low": "ninjutsu"}}, None, 19),
        ({"class": {"high": ["ninjutsu"]}}, {"high": list(range(1, 16))}, 23),
        ({"class": {"high": ["ninjutsu"]}, "secondaries": {"ninjutsu": 1}}, None, 16),
    ],
)
def test_accuracy_follows_from_stats_and_slot(sheet, rulings, total):
    assert dojo(sheet, rulings=rulings).play(Aiko="Ember").total("accuracy") == [total]


def test_stealth_and_awareness_weigh_the_average_stat():
    table = dojo({"stats": B}, {"stats": B}).play(Aiko="stealth")
    assert (table.total("stealth"), table.total("awareness")) == ([20], [20])


def test_a_stated_pool_that_differs_is_reported_and_the_formula_wins():
    assert "stated as 4,000, but is played as 4,100" in faults(dojo({"hp": "4,000"}))


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"armor": "none"}, "ambiguous"),
        ({"class": {"high": ["Evasion"]}}, "always Average"),
        ({"class": {"bonuses": ["+5% Luck"]}}, "not a class bonus"),
        ({"items": [{"name": "Pill"}, {"name": "pill"}]}, "twice"),
    ],
)
def test_a_sheet_that_cannot_be_meant_is_refused(sheet, words):
    with pytest.raises(Refusal, match=words):
        dojo(sheet)
