import pytest

from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt

REED = {"Reed Cutter": technique("reed_cutter")}


@pytest.mark.parametrize(
    ("rank", "roll", "damage", "bleeding"),
    [("rank 1", 5, 292, 1), ("rank 1", 6, 275, 0), ("master", 7, 366, 1), ("master", 8, 345, 0)],
)
def test_a_paper_cut_raises_bleeding_and_that_hits_damage(rank, roll, damage, bleeding):
    table = dojo({"techniques": [f"Reed Cutter ({rank})"]}, dice={"Aiko": {"chance": roll}}, **REED)
    table.play(Aiko="Reed Cutter")
    assert (hurt(table), table.level("Ren", "bleeding")) == (damage, bleeding)


def test_split_in_two_each_half_has_its_own_chance():
    table = dojo(bo={}, dice={"Aiko": {"chance": [1, 100]}}, **REED)
    table.play(Aiko="Reed Cutter (split) at Ren and Bo")
    assert (hurt(table), hurt(table, "Bo"), table.lost("Aiko", "cp")) == (219, 206, 131)
