import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo


@pytest.mark.parametrize(("mastered", "hp", "bleeding"), [(False, "3,850", 1), (True, "4,800", 0)])
def test_it_eases_bleeding_and_raises_a_barrier_for_ten_seconds(mastered, hp, bleeding):
    aiko = {"rank": "A", "techniques": [technique("second_dawn") | {"mastered": mastered}]}
    table = dojo(aiko, {}, {"team": "Aiko"}).play(moderator="status Bo bleeding 3", Aiko="Second Dawn at Bo")
    assert f"barrier of {hp} HP" in table.text()
    assert "wakes with 6%" in table.text()
    assert table.level("Bo", "bleeding") == bleeding
    assert not table.play().level("Bo", "barrier")


def dawn(die=15):
    aiko = {"rank": "A", "techniques": [technique("second_dawn")]}
    table = dojo(aiko, {}, {"team": "Aiko"}, dice={"Aiko": {"attack": die}})
    return table.play(moderator="status Bo bleeding 5", Aiko="Second Dawn at Bo")


def test_the_shell_stops_bleeding_until_it_fades():
    table = dawn()
    lost = table.lost("Bo", "hp")
    assert table.play().lost("Bo", "hp") == lost
    assert table.play().lost("Bo", "hp") == lost + 123


def test_a_critical_adds_a_quarter_and_clears_all_bleeding():
    table = dawn(20)
    assert "barrier of 4,813 HP" in table.text()
    assert not table.level("Bo", "bleeding")
