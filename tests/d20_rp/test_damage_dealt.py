"""A technique's effect may go by the damage that it dealt. Every damage die shows 3."""

import pytest

from tests.d20_rp.dojo import dojo, knows

LEECH = {"heal": "50% of damage dealt", "on": "self"}


@pytest.mark.parametrize(
    ("post", "dice", "healed"),
    [("Art at Ren", {}, 3), ("Art at Ren, Bo", {}, 6), ("Art at Ren", {"attack": 1, "defence": 20}, 0)],
)
def test_its_user_heals_by_the_sum_over_its_targets(post, dice, healed):
    sheet = knows(damage="2d6", targets=2, effects=[LEECH]) | {"now": {"hp": 1}}
    assert dojo({"*": dice}, Aiko=sheet, Bo={}).play(Aiko=post).pool("Aiko", "hp") == 1 + healed


def test_each_target_is_judged_by_its_own_hit():
    drain = {"damage": "50% of damage dealt", "pool": "chakra"}
    table = dojo(Aiko=knows(damage="2d6", targets=2, effects=[drain]), Bo={}).play(Aiko="Art at Ren, Bo")
    assert (table.lost("Ren", "chakra"), table.lost("Bo", "chakra")) == (3, 3)
