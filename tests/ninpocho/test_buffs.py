from tests.ninpocho.dojo import dojo, gifted, jutsu, mod


def test_a_technique_stacks_with_itself_only_if_it_says_so():
    hex_ = jutsu(effects=[mod("dodge", -1)])
    assert dojo(Hex=hex_).play(Aiko=["Hex"] * 3).total("dodge") == [10, 9, 9]
    assert dojo(Hex=hex_ | {"stacks": True}).play(Aiko=["Hex"] * 3).total("dodge") == [10, 9, 8]


def test_effects_of_one_name_from_two_users_count_once():
    table = dojo(bo={}, Hex=jutsu(effects=[mod("dodge", -1)])).play(
        Aiko=["Hex at Ren", "attack Ren"], Bo="Hex at Ren"
    )
    assert table.total("dodge")[-1] == 9


def test_what_is_over_a_cap_absorbs_penalties():
    table = dojo(gifted(mod("genjutsu_dc", 12))).play(
        Aiko=["Sky", "Sky"], moderator="modifier Aiko genjutsu_dc -3 --at 1.5"
    )
    assert table.total("genjutsu_dc") == [30, 29]
