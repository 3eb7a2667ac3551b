from tests.pow_agl.entries import ring_with, thrown
from tests.pow_agl.ring import refused, stats

BARE = "Spark (no seals) at Ren"


def test_it_adds_120_to_the_pool_and_6_pow_to_ninjutsu():
    table = ring_with("chakra_shaping_5")
    assert table.pool("Aiko", "chakra") == 420
    assert thrown(table, "Spark at Ren") == (26, 20)


def test_only_the_highest_skill_boosts_a_stat_but_pools_add():
    table = ring_with("chakra_shaping_3", "chakra_shaping_5")
    assert table.pool("Aiko", "chakra") == 480
    assert thrown(table, "Spark at Ren") == (26, 26)


def test_hand_seals_are_4_agl_faster():
    for agility, outcome in ((43, "Ren is too slow"), (44, "Ren cancels")):
        table = ring_with("chakra_shaping_5", Ren=stats(20, agility))
        assert outcome in table.play(Aiko="Spark at Ren", Ren="cancel").text()


def test_ninjutsu_carries_20_percent_further():
    table = ring_with("chakra_shaping_5", Aiko=stats(20, 20, 0, at=[0, 0]), Ren={"at": [30, 0]})
    assert "reaches 24 m" in refused(table, Aiko="Spark at Ren")


def test_a_jutsu_without_seals_cannot_be_cancelled():
    table = ring_with("chakra_shaping_5", Ren=stats(20, 99))
    assert "no hand seals" in refused(table, Aiko=BARE, Ren="cancel 1")


def test_skipping_seals_takes_four_turns_to_come_back():
    table = ring_with("chakra_shaping_5").play(Aiko=BARE)
    for _ in range(4):
        assert "cooldown" in refused(table, Aiko=BARE)
        table.play()
    assert thrown(table, BARE) == (26, 20)
