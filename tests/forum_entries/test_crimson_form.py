import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

CUT = jutsu("taijutsu", subtype="slashing", damage=400, effects=[{"status": "bleeding"}])


def cutting(roll, *posts):
    table = dojo(having("crimson_form") | armed(), bo={}, dice={"Aiko": {"chance": roll}}, Cut=CUT)
    return table.play(Aiko=["enter Crimson Form (Red Thread)", *posts])


@pytest.mark.parametrize(("roll", "lost"), [(25, 800), (26, 400)])
def test_a_slash_that_raises_bleeding_has_a_25_percent_chance_of_critical_damage(roll, lost):
    assert hurt(cutting(roll, "Cut at Ren")) == lost


def test_each_victim_is_open_to_it_once_a_round():
    table = cutting(1, "Cut at Ren x2", "Cut at Bo")
    assert (hurt(table), hurt(table, "Bo")) == (1200, 800)


def test_a_victim_back_down_at_rank_1_is_open_one_extra_time_once_a_battle():
    stanch = jutsu("medical", effects=[{"cure": "bleeding"}])
    table = dojo(having("crimson_form") | armed(), dice={"Aiko": {"chance": 1}}, Cut=CUT, Stanch=stanch)
    table.play(Aiko="enter Crimson Form (Red Thread)")
    table.play(Aiko=["Cut at Ren x2", "Stanch on Ren", "Cut at Ren", "Stanch on Ren", "Cut at Ren"])
    assert hurt(table) == 800 + 400 + 800 + 400


def test_a_victim_is_open_again_the_next_round():
    assert hurt(cutting(1, "Cut at Ren").play(Aiko="Cut at Ren")) == 800 + 41 + 800


def test_bleeding_at_rank_5_is_not_pushed_up():
    table = cutting(1).play(Aiko="Cut at Ren", moderator="status Ren bleeding 5")
    assert hurt(table) == 205 + 400


def test_a_deep_cut_is_forgotten_with_its_round():
    table = cutting(1, "Cut at Ren x2").play()
    assert not table.level("Ren", "Cut Deep")


def test_each_user_has_a_turn_at_one_victim():
    sheet, post = having("crimson_form") | armed(), ["enter Crimson Form (Red Thread)", "Cut at Ren x2"]
    table = dojo(sheet, bo=sheet, dice={"*": {"chance": 1}}, Cut=CUT).play(Aiko=post, Bo=post)
    assert hurt(table) == 2 * (800 + 400)
