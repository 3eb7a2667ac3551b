import pytest

from kumite import Boost, Refusal, Until
from kumite.posts.posts import check_post
from kumite.round_from_posts import play_step
from tests.d20_rp.dojo import CAST, STURDY, actors, dojo, knows

EVERYONE = {"Aiko": "attack Ren", "Ren": "attack Aiko", "Bo": "attack Ren"}


def step(table, **texts):
    fight = table.fight
    return play_step(fight, {name: check_post(fight, table[name], text) for name, text in texts.items()})


def waiting(table):
    return [fighter.name for fighter in table.fight.waiting()]


def test_initiative_is_dex_without_level():
    table = dojo({"Ren": {"initiative": 12}, "Bo": {"initiative": 16}}, Ren={"level": 30}, Bo={})
    assert actors(table.play(EVERYONE)) == ["Bo", "Aiko", "Ren"]


def test_an_initiative_tie_goes_to_dex_and_then_to_the_earlier_sheet():
    table = dojo({"Aiko": {"initiative": 7}}, Aiko={}, Bo={"mods": {"dex": 2}})
    assert actors(table.play(EVERYONE)) == ["Aiko", "Ren", "Bo"]


def test_when_the_second_of_three_who_tie_defeats_the_first_the_third_acts_next_and_once():
    same = {"mods": {"dex": 1, "str": 9}}
    table = dojo(Aiko=same | {"now": {"hp": 1}}, Ren=same, Bo=same | STURDY)
    assert actors(table.play(EVERYONE)) == ["Aiko", "Ren", "Bo"]
    assert actors(table.play(Ren="attack Bo", Bo="attack Ren")) == ["Ren", "Bo"]


def test_the_last_standing_players_step_ends_the_round():
    table = dojo(Bo={"now": {"hp": 0}})
    step(table)
    step(table)
    assert (table.fight.round, waiting(table)) == (2, ["Aiko"])


def test_one_who_joins_at_the_top_mid_round_acts_from_the_next_round():
    table = dojo({"Bo": {"initiative": 20}})
    step(table)
    table.fight.join(table.rules.sheet.read({"name": "Bo", **CAST["Bo"]}))
    assert [step(table) for _ in range(4)] == [["Ren"], ["Bo"], ["Aiko"], ["Ren"]]


def test_one_who_joins_at_the_bottom_mid_round_acts_in_that_round():
    table = dojo()
    step(table)
    table.fight.join(table.rules.sheet.read({"name": "Bo", **CAST["Bo"]}))
    assert [step(table) for _ in range(3)] == [["Ren"], ["Bo"], ["Aiko"]]


def test_nobody_is_skipped_when_the_last_in_the_order_leaves_on_their_own_turn():
    table = dojo(Bo={})
    step(table)
    step(table)
    table.fight.remove(table["Bo"])
    assert [step(table) for _ in range(3)] == [[], ["Aiko"], ["Ren"]]


def test_a_call_may_put_the_awaited_fighter_out_just_before_their_turn():
    table = dojo(Bo={}).play(EVERYONE, moderator="damage Ren 50 --before Ren", Bo="attack Aiko")
    assert actors(table) == ["Aiko", "Bo"]


def test_a_call_may_raise_the_fallen_just_before_their_turn():
    table = dojo(Ren={"now": {"hp": 0}}, Bo={}).play(moderator="heal Ren 5 --before Ren", Ren="attack Bo")
    assert actors(table) == ["Ren"]


def test_two_standard_actions_are_refused():
    with pytest.raises(Refusal, match="standard action"):
        dojo().play(Aiko=["attack Ren", "grapple Ren"])


def test_an_attack_on_someone_who_fell_earlier_in_the_round_is_skipped():
    table = dojo(Bo={"now": {"hp": 1}}).play(Aiko="attack Bo", Ren="attack Bo")
    assert [event.actor for event in table.events("skipped")] == ["Ren"]


def test_an_effect_through_its_users_next_turn_counts_in_that_turn_and_is_then_gone():
    boost = {"modifier": "attack", "value": 3, "lasts": "1 turn", "on": "self"}
    table = dojo(Aiko=knows(rank="E", seals=1, effects=[boost])).play(Aiko="Art")
    assert table.play(Aiko="attack Ren").total("attack") == [28]
    assert table.play(Aiko="attack Ren").total("attack") == [25]


def test_an_effect_ends_on_time_when_its_source_is_out():
    curse = {"modifier": "attack", "value": -3, "lasts": "2 rounds"}
    table = dojo(Aiko=knows(rank="E", effects=[curse]), Bo=STURDY).play(Aiko="Art at Ren")
    assert table.play(moderator="damage Aiko 50", Ren="attack Bo").total("attack") == [24]
    assert table.play(Ren="attack Bo").total("attack") == [27]


def test_a_bonus_until_the_seconds_next_turn_helps_the_second_and_third_and_then_the_first():
    table = dojo(Aiko=STURDY, Ren=STURDY, Bo={})
    step(table)
    for fighter in table.fight.fighters.values():
        # Ren's turn has yet to start, so that start is the first of two.
        table.fight.attach(
            fighter, Boost(label="rally", number="attack", value=1, until=Until("turn_start", 2, "Ren"))
        )
    assert table.play(Ren="attack Aiko", Bo="attack Ren").total("attack") == [28, 18]
    assert table.play(EVERYONE).total("attack") == [26, 27, 17]


def test_a_checked_post_is_summed_up():
    table = dojo(Aiko=knows(seals=9))
    post = check_post(table.fight, table["Aiko"], "Art at Ren")
    summary = table.fight.ruleset.summarise(table.fight, table["Aiko"], post.actions)
    assert summary == "the standard action, the swift action and 3 of 16 chakra"


def test_the_first_in_the_order_acts_if_a_call_raises_them_just_before_their_turn():
    table = dojo(Aiko={"now": {"hp": 0}}, Ren=STURDY, Bo={})
    assert actors(table.play(EVERYONE, moderator="heal Aiko 15 --before Aiko")) == ["Aiko", "Ren", "Bo"]


def test_one_who_is_raised_after_their_place_waits_and_costs_nobody_a_turn():
    table = dojo(Aiko={"now": {"hp": 0}}, Ren=STURDY, Bo={})
    assert actors(table.play(EVERYONE, moderator="heal Aiko 15 --before Ren")) == ["Ren", "Bo"]
    assert actors(table.play(EVERYONE)) == ["Aiko", "Ren", "Bo"]
