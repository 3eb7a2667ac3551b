from tests.pow_agl.entries import ring_with, thrown
from tests.pow_agl.ring import refused


def test_it_adds_60_to_the_pool():
    assert ring_with("chakra_shaping_3").pool("Aiko", "chakra") == 360


def test_it_boosts_ninjutsu_attacks_only():
    assert thrown(ring_with("chakra_shaping_3"), "Spark at Ren") == (24, 26)
    assert thrown(ring_with("chakra_shaping_3"), "attack Ren") == (20, 20)


def test_one_buff_a_scene_takes_no_action():
    table = ring_with("chakra_shaping_3").play(Aiko=[*["wait"] * 6, "Bark"])
    assert table.level("Aiko", "Bark")
    assert "needs 7 actions" in refused(table, Aiko=[*["wait"] * 6, "Ox"])
    assert table.play(Aiko="Ox").pool("Aiko", "actions") == 5
