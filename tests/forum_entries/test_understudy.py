import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt


@pytest.mark.parametrize(("mastered", "lost"), [(False, 750), (True, 650)])
def test_it_takes_a_share_off_an_incoming_attack(mastered, lost):
    ren = armed("puppet") | {"techniques": [technique("understudy") | {"mastered": mastered}]}
    table = dojo({}, ren).play(Aiko="Wheel at Ren x2", Ren="if I am targeted, then Understudy")
    assert hurt(table) == lost + 1000
    assert "half of the damage prevented" in table.text()
