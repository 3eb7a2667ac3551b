from tests.ninpocho.dojo import dojo, hurt, jutsu


def test_one_who_will_not_cross_an_arena_gives_the_attack_up():
    table = dojo(bo={}, Ring=jutsu(effects=[{"arena": True}])).play(Aiko="Ring at Ren")
    assert (hurt(table.play(Bo=["don't cross", "Ember at Ren"])), table.total("check")) == (0, [])


def test_a_caster_who_keeps_their_genjutsu_must_win_a_check_against_it():
    table = dojo(dice={"Aiko": {"check": [1, 20]}}).play(Aiko=["don't end my genjutsu", "Haze", "Sky"])
    assert table.level("Ren", "genjutsu")
