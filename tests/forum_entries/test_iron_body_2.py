from tests.pow_agl.entries import ring_with, thrown


def test_it_bears_two_more_t1_injuries_and_a_t2():
    table = ring_with("iron_body_2").play(moderator="damage Aiko 19")
    assert not table["Aiko"].out
    assert table.play(moderator="damage Aiko 1")["Aiko"].out


def test_it_adds_4_pow_to_physical_attacks_only():
    assert thrown(ring_with("iron_body_2"), "attack Ren") == (24, 20)
    assert thrown(ring_with("iron_body_2"), "Spark at Ren") == (20, 20)


def test_skills_add_to_a_technique_of_another_tree():
    assert thrown(ring_with("iron_body_2"), "Slam at Ren") == (33, 20)
