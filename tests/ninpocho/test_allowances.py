import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, hurt, jutsu


@pytest.mark.parametrize(
    ("technique", "uses"), [(jutsu(rank="A"), 2), (jutsu(free=True), 3), (jutsu(once_per="battle"), 2)]
)
def test_a_post_past_a_limit_is_refused(technique, uses):
    dojo({"rank": "S"}, Rare=technique).play(Aiko=["Rare"] * (uses - 1))
    with pytest.raises(Refusal, match="only"):
        dojo({"rank": "S"}, Rare=technique).play(Aiko=["Rare"] * uses)


def test_once_in_ten_seconds_spans_rounds():
    table = dojo(Rare=jutsu(damage=1, once_per="10 seconds")).play(Aiko=["Wall", "Rare"]).play(Aiko="Rare")
    assert hurt(table) == 1
    assert hurt(table.play(Aiko="Rare")) == 2


def test_the_first_basic_strike_of_a_round_can_be_free():
    table = dojo({"class": {"bonuses": ["1 Free basic attack per round"]}}).play(Aiko=["attack", "attack"])
    assert (hurt(table), table.pool("Aiko", "ap")) == (180, 9.25)
