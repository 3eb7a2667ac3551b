import pytest

from tests.pow_agl.entries import ring_with, thrown

STANCE = "Drunken Reed Stance"


def swaying():
    return ring_with("drunken_reed_stance").play(Aiko=STANCE)


def test_it_takes_an_action_and_25_chakra_each_turn():
    table = swaying()
    assert (table.pool("Aiko", "actions"), table.lost("Aiko", "chakra")) == (5, 25)
    assert table.play().lost("Aiko", "chakra") == 50


def test_it_adds_10_agl_to_dodges_and_5_pow_to_physical_attacks_only():
    assert thrown(swaying(), "attack Ren") == (25, 20)
    assert thrown(swaying(), "Spark at Ren") == (20, 20)
    assert swaying().play(Ren="attack Aiko").play(Aiko="dodge").total("agl", "Aiko") == [30]
    assert swaying().play(Ren="attack Aiko").play(Aiko="block with Slip").total("pow", "Aiko") == [20]


@pytest.mark.parametrize("post", ["Crane", "Bark", "Hook at Ren"])
def test_another_style_or_a_c_rank_buff_or_combat_jutsu_ends_it(post):
    assert not swaying().play(Aiko=post).level("Aiko", STANCE)


def test_a_combat_jutsu_of_another_rank_leaves_it_on():
    assert swaying().play(Aiko="Slam at Ren").level("Aiko", STANCE)


def test_tactics_use_nothing_that_would_end_it():
    table = ring_with("drunken_reed_stance", "chakra_shaping_3", Ren={"max": {"injury": 99}})
    text = table.play(Aiko=STANCE).finish(3).text()
    assert (text.count(f"Aiko enters {STANCE}"), table.level("Aiko", STANCE)) == (1, 1)


def test_tactics_release_it_when_chakra_runs_short():
    table = ring_with("drunken_reed_stance", Aiko={"now": {"chakra": 150}}, Ren={"max": {"injury": 99}})
    assert f"Aiko releases {STANCE}" in table.play(Aiko=STANCE).finish(1).text()
