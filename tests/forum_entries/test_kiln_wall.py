import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt


def table_with(mastered=False):
    return dojo({"techniques": [technique("kiln_wall") | {"mastered": mastered}]})


def wall(table):
    return next((each.hp for each in table["Aiko"].statuses if each.name == "barrier"), None)


@pytest.mark.parametrize(("mastered", "hp", "cp"), [(False, 1420, 440 + 220), (True, 1775, 550 + 275)])
def test_its_strength_and_costs(mastered, hp, cp):
    table = table_with(mastered).play(Aiko="Kiln Wall").play()
    assert (wall(table), table.lost("Aiko", "cp")) == (hp, cp)


def test_it_resists_only_physical_damage():
    table = table_with().play(Aiko="Kiln Wall").play(Ren="Kick at Aiko\nGust at Aiko")
    assert wall(table) == 1420 - 225 - 300


def test_it_stands_for_three_rounds():
    table = table_with().play(Aiko="Kiln Wall").play().play()
    assert wall(table)
    assert not wall(table.play())


def test_a_quarter_more_raises_it_reflexively():
    table = table_with().play(Aiko="if I am targeted, then Kiln Wall (reflexive)", Ren="Ember at Aiko")
    assert (hurt(table, "Aiko"), table.lost("Aiko", "cp")) == (0, 550)
