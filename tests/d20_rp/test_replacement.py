import pytest

from kumite import Refusal
from tests.d20_rp.dojo import dojo


def ready(face, **sheet):
    return dojo({"Aiko": {"check": face}}, Aiko=sheet).play(Aiko=["clone 1", "clone replacement"])


@pytest.mark.parametrize(("face", "lost", "gone"), [(17, 0, True), (16, 5, False)])
def test_a_reflex_save_that_meets_the_attack_gives_the_hit_to_the_clone(face, lost, gone):
    table = ready(face).play(Ren="attack Aiko")
    assert (table.lost("Aiko", "hp"), table["Aiko Clone 1"].gone) == (lost, gone)


@pytest.mark.parametrize(("x", "lost", "at"), [(1, 0, (1, 0)), (2, 5, (0, 0))])
def test_the_clone_must_be_adjacent_and_they_swap_places(x, lost, at):
    table = ready(20, at=[0, 0]).play(moderator=f"move Aiko Clone 1 to {x}, 0", Ren="attack Aiko")
    assert (table.lost("Aiko", "hp"), table["Aiko"].at) == (lost, at)


def test_it_is_once_a_combat():
    table = ready(20).play(Ren="attack Aiko").play(Aiko="clone 1", Ren="attack Aiko")
    assert table.lost("Aiko", "hp") == 5
    with pytest.raises(Refusal, match="once a combat"):
        table.play(Aiko="clone replacement")


def test_a_day_has_as_many_as_the_fighters_level():
    assert ready(20, replacements_today=9).play(Ren="attack Aiko").lost("Aiko", "hp") == 0
    with pytest.raises(Refusal, match="all 10 of today's"):
        ready(20, replacements_today=10)


def test_naming_the_clone_does_not_get_round_it():
    table = ready(20).play(Ren="attack Aiko Clone 1")
    assert (table.lost("Aiko", "hp"), table["Aiko Clone 1"].gone) == (0, True)
