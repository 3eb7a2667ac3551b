from dataclasses import FrozenInstanceError, astuple, dataclass, field, replace

import pytest

from kumite import Action, Status, action_fields, lazy_dataclass, status_fields
from kumite.lazy_fields import MADE_BY_LOOP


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


def scroll(decorator, **options):
    @decorator(**options)
    class Scroll:
        name: str
        seals: int = 2
        marks: tuple = field(default_factory=tuple)
        ink: str = field(default="black", kw_only=True, repr=False, compare=False)
        read: int = field(default_factory=int, init=False)

    return Scroll


OPTIONS = [{}, {"frozen": True}, {"frozen": True, "slots": True}, {"slots": True, "repr": False}]
CALLS = [
    (("Ember",), {}),
    (("Ember", 3, ("x",)), {"ink": "red"}),
    ((), {"seals": 0, "name": "Frost"}),
]
WRONG_CALLS = [
    ((), {}),
    (("Ember", 3, (), "red"), {}),
    (("Ember",), {"name": "Frost"}),
    (("Ember",), {"colour": "red"}),
    (("Ember",), {"read": 1}),
]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize(("given", "named"), CALLS)
def test_records_are_a_dataclasss_before_and_after_init_is_compiled(options, given, named):
    lazy, usual = scroll(lazy_dataclass, **options), scroll(dataclass, **options)
    first_init = lazy.__init__
    made = [astuple(lazy(*given, **named)) for _ in range(MADE_BY_LOOP + 2)]
    assert set(made) == {astuple(usual(*given, **named))}
    assert lazy.__init__ is not first_init


@pytest.mark.parametrize(("given", "named"), WRONG_CALLS)
def test_a_wrong_call_gets_a_dataclasss_error(given, named):
    with pytest.raises(TypeError) as usual:
        scroll(dataclass)(*given, **named)
    with pytest.raises(TypeError) as lazy:
        scroll(lazy_dataclass)(*given, **named)
    assert str(lazy.value).partition("__init__")[2] == str(usual.value).partition("__init__")[2] != ""


def test_a_frozen_record_is_compared_hashed_and_shown_by_its_fields():
    kind = scroll(lazy_dataclass, frozen=True)
    assert len({kind("Ember"), kind("Ember", ink="red"), kind("Frost")}) == 2
    assert repr(kind("Ember")).endswith("Scroll(name='Ember', seals=2, marks=(), read=0)")
    with pytest.raises(FrozenInstanceError):
        kind("Ember").seals = 3


def test_a_record_that_can_change_has_no_hash_unless_it_is_compared_by_identity():
    with pytest.raises(TypeError, match="unhashable"):
        hash(scroll(lazy_dataclass)("Ember"))
    kind = scroll(lazy_dataclass, eq=False)
    assert len({kind("Ember"), kind("Ember")}) == 2


def test_a_classs_own_method_is_kept():
    @lazy_dataclass()
    class Seal:
        name: str

        def __repr__(self):
            return self.name

    assert repr(Seal("Tiger")) == "Tiger"
