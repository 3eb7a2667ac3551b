import pytest

from tests.pow_agl.ring import refused, ring, stats

TWICE = ["attack Ren"] * 2


def test_5_pow_boosted_by_5_blocks_15_and_leaves_5_for_an_action_and_the_cost():
    table = ring(Aiko=stats(15, 15), Ren=stats(5, 5)).play(Aiko="attack Ren", Ren="block with Ward")
    assert table.total("pow", "Ren") == [10]
    assert "5 POW gets through" in table.text()
    assert (table.pool("Ren", "injury"), table.lost("Ren", "chakra")) == (1, 8)
    assert table.pool("Ren", "actions") == 5


def test_a_block_with_nothing_left_over_stops_the_attack_for_no_chakra():
    table = ring(Ren=stats(20, 1)).play(Aiko="attack Ren", Ren="block")
    assert (table.pool("Ren", "injury"), table.lost("Ren", "chakra")) == (0, 0)
    assert not table.level("Ren", "incoming")


def test_5_agl_boosted_by_5_dodges_10_entirely():
    table = ring(Aiko=stats(50, 10), Ren=stats(5, 5)).play(Aiko="attack Ren", Ren="dodge with Slip")
    assert table.total("agl", "Ren") == [10]
    assert (table.pool("Ren", "injury"), table.lost("Ren", "chakra")) == (0, 3)
    assert table.pool("Ren", "actions") == 5


def test_10_agl_fails_against_15_and_becomes_a_block_with_base_pow_for_the_one_action():
    both = {"Rush": {"kind": "physical", "chakra": 3, "agl": 5, "pow": 9}}
    table = ring(both, Aiko=stats(15, 15), Ren=stats(5, 5)).play(Aiko="attack Ren", Ren="dodge with Rush")
    assert "10 AGL with Rush against 15" in table.text()
    assert (table.level("Ren", "injury"), table.pool("Ren", "actions")) == (2, 5)
    assert table.lost("Ren", "chakra") == 3


def test_taking_an_attack_leaves_all_its_pow_and_spends_no_action():
    table = ring().play(Aiko="attack Ren", Ren="take")
    assert (table.level("Ren", "injury"), table.pool("Ren", "actions")) == (4, 6)


@pytest.mark.parametrize(("answer", "ren"), [("block all", stats(60, 1)), ("dodge 1 and 2", stats(1, 60))])
def test_one_action_beats_two_attacks_of_30(answer, ren):
    table = ring(Aiko=stats(30, 30), Ren=ren).play(Aiko=TWICE, Ren=answer)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (0, 5)


@pytest.mark.parametrize("answer", ["block all", "dodge all"])
def test_one_action_that_falls_short_of_the_sum_is_refused_with_the_numbers(answer):
    message = refused(ring(Aiko=stats(30, 30), Ren=stats(59, 59)), Aiko=TWICE, Ren=answer)
    assert "59" in message
    assert "30 and 30 together, which takes 60" in message


def test_a_group_may_rule_that_meeting_the_highest_is_enough():
    table = ring(rulings={"combined_defence": "highest"}, Ren=stats(20, 1)).play(Aiko=TWICE, Ren="block all")
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (0, 5)


def test_a_bare_answer_is_to_the_oldest_and_a_numbered_one_to_its_number():
    attacks, ren = ["attack Ren", "Flare at Ren"], stats(20, 1)
    assert ring(Ren=ren).play(Aiko=attacks, Ren=["block with Ward", "block"]).pool("Ren", "injury") == 1
    assert ring(Ren=ren).play(Aiko=attacks, Ren=["block #2 with Ward", "block"]).pool("Ren", "injury") == 0


@pytest.mark.parametrize(("ren", "injury"), [(stats(1, 20), 0), (stats(10, 19), 2)])
def test_an_unanswered_attack_is_dodged_if_that_works_and_else_blocked(ren, injury):
    table = ring(Ren=ren).play(Aiko="attack Ren")
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (injury, 5)


def test_an_unanswered_attack_lands_in_full_when_the_post_leaves_no_action_spare():
    table = ring().play(Aiko=TWICE, Ren=["wait"] * 5)
    assert (table.pool("Ren", "injury"), table.pool("Ren", "actions")) == (2 + 8, 0)


def test_an_answer_to_nothing_is_skipped_for_free():
    table = ring().play(Ren="block with Ward")
    assert "no attack left to block" in table.text()
    assert (table.pool("Ren", "actions"), table.lost("Ren", "chakra")) == (6, 0)


@pytest.mark.parametrize(
    ("post", "words"),
    [
        ("block 2", "no incoming attack 2"),
        ("block 0", "numbered from 1"),
        (["block 1", "dodge 1"], "answered twice"),
        ("block with Wart", "Did you mean 'Ward'"),
        ("block with Ox", "is a buff"),
        ("dodge quickly", "'quickly' is not understood"),
        ("block to 1, 1", "not understood"),
        ("take with Ward", "no technique"),
    ],
)
def test_an_answer_that_makes_no_sense_is_refused(post, words):
    assert words in refused(ring(), Aiko="attack Ren", Ren=post)


@pytest.mark.parametrize(
    "line",
    [
        "block Flare with Ward",
        "block the flare with Ward",
        "block Aiko's Flare using Ward",
        "Ward to block 2",
        "use Ward to block Aiko's Flare",
    ],
)
def test_an_answer_may_name_its_attack_and_lead_with_its_technique(line):
    table = ring(Ren=stats(20, 1)).play(Aiko=["attack Ren", "Flare at Ren"], Ren=line)
    assert (table.pool("Ren", "injury"), table.lost("Ren", "chakra")) == (0, 8)


@pytest.mark.parametrize(
    ("line", "number"),
    [("take Aiko", 1), ("take the hit", 1), ("take Aiko's attack", 2), ("take Bo's attack", 3)],
)
def test_a_name_means_the_oldest_attack_that_fits_it(line, number):
    table = ring(Bo={}, Mika=stats(99, 99))
    table.play(Aiko=["Flare at Mika", "attack Mika"], Bo="Sling at Mika", Mika=line)
    assert f"Mika takes #{number}," in table.text()


def test_a_named_dodge_that_falls_short_blocks_that_same_attack():
    table = ring().play(Aiko=["attack Ren", "Flare at Ren"], Ren="dodge Flare")
    assert "(10 AGL against 22), and blocks #2" in table.text()


def test_an_answer_to_a_named_attack_that_never_came_is_skipped():
    table = ring().play(Aiko="attack Ren", Ren="block Flare with Ward")
    assert "no such attack" in table.events("skipped")[0].text
    assert table.lost("Ren", "chakra") == 0
