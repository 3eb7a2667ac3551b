import pytest

from kumite import Refusal
from tests.pow_agl.ring import details, refused, ring, stats


def test_5_pow_and_3_spd_with_boosters_of_5_and_2_make_one_action_of_10_pow_5_agl_and_10_chakra():
    table = ring(Ren={"stats": {"POW": 5, "SPD": 3, "SOUL": 0}}).play(Ren="Flare at Aiko")
    assert details(table, "Aiko", "incoming") == ["1: Ren's Flare, POW 10, AGL 5"]
    assert (table.lost("Ren", "chakra"), table.pool("Ren", "actions")) == (10, 5)


@pytest.mark.parametrize("post", ["attack Ren", "grab Ren"])
@pytest.mark.parametrize(("rulings", "cost"), [({}, 5), ({"basic_cost": 4}, 4)])
def test_a_plain_attack_or_grab_costs_the_basic_cost(post, rulings, cost):
    assert ring(rulings=rulings).play(Aiko=post).lost("Aiko", "chakra") == cost


@pytest.mark.parametrize("post", ["Flare", "use flare on REN", "attack Ren with Flare", "attack with Flare"])
def test_a_technique_is_thrown_however_it_is_worded(post):
    assert ring().play(Aiko=post, Ren="block").level("Ren", "injury") == 3


def test_a_post_that_costs_more_chakra_than_is_left_is_refused():
    message = refused(ring(Ren={"now": {"chakra": 15}}), Ren=["Flare at Aiko"] * 2)
    assert "costs 20 chakra, with 15 left" in message


def test_an_attack_whose_chakra_went_before_its_turn_is_skipped():
    table = ring().play(moderator="set Ren chakra 3 --before Ren", Ren="Flare at Aiko")
    assert "Flare costs 10 chakra, with 3 left" in table.text()
    assert not table.level("Aiko", "incoming")


def test_a_wrong_stated_cost_is_reported_and_the_rule_wins():
    table = ring().play(Aiko="Flare at Ren (7 chakra)")
    assert table.lost("Aiko", "chakra") == 10
    assert "not the 7 stated" in str(table.reports[0])


@pytest.mark.parametrize(
    ("post", "words"),
    [("attack", "no target"), ("attack Aiko", "own target"), ("Flare at Ren and Bo", "one target")],
)
def test_an_attack_needs_one_other_fighter_as_its_target(post, words):
    assert words in refused(ring(Bo={}), Aiko=post)


def test_an_attack_still_comes_after_its_thrower_goes_out():
    table = ring(Ren={"team": "Sand"}, Bo={"team": "Sand"}).play(Ren="attack Aiko")
    table.play(moderator="damage Ren 16", Aiko="take")
    assert table.pool("Aiko", "injury") == 2


def test_effects_fall_on_the_target_only_if_the_attack_lands():
    numb = {"Numb": {"kind": "ninjutsu", "chakra": 1, "effects": [{"modifier": "agl", "value": -4}]}}
    assert details(ring(numb).play(Aiko="Numb", Ren="block"), "Ren", "Numb") == ["-4 agl"]
    assert not details(ring(numb, Ren=stats(20, 1)).play(Aiko="Numb", Ren="block"), "Ren", "Numb")


@pytest.mark.parametrize("post", [{"Aiko": "Surge"}, {"Aiko": "attack Ren", "Ren": "block with Surge"}])
def test_an_effect_on_its_user_comes_with_any_use(post):
    effect = {"modifier": "pow", "value": 2, "on": "self"}
    table = ring({"Surge": {"kind": "physical", "chakra": 1, "effects": [effect]}}).play(post)
    assert details(table, [*post][-1], "Surge") == ["+2 pow"]


def test_a_manual_technique_that_lands_waits_for_the_call_and_leaves_only_that():
    odd = {"Odd": {"kind": "ninjutsu", "chakra": 1, "manual": True}}
    assert "is manual" in refused(ring(odd), Aiko="Odd at Ren")
    table = ring(odd).play(moderator="damage Ren 3 --for Odd", Aiko="Odd at Ren")
    assert table.pool("Ren", "injury") == 3


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "buff", "area": 3},
        {"kind": "physical", "upkeep": 1},
        {"kind": "ninjutsu", "range": 0},
        {"kind": "physical", "weapon": True},
    ],
)
def test_a_field_that_could_do_nothing_is_refused(fields):
    with pytest.raises(Refusal, match=[*fields][1]):
        ring({"Odd": {"chakra": 1, **fields}})
