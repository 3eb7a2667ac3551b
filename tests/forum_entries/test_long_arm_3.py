from tests.pow_agl.entries import ring_with, thrown
from tests.pow_agl.ring import refused, stats


def test_it_boosts_thrown_attacks_only():
    assert thrown(ring_with("long_arm_3"), "throw at Ren") == (24, 26)
    assert thrown(ring_with("long_arm_3"), "Sling at Ren") == (24, 26)
    assert thrown(ring_with("long_arm_3"), "attack Ren") == (20, 20)


def test_throws_carry_25_percent_further():
    table = ring_with("long_arm_3", Aiko=stats(20, 0, at=[0, 0]), Ren={"at": [30, 0]})
    assert "reaches 25 m" in refused(table, Aiko="throw at Ren")


def cancels(agility, metres):
    sheets = {"Aiko": {"at": [0, 0]}, "Ren": stats(20, agility, at=[metres, 0])}
    table = ring_with("long_arm_3", holder="Ren", **sheets)
    return "Ren cancels" in table.play(Aiko="Spark at Ren", Ren="cancel").text()


def test_a_throw_cancels_seals_with_a_lead_of_45_and_a_blow_with_25():
    assert [cancels(58, 10), cancels(59, 10)] == [False, True]  # With the skill's 6 AGL, against 20.
    assert [cancels(44, 1), cancels(45, 1)] == [False, True]


def test_one_basic_attack_a_turn_is_free():
    table = ring_with("long_arm_3").play(Aiko=["throw at Ren"] * 2)
    assert table.lost("Aiko", "chakra") == 5
    assert table.play(Aiko=["Sling at Ren", "attack Ren"]).lost("Aiko", "chakra") == 7


def test_the_free_attack_needs_no_chakra_at_all():
    table = ring_with("long_arm_3", Aiko={"chakra": 0})
    assert "costs 5 chakra" in refused(table, Aiko=["throw at Ren"] * 2)
    assert thrown(table, "throw at Ren") == (24, 26)
