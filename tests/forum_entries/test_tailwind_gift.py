import pytest

from tests.pow_agl.entries import ring_with
from tests.pow_agl.ring import refused


def team():
    return ring_with("tailwind_gift", Aiko={"team": "Leaf"}, Bo={"team": "Leaf"})


def test_it_splits_12_points_over_one_action_of_a_friend():
    table = team().play(Aiko="Tailwind Gift (8/4) at Bo", Bo=["attack Ren"] * 2)
    assert (table.total("pow", "Bo"), table.total("agl", "Bo")) == ([28, 20], [24, 20])
    assert (table.lost("Aiko", "chakra"), table.pool("Aiko", "actions")) == (30, 5)


def test_it_ignores_cooldowns_and_is_paid_for_each_time():
    table = team().play(Aiko=["Slam at Ren", *["Tailwind Gift (0/12) at Bo"] * 2])
    assert table.lost("Aiko", "chakra") == 60


@pytest.mark.parametrize(
    ("post", "cause"),
    [
        ("Tailwind Gift (12/0)", "external buff"),
        ("Tailwind Gift (12/0) at Aiko", "external buff"),
        ("Tailwind Gift at Bo", "12 points to split"),
        ("Tailwind Gift (9/4) at Bo", "12 points to split"),
        ("Tailwind Gift (ongoing, 12/0) at Bo", "6 points to split"),
    ],
)
def test_it_is_refused_on_oneself_or_with_a_wrong_split(post, cause):
    assert cause in refused(team(), Aiko=post)


def test_kept_up_it_gives_6_and_no_combat_jutsu_ends_it():
    table = team().play(Aiko=["Tailwind Gift (ongoing, 6/0) at Bo", "Comet at Ren"], Bo=["attack Ren"] * 2)
    assert table.total("pow", "Bo") == [26, 26]
    assert table.lost("Aiko", "chakra") == 40
