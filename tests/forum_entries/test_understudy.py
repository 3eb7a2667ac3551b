import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt


@pytest.mark.parametrize(("mastered", "lost"), [(False, 750), (True, 650)])
def test_it_takes_a_share_off_an_incoming_attack(mastered, lost):
    ren = armed("puppet") | {"techniques": [technique("understudy") | {"mastered": mastered}]}
    table = dojo({}, ren).play(Aiko="Wheel at Ren x2", Ren="if I am targeted, then Understudy")
    assert hurt(table) == lost + 1000
    assert "half of the damage prevented" in table.text()


def test_an_ally_can_be_covered_instead():
    bo = armed("puppet") | {"team": "Ren", "techniques": [technique("understudy")]}
    table = dojo({}, {}, bo).play(Aiko="Wheel at Ren x2", Bo="if Ren is targeted, then Understudy at Ren")
    assert hurt(table) == 750 + 1000
