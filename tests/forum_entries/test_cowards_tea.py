import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, gifted, mod


def dosed(aiko=None, ren=None):
    table = dojo(armed() | having("cowards_tea") | (aiko or {}), ren)
    return table.play(Aiko=["use Coward's Tea on Blade", "attack Ren"])


def dealt(table, **posts):
    return table.play(Ren="Wheel at Aiko", **posts).total("damage", "Ren")[0]


def test_the_victim_deals_6_percent_less_for_two_rounds_which_nothing_extends():
    table = dosed(gifted(mod("poison_duration", 30)))
    assert [dealt(table), dealt(table.play())] == [940, 1000]


def test_each_point_of_penalty_makes_it_1_percent_worse():
    assert dealt(dosed(ren=gifted(mod("accuracy", -1), mod("save", -2), mod("dodge", 3)))) == 910


def test_a_later_penalty_counts_too():
    assert dealt(dosed(), moderator=["modifier Ren dodge -1", "modifier Ren dc -3"]) == 900


def test_a_penalty_to_one_kind_of_accuracy_counts():
    assert dealt(dosed(ren=gifted(mod("melee", -2)))) == 920


def test_it_has_three_uses():
    coat = "use Coward's Tea on Blade"
    table = dosed().play(Aiko=coat).play(Aiko=coat)
    with pytest.raises(Refusal, match="Tea"):
        table.play(Aiko=coat)
