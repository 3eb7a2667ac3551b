import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt, times


def slowed(mastered=False):
    aiko = {"rank": "B", "techniques": [technique("treacle_hour") | {"mastered": mastered}]}
    return dojo(aiko).play(Aiko="Treacle Hour at Ren", Ren="rest 10")


@pytest.mark.parametrize(("mastered", "damage", "cp"), [(False, 430, 460 + 230), (True, 540, 580 + 290)])
def test_its_damage_and_cost_for_a_round(mastered, damage, cp):
    table = slowed(mastered).play()
    assert (hurt(table), table.lost("Aiko", "cp")) == (damage, cp)


@pytest.mark.parametrize(("mastered", "second"), [(False, 1.25), (True, 1.5)])
def test_the_victims_jutsu_are_slower_and_cost_no_more(mastered, second):
    table = slowed(mastered).play(Ren="Ember at Aiko")
    assert (times(table, "Ren"), table.pool("Ren", "ap")) == ([second], 9)


def test_it_lasts_20_seconds_at_most():
    table = slowed().play().play().play().play()
    assert hurt(table) == 2 * 430
