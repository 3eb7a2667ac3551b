import pytest

from tests.d20_rp.dojo import actors, dojo


def test_hp_and_chakra_follow_the_rules_own_example():
    table = dojo(Aiko={"level": 40, "rank": "kage", "mods": {"con": 9, "wis": 15}})
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "chakra")) == (64, 64)


@pytest.mark.parametrize(
    ("rank", "hp"), [("academy", 12), ("genin", 12), ("Chunin", 17), ("jonin", 22), ("S-rank", 27)]
)
def test_rank_adds_hp(rank, hp):
    assert dojo(Aiko={"rank": rank}).pool("Aiko", "hp") == hp


@pytest.mark.parametrize(("bloodline", "chakra"), [("weak", 22), ("medium", 27), ("strong", 32)])
def test_chakra_takes_the_higher_of_wis_and_int_and_a_bloodline(bloodline, chakra):
    table = dojo(Aiko={"bloodline": bloodline, "mods": {"int": 7, "wis": 2}})
    assert table.pool("Aiko", "chakra") == chakra


def test_hp_stops_at_zero_and_the_fight_is_won():
    table = dojo(Ren={"now": {"hp": 2}}).play(Aiko="attack Ren", Ren="attack Aiko")
    assert (table.pool("Ren", "hp"), table.lost("Aiko", "hp"), table.fight.winner) == (0, 0, "Aiko")


def test_a_fighter_with_no_chakra_fights_on():
    assert dojo(Aiko={"now": {"chakra": 0}}).play(Aiko="attack Ren").lost("Ren", "hp") == 4


def test_a_fighter_who_starts_at_zero_is_out_until_healed():
    table = dojo(Bo={"now": {"hp": 0}})
    assert table["Bo"].out
    assert actors(table.play(moderator="heal Bo 5", Bo="attack Ren")) == ["Bo"]


def test_a_duel_with_one_side_out_from_the_start_is_already_won():
    assert dojo(Ren={"now": {"hp": 0}}).fight.winner == "Aiko"
