import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt


def exchange(trade, steps):
    table = dojo(having("turtle_discipline", "shut_gate")).play(Aiko=f"choose {trade} for Shut Gate")
    table.play(Aiko=f"defensive stance {steps}").play(Aiko="Ember", Ren="Wheel")
    return *table.total("dodge", "Aiko"), *table.total("accuracy", "Aiko"), hurt(table, "Aiko")


def test_dodge_is_bought_one_for_one_up_to_five():
    assert exchange("Dodge", 5) == (15, 15, 880)


@pytest.mark.parametrize(("steps", "damage"), [(1, 820), (2, 760)])
def test_each_point_may_buy_6_percent_less_damage_instead(steps, damage):
    assert exchange("Guard", steps) == (10, 20 - steps, damage)  # With Turtle Discipline's own 12%.


@pytest.mark.parametrize(("trade", "steps"), [("Dodge", 6), ("Guard", 3)])
def test_each_trade_has_its_limit(trade, steps):
    assert exchange(trade, steps) == (10, 20, 1000)


def test_it_can_be_chosen_in_the_post_that_takes_the_stance():
    table = dojo(having("turtle_discipline", "shut_gate"))
    assert (
        table.play(Aiko=["choose Dodge for Shut Gate", "defensive stance 5"]).level(
            "Aiko", "defensive stance"
        )
        == 5
    )
