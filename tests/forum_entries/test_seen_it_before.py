from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, jutsu


def table(**more):
    abilities = [*having("seen_it_before")["abilities"], {"name": "Crane", "style": "physical"}]
    return dojo(ren={"abilities": abilities}, **more)


def test_each_repeat_is_1_easier_to_dodge_up_to_3():
    played = table().play(Aiko="Gust at Ren x3").play(Aiko="Gust at Ren x2\nEmber at Ren")
    assert played.total("dodge")[-3:] == [13, 13, 10]


def test_the_hits_of_one_use_are_no_repeats():
    played = table(Darts=jutsu(cp=50, damage=50, hits=2)).play(Aiko="Darts at Ren x2")
    assert played.total("dodge") == [10, 10, 11, 11]


def test_a_repeated_genjutsu_is_easier_to_resist():
    first, second = table().play(Aiko="Sky at Ren x2").total("genjutsu_save")
    assert second == first + 1


def test_basic_attacks_do_not_count():
    assert table().play(Aiko="attack Ren x2").total("dodge") == [10, 10]


def test_changing_style_wipes_it():
    played = table().play(Aiko="Gust at Ren").play(Ren="enter Crane").play(Aiko="Gust at Ren")
    assert played.total("dodge")[-1] == 10
