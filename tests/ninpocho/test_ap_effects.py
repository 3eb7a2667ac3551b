import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted


@pytest.mark.parametrize(
    ("effect", "left"), [({"damage": 0.5}, 8.5), ({"damage": 9}, 4), ({"heal": 0.5}, 9.5), ({"heal": 3}, 10)]
)
def test_half_a_rounds_ap_may_be_taken_and_what_is_spent_given_back(effect, left):
    table = dojo(gifted({"when": "I hit", "pool": "ap", **effect})).play(Aiko="Ember")
    assert table.pool("Aiko", "ap") == left


def test_no_other_pool_moves_by_a_fraction():
    with pytest.raises(Refusal, match="whole numbers"):
        dojo(gifted({"when": "I hit", "damage": 0.25}))
