import pytest

from kumite import Refusal
from tests.d20_rp.dojo import dojo


def test_an_attack_after_a_shunshin_is_at_minus_2_for_that_round():
    table = dojo()
    assert table.play(Aiko=["shunshin 30 feet to Ren", "attack Ren"]).total("attack") == [23]
    assert table.play(Aiko="attack Ren").total("attack") == [25]


def test_an_attack_during_one_is_at_minus_8_and_balance_must_meet_the_damage():
    table = dojo({"Aiko": {"check": 1, "damage": 8}}, Aiko={"mods": {"dex": 5, "str": 11}})
    table.play(Aiko="shunshin attack Ren from 30 feet")
    assert (table.total("attack"), table.lost("Ren", "hp"), table.lost("Aiko", "hp")) == ([23], 11, 0)


def test_lost_balance_halves_the_damage_and_the_attacker_falls_beside_the_target():
    table = dojo(
        {"Aiko": {"check": 1, "damage": [8, 2, 3]}},
        Aiko={"mods": {"str": 1}, "at": [0, 0]},
        Ren={"at": [9, 0], "mods": {}},
    )
    table.play(Aiko="shunshin 29 feet and attack Ren")
    assert (table.lost("Ren", "hp"), table.lost("Aiko", "hp")) == (4, 5)
    assert (table.level("Aiko", "prone"), table["Aiko"].at) == (1, (9, 0))


def test_only_a_melee_attack_can_be_made_during_one():
    with pytest.raises(Refusal, match="Only a melee attack"):
        dojo().play(Aiko="shunshin throw kunai at Ren from 20 feet")


def test_the_distance_may_follow_the_attack_with_no_word_between():
    assert dojo().play(Aiko="shunshin strike Ren 25 feet").total("attack") == [17]


def test_a_move_toward_someone_is_not_taken_for_an_attack():
    assert dojo().play(Aiko="shunshin to Ren 25 feet").total("attack") == []
