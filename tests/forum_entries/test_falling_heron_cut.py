import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt


def cut(post="", chance=100, **keys):
    aiko = {"rank": "B", "techniques": [technique("falling_heron_cut") | keys], **armed()}
    return dojo(aiko, dice={"*": {"chance": chance}}).play(Aiko=f"Falling Heron Cut {post} at Ren")


@pytest.mark.parametrize(
    ("mastered", "damage", "cp", "chance"), [(False, 1560, 520, 20), (True, 1950, 650, 26)]
)
def test_its_damage_cost_and_chance_of_bleeding(mastered, damage, cp, chance):
    table = cut(mastered=mastered)
    assert (hurt(table), table.lost("Aiko", "cp")) == (damage, cp)
    for face in (chance, chance + 1):
        statuses = cut(chance=face, mastered=mastered)["Ren"].statuses
        assert any(each.name == "bleeding" for each in statuses) == (face == chance)


def test_low_wing_pays_15_percent_to_win_back_the_point_of_accuracy():
    low, even = cut("(low wing)"), cut(accuracy=0).total("accuracy")[0]
    assert (cut().total("accuracy")[0], low.total("accuracy")[0]) == (even - 1, even)
    assert low.lost("Aiko", "cp") == 598
