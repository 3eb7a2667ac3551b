"""Effects where they meet several targets, a denial and a check."""

from kumite import read_condition
from tests.ninpocho.dojo import dojo, hurt, jutsu


def test_the_users_own_effect_counts_the_damage_to_every_target():
    leech = jutsu(cp=100, damage=400, targets=2, effects=[{"heal": "25% of damage dealt + 10", "on": "self"}])
    table = dojo({"now": {"hp": 1000}}, {}, {}, Leech=leech).play(Aiko="Leech at Ren and Bo")
    assert table["Aiko"].pools["hp"].now == 1210


def test_do_not_have_is_have_no():
    assert read_condition("I do not have Busy").terms == read_condition("I have no Busy").terms
    assert read_condition("target doesn't have a clone").terms == read_condition("target has no clone").terms


def test_a_check_that_waits_for_the_round_is_rolled_every_round():
    effect = {"when": "a round starts", "check": "ninjutsu", "effects": [{"damage": 7}]}
    table = dojo(Gnaw=jutsu(cp=100, maintain=10, effects=[effect])).play(Aiko="Gnaw at Ren")
    for die in (20, 1, 20):
        table.rig({"Aiko": {"check": die}}).play(Aiko="pass")
    assert hurt(table) == 14
