from tests.pow_agl.entries import ring_with
from tests.pow_agl.ring import refused, stats

CAST = "Leaden Limbs at Ren"


def duel(soul=21, **ren):
    return ring_with("leaden_limbs", Aiko=stats(20, 20, soul), Ren=ren)


def test_it_costs_35_and_weighs_down_three_actions():
    table = duel().play(Aiko=CAST, Ren=["attack Aiko", "wait", "attack Aiko", "attack Aiko"])
    assert table.lost("Aiko", "chakra") == 35
    assert (table.total("pow", "Ren"), table.total("agl", "Ren")) == ([10, 10, 20], [15, 15, 20])


def test_it_fails_against_equal_soul():
    assert duel(20).play(Aiko=CAST, Ren="attack Aiko").total("pow", "Ren") == [20]


def test_it_spares_ninjutsu():
    assert duel().play(Aiko=CAST, Ren="Spark at Aiko").total("pow", "Ren") == [20]


def test_its_hand_seals_can_be_cancelled():
    table = duel(**stats(20, 40)).play(Aiko=CAST, Ren=["cancel", "attack Aiko"])
    assert table.total("pow", "Ren") == [20]


def test_it_goes_on_cooldown_as_a_combat_jutsu():
    assert "rank B is on cooldown" in refused(duel(), Aiko=[CAST, "Slam at Ren"])
