from tests.pow_agl.entries import ring_with, thrown
from tests.pow_agl.ring import refused, stats

TOSS = "Boulder Toss at Ren"


def test_it_is_one_action_and_35_chakra_for_20_pow_and_5_agl():
    table = ring_with("boulder_toss")
    assert thrown(table, TOSS) == (40, 25)
    assert (table.lost("Aiko", "chakra"), table.pool("Aiko", "actions")) == (35, 5)


def test_its_base_range_is_25_metres():
    table = ring_with("boulder_toss", Aiko=stats(20, 20, 0, at=[0, 0]), Ren={"at": [26, 0]})
    assert "reaches 25 m" in refused(table, Aiko=TOSS)


def test_every_b_rank_combat_jutsu_waits_four_actions():
    assert "cooldown" in refused(ring_with("boulder_toss"), Aiko=[TOSS, *["wait"] * 3, "Slam at Ren"])
    assert thrown(ring_with("boulder_toss"), [TOSS, *["wait"] * 4, "Slam at Ren"]) == (29, 20)
    assert thrown(ring_with("boulder_toss"), [TOSS, "Hook at Ren"]) == (20, 20)


def test_the_cooldown_carries_into_the_next_turn_and_a_free_move_does_not_tick_it():
    table = ring_with("boulder_toss", Ren=stats(99, 1)).play(Aiko=[TOSS, *["wait"] * 3])
    assert "cooldown" in refused(table, Aiko=["move toward Ren", TOSS])
    assert thrown(table, ["move toward Ren", "move toward Ren", TOSS]) == (40, 25)


def test_tactics_throw_it_once_and_go_on_with_other_attacks():
    text = ring_with("boulder_toss", Ren={"max": {"injury": 99}}).finish(1).text()
    assert text.count("Aiko aims Boulder Toss") == 1
    assert "can't act" not in text
