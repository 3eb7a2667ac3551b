import pytest

from tests.pow_agl.ring import refused, ring, stats

MORE = {
    "Spark": {"kind": "infused", "chakra": 4, "range": 20},
    "Sight": {"kind": "buff", "chakra": 1, "range": 5},
    "Lens": {"kind": "buff", "chakra": 1, "effects": [{"modifier": "range", "value": 3}]},
    "Scope": {"kind": "buff", "chakra": 1, "effects": [{"modifier": "range", "value": "50%"}]},
}


@pytest.mark.parametrize(
    ("agility", "soul", "post", "metres"),
    [
        (20, 20, ["Flare"], 28),
        (20, 20, ["Sling"], 24),
        (20, 20, ["Spark"], 28),
        (50, 20, ["Spark"], 30),
        (50, 0, ["Flare"], 20),
        (20, 20, ["Sight", "Lens", "Flare"], 28 + 5 + 3),
        (20, 20, ["Scope", "Flare"], 20 + 8 + 10),
        (20, 20, ["attack"], 2),
        (20, 20, ["grab"], 2),
        (20, 20, ["Ward"], 2),
    ],
)
def test_an_attack_carries_its_scaled_range_and_not_a_centimetre_more(agility, soul, post, metres):
    def apart(gap):
        return ring(MORE, Aiko=stats(11, agility, soul, at=[0, 0]), Ren={"at": [0, gap]})

    assert apart(metres).play(Aiko=post).pool("Ren", "actions") == 5
    assert f"reaches {metres} m, and Ren is {metres}.01 m away" in refused(apart(f"{metres}.01"), Aiko=post)


def test_range_is_judged_as_things_stand_on_the_throwers_turn():
    def apart():
        return ring(Aiko={"at": [0, 0]}, Ren={"at": [18, 0]})

    assert apart().play(Aiko="move toward Ren", Ren="attack Aiko").level("Aiko", "incoming")
    assert "Aiko is 34 m away" in refused(apart(), Aiko="move away from Ren", Ren="Flare at Aiko")


def test_an_attack_once_thrown_still_comes_however_far_its_target_is_put():
    table = ring(Aiko={"at": [0, 0]}, Ren={"at": [1, 0]}).play(Ren="attack Aiko")
    assert table.play(moderator="move Aiko to 500, 0", Aiko="take").pool("Aiko", "injury") == 2
