import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_each_point_of_dodge_costs_one_of_accuracy(steps):
    table = (
        dojo(having("turtle_discipline"))
        .play(Aiko=f"defensive stance {steps}")
        .play(Aiko="Ember", Ren="Ember")
    )
    assert (table.total("dodge", "Aiko"), table.total("accuracy", "Aiko")) == ([10 + steps], [20 - steps])


def test_no_more_than_three_points_are_moved():
    with pytest.raises(Refusal, match="3 times at most"):
        dojo(having("turtle_discipline")).play(Aiko="defensive stance 4")


def test_damage_is_12_percent_less_only_in_the_stance():
    table = dojo(having("turtle_discipline")).play(Ren="Wheel").play(Aiko="defensive stance", Ren="Wheel")
    assert hurt(table.play(Aiko="drop defensive stance", Ren="Wheel"), "Aiko") == 1000 + 880 + 1000
