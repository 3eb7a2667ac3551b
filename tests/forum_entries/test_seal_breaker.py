from tests.pow_agl.entries import ring_with
from tests.pow_agl.ring import refused, stats


def answered(agility, cast="Spark at Ren"):
    return ring_with("seal_breaker", holder="Ren", Ren=stats(20, agility)).play(Aiko=cast, Ren="cancel")


def test_an_action_cancels_with_a_lead_of_25():
    assert "Ren is too slow" in answered(44).text()
    table = answered(45)
    assert "Ren cancels" in table.text()
    assert table.pool("Ren", "actions") == 5


def test_it_needs_melee_range():
    table = ring_with("seal_breaker", holder="Ren", Aiko={"at": [0, 0]}, Ren=stats(20, 99, at=[3, 0]))
    assert "too far" in refused(table, Aiko="Spark at Ren", Ren="cancel")


def test_boosters_that_only_speed_ninjutsu_attacks_do_not_speed_the_seals():
    table = ring_with("chakra_shaping_3", Ren=stats(20, 40))
    assert "hand seals at 20 AGL" in table.play(Aiko="Spark at Ren", Ren="cancel").text()
