import pytest

from kumite import Refusal
from tests.d20_rp.dojo import DEEP_CHAKRA, damage_dice, dojo, knows


@pytest.mark.parametrize(
    ("post", "total"),
    [("attack Ren", 25), ("attack Ren using STR", 23), ("punch Ren with dex", 25), ("attack", 25)],
)
def test_a_strike_rolls_the_higher_of_str_and_dex_unless_one_is_named(post, total):
    assert dojo().play(Aiko=post).total("attack") == [total]


@pytest.mark.parametrize(
    ("rank", "dice"),
    [("academy", "1d4"), ("genin", "1d4"), ("chuunin", "1d8"), ("jounin", "1d10"), ("kage", "1d10")],
)
def test_a_strike_deals_its_ranks_die_for_no_chakra(rank, dice):
    table = dojo(Aiko={"rank": rank}).play(Aiko="attack Ren")
    assert (damage_dice(table), table.lost("Aiko", "chakra")) == ([dice], 0)


@pytest.mark.parametrize(
    ("rank", "bonus", "cost"),
    [("E", [], 1), ("D", ["1d4"], 3), ("C", ["1d6"], 5), ("B", ["1d8"], 8), ("A", ["1d10"], 13)],
)
def test_a_move_adds_its_ranks_die_and_costs_chakra(rank, bonus, cost):
    table = dojo(Aiko=knows("taijutsu", rank)).play(Aiko="Art at Ren")
    assert (damage_dice(table), table.lost("Aiko", "chakra")) == (["1d8", *bonus], cost)


def test_an_s_rank_move_adds_the_dice_that_it_states():
    table = dojo(Aiko=knows("taijutsu", "S", damage="2d12") | DEEP_CHAKRA).play(Aiko="Art at Ren")
    assert (table.lost("Ren", "hp"), table.lost("Aiko", "chakra")) == (10, 20)


@pytest.mark.parametrize(
    ("mod", "extra"), [(-2, 0), (0, 0), (1, 1), (5, 1), (6, 2), (10, 2), (11, 3), (16, 4), (21, 5), (40, 5)]
)
def test_strength_adds_melee_damage(mod, extra):
    assert dojo(Aiko={"mods": {"str": mod}}).play(Aiko="attack Ren").lost("Ren", "hp") == 3 + extra


@pytest.mark.parametrize(("ties", "lost"), [("defender", 0), ("attacker", 4)])
def test_a_tie_goes_as_the_table_rules(ties, lost):
    assert dojo({"Ren": {"defence": 13}}, {"ties": ties}).play(Aiko="attack Ren").lost("Ren", "hp") == lost


@pytest.mark.parametrize(
    ("post", "words"),
    [
        ("attack", "names no target"),
        ("attack Aiko", "own target"),
        ("attack Ren and Bo", "one target"),
        ("attack Rem", "Did you mean 'Ren'"),
    ],
)
def test_a_strike_needs_one_clear_target(post, words):
    with pytest.raises(Refusal, match=words):
        dojo(Bo={}).play(Aiko=post)
