import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod

LOW = {"now": {"hp": 1000, "cp": 1000}}


@pytest.mark.parametrize(
    ("post", "gain"), [("rest 2", 0), ("rest 2.5", 164), ("5ap: Rest", 328), ("rest", 820)]
)
def test_rest_pays_by_the_quarter(post, gain):
    table = dojo(LOW).play(Aiko=post)
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "cp")) == (1000 + gain, 1000 + gain)


def test_a_resting_fighter_does_not_dodge_but_may_auto_dodge():
    table = dojo(ren=gifted(mod("auto_dodge", 5)), dice={"Ren": {"defence": 20, "chance": [5, 6]}})
    assert table.play(Aiko=["Ember", "Gust"], Ren="rest 5").total("damage") == [300]


def test_a_full_rest_has_forty_percent_to_mend_a_limb():
    assert (
        not dojo(dice={"Ren": {"chance": 40}})
        .play(Ren="rest 10", moderator="status Ren legs")
        .level("Ren", "legs")
    )


def test_a_rest_pays_only_for_ap_that_went_on_it():
    conditionals = [f"if {second} seconds pass, then Wheel" for second in range(1, 6)]
    table = dojo(LOW | {"now": {"hp": 1000}}, {"max": {"hp": 9000}}).play(Aiko=["rest 10", *conditionals])
    assert (table.pool("Aiko", "hp"), hurt(table)) == (1164, 3000)


def test_a_suppressed_rest_is_three_quarters():
    table = dojo(LOW, Jolt=jutsu(effects=[{"status": "suppression"}])).play(Aiko="rest 10", Ren="Jolt")
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "ap")) == (1492, 0)


def test_a_rest_cut_short_has_paid_for_its_quarters():
    table = dojo(LOW).play(Aiko="rest 10", moderator="status Aiko stunned --at 1")
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "ap")) == (1492, 2.5)


def test_a_resting_fighter_can_neither_dodge_by_a_technique_nor_maintain_one():
    table = dojo().play(Aiko="Ember", Ren=["rest 2", "if I am targeted, then Log", "if I am hit, then Glow"])
    assert (hurt(table), table.level("Ren", "maintaining")) == (400, 0)


def test_a_rest_in_a_conditional_pays_too():
    assert dojo(LOW).play(Aiko="if 1 second passes, then rest 5").pool("Aiko", "hp") == 1328


@pytest.mark.parametrize(
    "line",
    [
        "Rest for the remaining AP",
        "Remaining AP: Rest",
        "rest for the rest of the round",
        "spend what's left resting",
    ],
)
def test_a_rest_takes_the_remaining_ap(line):
    assert "finishes resting (9 AP)" in dojo().play(Aiko=["Ember", line]).text()
