import pytest

from tests.ninpocho.dojo import dojo, hurt, jutsu

FIRE = {"affinities": {"fire": "major"}}


@pytest.mark.parametrize(
    ("attack", "check", "lost"), [("Gust", 9, (100, 0)), ("Gust", 8, (0, 0)), ("Wheel", 20, (0, 1000))]
)
def test_a_clash_is_a_check_whose_winner_deals_the_difference(attack, check, lost):
    table = dojo(ren=FIRE, dice={"Ren": {"check": check}}).play(
        Aiko=attack, Ren="if I am targeted by ninjutsu, then clash with Ember"
    )
    assert (hurt(table, "Aiko"), hurt(table), table.total("dodge")) == (
        *lost,
        [10] if attack == "Wheel" else [8] if any(lost) else [],
    )


def test_an_advanced_element_clashes_as_its_major():
    table = dojo(
        {"advanced_elements": {"ice": {"of": ["water", "wind"]}}}, FIRE, Ice=jutsu(subtype="ice", damage=500)
    )
    assert table.play(Aiko="Ice", Ren="if I am targeted, then clash with Ember").total("check") == [17, 15]
