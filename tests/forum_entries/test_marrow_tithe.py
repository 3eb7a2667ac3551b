from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo


def pools(table):
    return [(table.pool(name, "hp"), table[name].pools["hp"].max) for name in ("Aiko", "Ren")]


def test_each_rounds_first_hit_moves_three_points_of_hp_modifier():
    table = dojo(having("marrow_tithe"))
    assert pools(table.play(Aiko="Ember at Ren x2")) == [(4400, 4400), (3000, 3800)]
    assert pools(table.play(Aiko="Ember at Ren")) == [(4700, 4700), (2300, 3500)]
    assert "natural 20" in table.text()
