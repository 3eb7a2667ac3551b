import pytest

from kumite import Refusal
from tests.d20_rp.dojo import actors, damage_dice, dojo, knows

TOAD = {"name": "Toad", "hp": 11, "level": 6, "mods": {"str": 7}}


def summoner(dice=None, toad=None, **sheets):
    return dojo(dice, Aiko={"summon": TOAD | (toad or {})}, **sheets)


def test_a_summon_costs_5_and_acts_straight_after_its_summoner_with_its_own_stats():
    table = summoner().play(Aiko=["summon Toad", "Toad: attack Ren"], Ren="attack Aiko")
    assert actors(table) == ["Aiko", "Toad", "Ren"]
    assert (table.total("attack", "Toad"), table.lost("Ren", "hp"), table.lost("Aiko", "chakra")) == (
        [25],
        5,
        5,
    )


def test_it_pays_for_its_own_moves():
    table = summoner(toad=knows() | {"chakra": 4}).play(Aiko=["summon Toad", "Toad: Art at Ren"])
    assert (table.pool("Toad", "chakra"), table.lost("Aiko", "chakra"), table.lost("Ren", "hp")) == (1, 5, 3)


@pytest.mark.parametrize(("tier", "dice"), [(2, "1d4"), (3, "1d8"), (5, "1d10")])
def test_its_tier_sets_its_dice(tier, dice):
    assert damage_dice(summoner(toad={"tier": tier}).play(Aiko=["summon", "Toad: attack Ren"])) == [dice]


@pytest.mark.parametrize(
    ("rank", "dice"), [("genin", "1d4"), ("chuunin", "1d6"), ("jounin", "1d8"), ("kage", "1d10")]
)
def test_it_stays_for_rounds_rolled_by_its_summoners_rank(rank, dice):
    table = dojo(Aiko={"summon": TOAD, "rank": rank}).play(Aiko="summon Toad")
    assert table.events("action")[0].working[0].terms[0].label == dice
    assert [actors(table.play(Aiko="Toad: attack Ren")) for _ in range(2)] == [["Toad"], []]


@pytest.mark.parametrize(("face", "gone"), [(3, False), (4, True)])
def test_it_leaves_at_5_hp_or_less(face, gone):
    assert (
        summoner({"Ren": {"damage": face}}).play(Aiko="summon Toad", Ren="attack Toad")["Toad"].gone == gone
    )


def test_summoning_is_once_a_battle_and_of_one_creature():
    with pytest.raises(Refusal, match="once a battle"):
        summoner().play(Aiko="summon Toad").play().play(Aiko="summon Toad")
    with pytest.raises(Refusal, match="contract is with Toad"):
        summoner().play(Aiko="summon Snake")


def test_it_leaves_with_its_summoner_and_cannot_win_alone():
    table = summoner({"Ren": {"attack": 20, "damage": 8}}).play(Aiko="summon Toad", Ren="attack Aiko")
    assert (table["Toad"].gone, table.fight.winner) == (True, "Ren")


def test_two_summons_of_one_name_are_told_apart():
    post = ["summon Toad", "Toad: attack"]
    table = summoner(Ren={"summon": TOAD}).play(Aiko=post, Ren=post)
    assert actors(table) == ["Aiko", "Aiko's Toad", "Ren", "Ren's Toad"]
