import pytest

from kumite import Refusal, hooks
from tests.d20_rp.dojo import actors, dojo


@pytest.mark.parametrize(
    ("tool", "count", "sets"),
    [
        ("kunai", 3, 0),
        ("shuriken", 3, 0),
        ("smoke bomb", 1, 0),
        ("caltrops", 1, 0),
        ("tag trap", 1, 0),
        ("senbon", 0, 0),
        ("ration pill", 0, 0),
        ("smoke bomb", 3, 2),
    ],
)
def test_the_standard_bag_and_each_extra_set_hold_so_many(tool, count, sets):
    table = dojo(Aiko={"extra_sets": sets})
    for _ in range(count):
        assert actors(table.play(Aiko=f"use {tool}")) == ["Aiko"]
    with pytest.raises(Refusal, match="Aiko has no"):
        table.play(Aiko=f"use {tool}")


def test_the_sheet_shows_the_tokens_that_extra_sets_cost():
    table = dojo(Aiko={"extra_sets": 2})
    numbers = [number for some in hooks.describe_sheet(table.fight, table["Aiko"]) for number in some]
    assert [number.total for number in numbers if number.quantity.name == "tokens"] == [20]


def test_a_misspelt_tool_is_refused_with_the_likely_one():
    with pytest.raises(Refusal, match="Did you mean 'kunai'"):
        dojo().play(Aiko="throw 2 kunia at Ren")
