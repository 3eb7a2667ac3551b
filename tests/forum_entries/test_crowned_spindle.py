import pytest

from kumite import Refusal
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt

TOUGH = {"max": {"hp": 20000}}


def cast(post, **keys):
    aiko = {"rank": "A", "techniques": [technique("crowned_spindle") | keys]}
    return dojo(aiko, TOUGH, TOUGH).play(Aiko=f"Crowned Spindle {post}")


def test_its_base_damage_is_4500_or_5600():
    assert (hurt(cast("at Ren")), hurt(cast("at Ren", mastered=True))) == (4500, 5600)


@pytest.mark.parametrize("aim", ["melee", "ranged"])
def test_it_rolls_the_accuracy_picked(aim):
    bonus = {"boosts": [{"modifier": "accuracy", "value": 3, "only": aim}]}
    assert (
        cast(f"({aim}) at Ren", **bonus).total("accuracy")[0]
        == cast("at Ren", **bonus).total("accuracy")[0] + 3
    )


def test_as_an_area_it_deals_three_quarters_to_each():
    table = cast("(area) at Ren and Bo")
    assert (hurt(table), hurt(table, "Bo")) == (3375, 3375)


def test_damage_may_be_traded_for_cost_and_accuracy_twice():
    table = cast("(rewind, rewind) at Ren")
    assert (hurt(table), table.lost("Aiko", "cp")) == (3960, 1760)
    assert table.total("accuracy")[0] == cast("at Ren").total("accuracy")[0] + 2
    with pytest.raises(Refusal, match="rewind"):
        cast("(rewind, rewind, rewind) at Ren")
