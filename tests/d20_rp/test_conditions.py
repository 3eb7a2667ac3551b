from tests.d20_rp.dojo import actors, dojo


def test_prone_is_minus_4_in_melee_until_a_move_is_spent():
    table = dojo().play(moderator="status Ren prone", Aiko="attack Ren", Ren="attack Aiko")
    assert (table.total("defence", "Ren"), table.total("attack", "Ren")) == ([10], [23])
    assert table.play(Ren=["stand up", "attack Aiko"]).total("attack") == [27]


def test_a_stunned_fighter_loses_one_turn_but_still_defends():
    table = dojo().play(moderator="status Ren stunned", Aiko="attack Ren", Ren="attack Aiko")
    assert (actors(table), table.total("defence")) == (["Aiko"], [14])
    assert actors(table.play(Ren="attack Aiko")) == ["Ren"]


def test_a_three_round_poison_saved_and_reloaded_ticks_three_times():
    table = dojo().play(moderator="status Ren poisoned for 3 rounds")
    assert [table.play().lost("Ren", "hp") for _ in range(4)] == [3, 6, 9, 9]
