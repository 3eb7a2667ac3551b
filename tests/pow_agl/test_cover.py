import pytest

from kumite.round_from_posts import OpenRound
from tests.pow_agl.ring import refused, ring, stats

AREA = {
    "Blast": {"kind": "ninjutsu", "chakra": 10, "range": 20, "area": 5},
    "Wall": {"kind": "ninjutsu", "chakra": 8, "pow": 5, "barrier": True},
}


def squad(power=20):
    """Bo stands 2 m from Ren, Cho 5 m and Dai 6 m."""
    others = {"Bo": {"at": [10, 2]}, "Cho": {"at": [10, 5]}, "Dai": {"at": [10, 6], "team": "Aiko"}}
    return ring(AREA, Aiko={"at": [0, 0]}, Ren=stats(power, 20, at=[10, 0]), **others)


def injured(table):
    return [name for name in table.fight.fighters if table.pool(name, "injury")]


def test_an_area_attack_is_one_action_and_catches_all_within_its_radius():
    table = squad().play(Aiko="Blast at Ren", Ren="dodge")
    assert injured(table) == ["Bo", "Cho"]
    assert (table.pool("Aiko", "actions"), table.lost("Aiko", "chakra")) == (5, 10)


def test_an_area_attack_on_the_ground_catches_allies_but_never_its_thrower():
    assert injured(squad().play(Aiko=["move to 10, 8", "Blast at 10, 9"])) == ["Cho", "Dai"]


def test_naming_someone_outside_the_area_is_refused():
    assert "Dai is 6 m from Ren, outside the area of 5 m" in refused(squad(), Aiko="Blast at Ren and Dai")


def test_a_block_covers_a_neighbour_within_2_metres_and_nobody_further():
    table = squad().play(Aiko="Blast at Ren", Ren="block", Bo="block 1")
    assert injured(table) == ["Cho"]
    assert table.pool("Bo", "actions") == 6


@pytest.mark.parametrize("post", ["block with Wall", "Wall"])
def test_a_barrier_covers_all_of_the_targets(post):
    assert injured(squad(15).play(Aiko="Blast at Ren", Ren=post)) == []


def test_a_barrier_that_is_broken_through_covers_nobody():
    assert injured(squad(14).play(Aiko="Blast at Ren", Ren="block with Wall")) == ["Ren", "Bo", "Cho"]


def test_an_attack_keeps_its_number_when_an_earlier_one_is_covered():
    table = squad().play(Aiko=["Blast at Ren", "Sling at Bo"], Ren="block", Bo="take 2")
    assert table.pool("Bo", "injury") == 8


@pytest.mark.parametrize(("post", "hurt"), [("block", ["Bo"]), ("block with Wall", [])])
def test_with_no_map_an_area_catches_those_named_and_only_a_barrier_covers_them(post, hurt):
    table = ring(AREA, Ren=stats(20, 1), Bo={}, Cho={})
    assert injured(table.play(Aiko="Blast at Ren and Bo", Ren=post)) == hurt


@pytest.mark.parametrize("post", ["cover Bo", "block for Bo", "block 1 for Bo"])
def test_a_fighter_may_block_a_neighbours_attack_and_takes_what_gets_through(post):
    table = squad(19).play(Aiko="Sling at Bo", Ren=post)
    assert (injured(table), table.pool("Ren", "actions"), table.pool("Bo", "actions")) == (["Ren"], 5, 6)


def test_blocking_for_someone_further_off_is_refused():
    assert "covers 2 m, and Cho is 5 m away" in refused(squad(), Aiko="Sling at Cho", Ren="cover Cho")


def test_each_target_of_an_area_attack_counts_as_one_attack_resolved_even_if_covered():
    fight = squad().fight
    opened = OpenRound(fight, {"Aiko": "Blast at Ren"})
    while not opened.done:
        opened.step(fight)
    assert fight.tally["attacks"] == 3
