import pytest

from kumite import Refusal
from kumite.posts.posts import check_post
from kumite.round_from_posts import OpenRound
from kumite.saving import save
from tests.pow_agl.ring import details, refused, ring, stats


def actors(table):
    return [event.actor for event in table.events("action")]


def test_six_actions_are_shared_by_answers_attacks_and_buffs_and_refresh_each_turn():
    post = ["block", "Ox", "attack Aiko", "attack Aiko", "wait", "wait"]
    table = ring().play(Aiko="attack Ren", Ren=post)
    assert table.pool("Ren", "actions") == 0
    assert table.play().pool("Ren", "actions") == 6
    assert "needs 7 actions" in refused(ring(), Aiko="attack Ren", Ren=[*post, "wait"])


@pytest.mark.parametrize(("stated", "left"), [({}, 5), ({"actions": 0}, 6), ({"actions": 3}, 3)])
def test_a_technique_takes_one_action_unless_it_says_otherwise(stated, left):
    table = ring({"Odd": {"kind": "ninjutsu", "chakra": 1, **stated}}).play(Aiko="Odd")
    assert table.pool("Aiko", "actions") == left


def test_answers_are_played_first_wherever_they_stand_and_the_poster_is_told():
    table = ring().play(Aiko="attack Ren", Ren=["Ox", "block"])
    assert table.level("Ren", "injury") == 2
    assert "Answers come first" in str(table.reports[0])


def test_a_fighter_who_passes_out_while_answering_does_nothing_more():
    table = ring(Bo={}).play(Aiko=["attack Ren"] * 3, Ren=["take all", "attack Bo"], Bo="wait")
    assert table.pool("Ren", "injury") == 16
    assert actors(table) == ["Aiko"] * 3 + ["Ren", "Bo"]
    assert not table.level("Ren", "incoming")


@pytest.mark.parametrize(("fallen", "rest"), [("Ren", ["Aiko", "Bo"]), ("Bo", ["Aiko", "Ren"])])
def test_a_call_that_puts_the_next_fighter_out_skips_only_them(fallen, rest):
    table, everyone = ring(Bo={}), dict.fromkeys(["Aiko", "Ren", "Bo"], "wait")
    assert actors(table.play(everyone, moderator=f"damage {fallen} 16 --before {fallen}")) == rest
    assert actors(table.play(everyone)) == rest
    assert table.fight.round == 3


def test_a_late_joiner_acts_last_in_the_round_that_they_join():
    fight = ring().fight
    OpenRound(fight, {}).step(fight)
    fight.join(fight.fighters["Ren"].sheet.but(name="Bo"))
    fight.step({})
    assert ([each.name for each in fight.waiting()], fight.round) == (["Bo"], 1)


def test_a_bonus_for_a_round_from_the_second_of_three_lasts_until_their_next_turn_ends():
    effect = {"modifier": "pow", "value": 1, "lasts": "1 round"}
    rally = {"Rally": {"kind": "buff", "chakra": 0, "effects": [effect]}}
    even = stats(10, 10, team="Leaf")
    table = ring(rally, Aiko=even, Ren=even, Bo=even, Dummy=stats(99, 99))
    jab = dict.fromkeys(["Aiko", "Ren", "Bo"], "attack Dummy")
    table.play(jab | {"Ren": ["Rally at Aiko", "Rally", "Rally at Bo", "attack Dummy"]})
    assert table.total("pow") == [10, 11, 11]
    assert table.play(jab).total("pow") == [11, 11, 10]


def test_a_duration_in_rounds_ends_on_time_when_its_source_is_out():
    effect = {"modifier": "agl", "value": 1, "lasts": "6s"}
    leaf = {"team": "Leaf"}
    table = ring({"Rally": {"kind": "buff", "chakra": 0, "effects": [effect]}}, Ren=leaf, Bo=leaf)
    assert "+1 agl" in details(table.play(Ren="Rally at Bo"), "Bo", "Rally")
    assert "+1 agl" not in details(table.play(moderator="damage Ren 16"), "Bo", "Rally")


def test_an_effect_for_a_turn_counts_in_its_users_next_turn_and_no_longer():
    table = ring({"Burst": {"kind": "buff", "chakra": 0, "pow": 3, "lasts": "1 turn"}}, Ren=stats(99, 99))
    table.play(Aiko="Burst")
    assert table.play(Aiko="attack Ren").total("pow", "Aiko") == [23]
    assert table.play(Aiko="attack Ren").total("pow", "Aiko") == [20]


def test_on_its_own_turn_a_post_is_refused_as_it_is_checked_and_nothing_changes():
    fight = ring(Aiko={"at": [0, 0]}, Ren={"at": [45, 0]}).fight
    before, aiko = save(fight), fight.fighters["Aiko"]
    with pytest.raises(Refusal, match="reaches 28 m, and Ren is 29 m away"):
        check_post(fight, aiko, "move toward Ren\nFlare at Ren")
    post = check_post(fight, aiko, "move toward Ren\nmove toward Ren\nFlare at Ren\nblock")
    assert "no attack left to block" in str(post.reports[-1])
    assert fight.ruleset.summarise(fight, aiko, post.actions) == "3 of 6 actions, 10 of 100 chakra"
    assert save(fight) == before


def test_a_fight_in_which_nobody_can_pay_for_another_attack_is_a_draw():
    even = stats(10, 10, chakra=5, techniques=[])
    table = ring(Aiko=even, Ren=even).play(Aiko="attack Ren", Ren="attack Aiko")
    assert not table.fight.over
    assert table.play().fight.state == "drawn"


def test_a_wrong_stated_count_of_actions_is_reported_and_the_first_move_costs_none():
    table = ring().play(Aiko=["move toward Ren (0 actions)", "attack Ren (2 actions)"])
    assert [each.cause for each in table.reports] == ["Aiko: attack Ren costs 1 Actions, not the 2 stated."]
    assert table.pool("Aiko", "actions") == 5
