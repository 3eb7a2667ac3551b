import pytest

from tests.pow_agl.ring import refused, ring, stats

LUNGE = {"Lunge": {"kind": "physical", "chakra": 1, "pow": 1, "weapon": True}}
FREED = ["block", "wait", "wait"]


def armed(power=20):
    aiko = stats(power, 20, at=[0, 0], techniques=[])
    return ring(LUNGE, Aiko=aiko, Ren={"weapon": {"name": "Spear", "pow": 3}, "at": [1, 0]})


def test_a_weapon_boosts_physical_attacks_but_not_ninjutsu_or_grabs():
    table = armed().play(Ren=["attack Aiko with spear", "Lunge", "Flare"])
    assert table.total("pow") == [13, 14, 15]
    assert armed().play(Ren="grab").total("pow") == [15]


@pytest.mark.parametrize(("power", "dropped"), [(15, 0), (16, 1)])
def test_the_weapon_drops_from_t3(power, dropped):
    assert armed(power).play(Aiko="grab Ren", Ren="block").level("Ren", "disarmed") == dropped


def test_a_dropped_weapon_gives_nothing_until_an_action_picks_it_up():
    table = armed().play(Aiko="grab Ren", Ren=[*FREED, "Lunge", "attack"])
    assert table.total("pow", "Ren") == [10, 10]
    assert "Lunge needs the dropped weapon" in table.text()
    table.play(Ren=["pick up Spear", "Lunge"])
    assert (table.total("pow", "Ren"), table.pool("Ren", "actions")) == ([14], 4)


def test_it_lies_where_it_fell():
    assert "lies at (1, 0), 5 m away" in refused(
        armed(), Aiko="grab", Ren=[*FREED, "move to 6, 0", "pick up"]
    )
