import pytest

from tests.pow_agl.ring import refused, ring, stats

BUFFS = {
    "Bear": {"kind": "buff", "chakra": 5, "pow": 7, "tree": "Body"},
    "Blood": {"kind": "buff", "chakra": 5, "pow": 3, "tree": "spirit"},
    "Crane": {"kind": "style", "chakra": 0, "pow": 2},
    "Blaze": {"kind": "buff", "chakra": 10, "pow": 1, "upkeep": 40},
}


@pytest.mark.parametrize("post", ["Ox", "enter Ox"])
def test_a_buff_takes_an_action_once_and_goes_on_boosting(post):
    table = ring().play(Ren=post)
    assert (table.pool("Ren", "actions"), table.lost("Ren", "chakra")) == (5, 5)
    assert table.play(Aiko="attack Ren").total("pow", "Ren") == [15]


@pytest.mark.parametrize(
    ("post", "power"),
    [
        (["Ox", "Bear", "attack Aiko"], 17),
        (["Ox", "Bear", "Blood", "attack Aiko"], 20),
        (["Ox", "Ox", "attack Aiko"], 15),
        (["Ox", "Flare at Aiko"], 20),
        (["Crane", "Flare at Aiko"], 15),
    ],
)
def test_only_the_highest_booster_of_a_tree_counts_and_trees_add(post, power):
    assert ring(BUFFS).play(Ren=post).total("pow", "Ren") == [power]


def test_releasing_a_buff_ends_it_for_no_action():
    table = ring().play(Ren="Ox").play(Ren=["release Ox", "attack Aiko"])
    assert (table.total("pow", "Ren"), table.pool("Ren", "actions")) == ([10], 5)


def test_upkeep_is_paid_for_each_later_turn_until_it_cannot_be():
    table = ring(BUFFS).play(Ren="Blaze")
    assert [table.pool("Ren", "chakra"), table.play().pool("Ren", "chakra")] == [90, 50]
    assert table.play().level("Ren", "Blaze")
    assert not table.play().level("Ren", "Blaze")
    assert table.pool("Ren", "chakra") == 10


def test_a_buff_kept_up_on_two_fighters_ends_on_both_when_its_caster_goes_out():
    table = ring(BUFFS, Bo={}).play(Aiko=["Blaze at Ren", "Blaze at Bo"])
    assert table.level("Ren", "Blaze")
    assert table.play(moderator="damage Aiko 16").text().count("Blaze ends (Aiko is out)") == 2
    assert not table.level("Bo", "Blaze")


def test_a_buff_on_another_needs_them_within_reach():
    far = ring(Aiko=stats(1, 1, at=[0, 0]), Ren={"at": [3, 0]})
    assert "reaches 2 m, and Ren is 3 m away" in refused(far, Aiko="Ox at Ren")
