import pytest

from kumite import Refusal
from tests.d20_rp.dojo import DEEP_CHAKRA, actors, dojo, knows

JOUNIN = {"rank": "jounin"}


@pytest.mark.parametrize(("rank", "count"), [("genin", 1), ("chuunin", 2), ("jounin", 3)])
def test_rank_limits_clones(rank, count):
    with pytest.raises(Refusal, match=f"most clones at the rank of {rank} is {count - 1}"):
        dojo(Aiko={"rank": rank} | DEEP_CHAKRA).play(Aiko=f"clone {count}")


def test_the_limit_counts_those_already_out():
    assert dojo().play(Aiko="clone 1").play(Aiko="clone 1").lost("Aiko", "chakra") == 4


def test_solid_clones_cost_8_each_and_act_straight_after_their_maker_with_the_same_stats():
    table = dojo(Aiko=JOUNIN).play(
        Aiko=["Clone 2: attack Ren", "clone 2 solid", "Clone 1: attack Ren"], Ren="use smoke bomb at Aiko"
    )
    assert actors(table) == ["Aiko", "Aiko Clone 1", "Aiko Clone 2", "Ren"]
    assert (table.total("attack")[:2], table.lost("Aiko", "chakra")) == ([25, 25], 16)


def test_an_illusory_clone_costs_4_and_cannot_attack():
    table = dojo().play(Aiko=["clone 1", "Clone: attack Ren"])
    assert (table.lost("Aiko", "chakra"), table.lost("Ren", "hp")) == (4, 0)
    with pytest.raises(Refusal, match="only a solid clone"):
        table.play(Aiko="Clone: attack Ren")


@pytest.mark.parametrize(("count", "struck"), [(1, [0, 0, 0, 1, 1, 1]), (2, [0, 0, 1, 1, 2, 2])])
@pytest.mark.parametrize("aim", ["Aiko", "Aiko Clone 1"])
def test_a_hit_rolls_a_d6_among_the_look_alikes_whichever_is_named(count, struck, aim):
    for face, number in enumerate(struck, 1):
        table = dojo({"Ren": {"pick": face}}, Aiko=JOUNIN).play(Aiko=f"clone {count}", Ren=f"attack {aim}")
        gone = [name for name, fighter in table.fight.fighters.items() if fighter.gone]
        assert (gone, table.lost("Aiko", "hp")) == (([f"Aiko Clone {number}"], 0) if number else ([], 5))


def test_even_a_harmless_hit_dispels_a_clone_and_another_can_be_made():
    table = dojo({"Ren": {"pick": 6}}).play(Aiko="clone 1", Ren="use smoke bomb at Aiko")
    assert table["Aiko Clone 1"].gone
    assert table.play(Aiko=["clone 1 solid", "Clone: attack Ren"]).lost("Ren", "hp") == 4


def test_the_sharingan_skips_the_d6():
    table = dojo({"Ren": {"pick": 6}}, Ren={"sharingan": True}).play(Aiko="clone 1", Ren="attack Aiko")
    assert table.lost("Aiko", "hp") == 5


def test_a_clone_spends_its_makers_chakra():
    table = dojo(Aiko=knows(rank="C")).play(Aiko="clone 1 solid")
    with pytest.raises(Refusal, match="Aiko has 3 to spend"):
        table.play(Aiko=["Art at Ren", "Clone: Art at Ren"])
    assert table.play(Aiko="Clone: Art at Ren").pool("Aiko", "chakra") == 3


def test_orders_for_a_clone_that_was_never_made_are_refused():
    with pytest.raises(Refusal, match="not on the field"):
        dojo().play(Aiko="Clone: attack Ren")


def test_a_new_clone_inherits_nothing_from_the_one_that_it_replaces():
    table = dojo({"Ren": {"pick": 6}}).play(Aiko="clone 1", Ren="attack Aiko")
    table.play(moderator="status Aiko Clone 1 stunned", Aiko=["clone 1 solid", "Clone: attack Ren"])
    assert table.lost("Ren", "hp") == 4


def test_naming_a_clone_does_not_get_round_its_makers_defence():
    table = dojo({"*": {"defence": 15}}).play(Aiko="clone 1")
    table.play(moderator="modifier Aiko dodge +5", Ren="attack Aiko Clone 1")
    assert (table.total("defence"), table.lost("Aiko", "hp")) == ([30], 0)


def test_the_sharingan_may_single_a_clone_out():
    table = dojo(Ren={"sharingan": True}).play(Aiko="clone 1").play(Ren="attack Aiko Clone 1")
    assert (table.lost("Aiko", "hp"), table["Aiko Clone 1"].gone) == (0, True)
