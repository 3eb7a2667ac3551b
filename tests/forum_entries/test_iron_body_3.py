from tests.pow_agl.entries import ring_with, thrown
from tests.pow_agl.ring import refused, stats


def test_two_break_outs_a_scene_take_no_action():
    table = ring_with("iron_body_3", Aiko=stats(40, 20))
    left = [
        table.play(Ren="grab Aiko").play(Aiko=["take", "break out"]).pool("Aiko", "actions") for _ in range(3)
    ]
    assert left == [6, 6, 5]


def test_the_free_action_is_good_for_nothing_else():
    assert "needs 7 actions" in refused(ring_with("iron_body_3"), Aiko=[*["wait"] * 6, "Ox"])


def test_it_adds_4_agl_and_room_for_a_t2_injury():
    table = ring_with("iron_body_3")
    assert thrown(table, "attack Ren") == (20, 24)
    assert table["Aiko"].pools["injury"].max == 18
