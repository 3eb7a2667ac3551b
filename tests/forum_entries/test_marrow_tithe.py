import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, jutsu


def pools(table):
    return [(table.pool(name, "hp"), table[name].pools["hp"].max) for name in ("Aiko", "Ren")]


def test_each_rounds_first_hit_moves_three_points_of_hp_modifier():
    table = dojo(having("marrow_tithe"))
    assert pools(table.play(Aiko="Ember at Ren x2")) == [(4400, 4400), (3000, 3800)]
    assert pools(table.play(Aiko="Ember at Ren")) == [(4700, 4700), (2300, 3500)]


@pytest.mark.parametrize(
    ("faces", "tithes"), [([15, 20, 20], 3), ([20, 15, 15], 1), ([15, 19, 15], 1), ([20, 20, 15], 2)]
)
def test_each_later_natural_20_takes_three_more(faces, tithes):
    table = dojo(having("marrow_tithe"), dice={"Aiko": {"attack": faces}}).play(Aiko="Ember at Ren x3")
    assert [most for _, most in pools(table)] == [4100 + 300 * tithes, 4100 - 300 * tithes]


def test_a_natural_20_counts_for_its_own_hit_alone():
    flurry = jutsu(cp=100, damage=50, hits=4)
    table = dojo(having("marrow_tithe"), dice={"Aiko": {"attack": [15, 20, 15, 20]}}, Flurry=flurry)
    assert pools(table.play(Aiko="Flurry at Ren"))[0] == (5000, 5000)


@pytest.mark.parametrize("face", [15, 20])
def test_a_clone_has_nothing_to_take(face):
    double = jutsu(cp=100, effects=[{"clone": 1, "hp": 3000}])
    table = dojo(having("marrow_tithe"), dice={"Aiko": {"attack": face}}, Double=double).play(Ren="Double")
    before = pools(table.play(Aiko="Ember at Ren"))  # It shows her which Ren is real.
    table.play(Aiko="Ember at Ren's clone 1")
    assert table.lost("Ren's clone 1", "hp") > 0
    assert pools(table) == before
