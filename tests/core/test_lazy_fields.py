from dataclasses import dataclass, field, replace

import pytest

from kumite import Action, Status, action_fields, status_fields


@pytest.fixture
def burning():
    @status_fields
    class Burning(Status):
        heat: int
        spread_to: list[str] = field(default_factory=list)

    return Burning


def test_the_first_status_is_made_as_the_later_ones_are(burning):
    first, second = burning(heat=3, level=2), burning(heat=3, level=2)
    assert type(first) is type(second) is burning
    assert vars(first) == vars(second)
    assert (first.heat, first.level, first.spread_to) == (3, 2, [])
    assert first.spread_to is not second.spread_to
    assert first != second


def test_a_missing_field_is_refused_on_the_first_call(burning):
    with pytest.raises(TypeError, match=r"Burning.*'heat'"):
        burning()


def test_a_subclass_may_be_made_before_its_base_ever_is(burning):
    @dataclass(kw_only=True, eq=False)
    class Blazing(burning):
        colour: str = "blue"

    class Smouldering(burning):
        pass

    assert replace(Blazing(heat=9), colour="white").heat == 9
    assert type(Smouldering(heat=1)) is Smouldering
    assert burning(heat=2).heat == 2


def test_an_action_takes_its_fields_in_order():
    @action_fields
    class Shove(Action):
        metres: int = 1

        def __post_init__(self):
            self.metres *= 2

    assert Shove("Aiko", ("Ren",), 3).metres == 6
