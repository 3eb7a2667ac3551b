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


def puppeteer(chance, mastered=False):
    ren = armed("puppet") | {"techniques": [technique("understudy") | {"mastered": mastered}]}
    return dojo({}, ren, dice={"Ren": {"chance": chance}})


BLOW = {"Aiko": "Ember at Ren", "Ren": "if I am targeted, then Understudy"}


@pytest.mark.parametrize(("mastered", "chance"), [(False, 20 + 25), (True, 20 + 20)])
def test_the_puppet_takes_a_called_shot(mastered, chance):
    levels = [puppeteer(die, mastered).play(BLOW).level("Ren", "weapon") for die in (chance, chance + 1)]
    assert levels == [1, 0]


def test_it_can_break_the_puppet_which_is_then_no_use():
    table = puppeteer(1).play(BLOW).play(BLOW).play(BLOW)
    assert table.level("Ren", "weapon") == 3
    assert hurt(table.play(BLOW)) == 3 * 300 + 400
