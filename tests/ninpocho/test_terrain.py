import pytest

from tests.ninpocho.dojo import dojo, jutsu, mod


def fog(value):
    return jutsu(effects=[{"terrain": "ninjutsu"}, mod("dodge", value)])


@pytest.mark.parametrize(("check", "dodge"), [(9, 9), (10, 8)])
def test_a_terrain_is_on_everyone_until_a_check_replaces_it(check, dodge):
    table = dojo(dice={"Ren": {"check": check}}, Fog=fog(-1), Mire=fog(-2)).play(Aiko="Fog").play(Ren="Mire")
    assert table.play(Aiko="Ember", Ren="Ember").total("dodge") == [dodge, dodge]
