"""Glow costs 100 CP to cast, and 50 as each later round starts."""

import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo


def second_round(*post):
    return dojo().play(Aiko="Glow").play(Aiko=post)


@pytest.mark.parametrize(
    "line",
    [
        "Maintain Glow",
        "0ap: Maintain Glow (50cp)",
        "Maintaining Glow on myself",
        "Maintain Glow (assuming it stuck)",
        "Maintain Glow if it's still up",
        "Keep Glow up",
        "Glow (maintained)",
        "Maintain everything",
    ],
)
def test_maintaining_costs_only_the_upkeep(line):
    table = second_round(line)
    assert (table.lost("Aiko", "cp"), table.reports) == (150, [])
    assert not table.events("action")


@pytest.mark.parametrize(
    "line",
    [
        "Not maintaining Glow any more.",
        "Letting Glow drop, not paying for it.",
        "don't maintain Glow",
        "Dropping Glow and Haze if either is still up",
    ],
)
def test_what_is_let_go_is_not_paid_for(line):
    table = second_round(line).play()
    assert table.lost("Aiko", "cp") == 100
    assert "stops maintaining Glow" in table.text()


def test_letting_one_go_keeps_another():
    table = dojo().play(Aiko=["Glow", "Haze at Ren"]).play(Aiko="Not maintaining Haze")
    assert table.lost("Aiko", "cp") == 250


def test_what_is_let_go_may_be_cast_afresh():
    assert second_round("Not maintaining Glow", "Glow").play().lost("Aiko", "cp") == 250


def test_maintaining_what_is_not_up_is_reported_and_casts_nothing():
    table = dojo().play(Aiko=["Maintain Glow", "Ember"])
    assert table.lost("Aiko", "cp") == 100
    assert "Glow is not up" in table.reports[0].cause


@pytest.mark.parametrize(
    "post", [["Maintain Glow if my hp is above 50%"], ["Maintain Glow", "Not maintaining Glow"]]
)
def test_upkeep_that_is_left_in_doubt_is_refused(post):
    with pytest.raises(Refusal):
        second_round(*post)


def test_a_wrong_stated_upkeep_is_reported():
    assert "costs 50 CP" in second_round("Maintain Glow (40cp)").reports[0].cause
