from tests.d20_rp.dojo import actors, dojo, knows


def dreaming(dice=None, bo=None, **fields):
    return dojo(dice, Aiko=knows("genjutsu", seals=2, **fields), Bo=bo or {}).play(Aiko="Art at Ren")


def test_genjutsu_rolls_int_against_the_higher_of_wis_and_int_and_deals_nothing():
    table = dreaming()
    assert (table.total("attack"), table.total("defence")) == ([21], [9])
    assert (table.level("Ren", "trapped"), table.lost("Ren", "hp")) == (1, 0)


def test_a_victim_who_resists_is_free():
    assert not dreaming({"Ren": {"defence": 14}}).level("Ren", "trapped")


def test_the_victim_can_only_roll_to_escape_and_escaping_takes_the_turn():
    table = dreaming({"Ren": {"check": [5, 13, 14]}}).play(Ren="attack Aiko")
    assert table.level("Ren", "trapped")
    table.play(Ren="attack Aiko")
    assert (table.level("Ren", "trapped"), table.lost("Aiko", "hp"), table.lost("Ren", "chakra")) == (0, 0, 3)


def test_the_victim_cannot_defend_and_physical_damage_frees_them():
    table = dreaming().rig({"Aiko": {"attack": 1}}).play(Aiko="attack Ren", Ren="attack Aiko")
    assert (table.lost("Ren", "hp"), table.lost("Ren", "chakra"), table.lost("Aiko", "hp")) == (4, 1, 5)


def test_another_fighter_can_release_the_victim():
    table = dreaming().play(Bo="release Ren")
    assert (table.level("Ren", "trapped"), table.lost("Ren", "chakra")) == (0, 2)


def test_a_genjutsus_own_damage_does_not_free_its_victim():
    table = dreaming(damage="1d6", effects=[{"damage": 2}])
    assert (table.lost("Ren", "hp"), table.level("Ren", "trapped")) == (5, 1)


def test_a_genjutsu_may_stun_in_place_of_trapping():
    table = dreaming(traps=False, effects=[{"status": "stunned", "lasts": "2 rounds"}])
    assert (table.level("Ren", "trapped"), actors(table.play(Ren="attack Aiko"))) == (0, [])


def test_an_untimed_effect_ends_with_the_trap():
    table = dreaming(effects=[{"modifier": "attack", "value": -5}])
    assert table.level("Ren", "Art")
    assert table.play(Aiko="attack Ren", Ren="attack Aiko").total("attack", "Ren") == [27]
