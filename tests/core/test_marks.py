"""A named effect may be kept for each user, and a condition may ask for one's own."""

import pytest

from kumite import Refusal, stacks_of
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def marking(aiko=None, **definition):
    tag = jutsu(cp=10, offensive=True, defines={"Mark": definition}, effects=[{"apply": "Mark"}])
    return dojo((aiko or {}) | {"team": "Leaf"}, {}, {"team": "Leaf"}, Tag=tag)


@pytest.mark.parametrize(("per_user", "stacks"), [(True, 3), (False, 2)])
def test_each_user_has_a_limit_of_their_own(per_user, stacks):
    table = marking(stacks=2, per_user=per_user).play(Bo="Tag at Ren").play(Aiko="Tag at Ren x3")
    assert stacks_of(table["Ren"], "Mark") == stacks


@pytest.mark.parametrize(
    "effect",
    [
        mod("damage", "25%", **{"if": "target has my Mark"}),
        mod("damage", "25%", **{"if": "target has at least 1 stack of my Mark"}),
        mod("damage", "25% per target stack of my Mark"),
    ],
)
@pytest.mark.parametrize(("markers", "damage"), [(["Aiko"], 500), (["Bo"], 400), (["Aiko", "Bo"], 500)])
def test_my_mark_is_the_one_that_i_gave(effect, markers, damage):
    table = marking(gifted(effect), per_user=True)
    for name in markers:
        table.play(**{name: "Tag at Ren"})
    assert hurt(table.play(Aiko="Ember at Ren")) == damage


def test_each_mark_serves_its_own_caster():
    table = marking(per_user=True, effects=[mod("damage_taken", "25%", **{"if": "attacker is caster"})])
    table.play(Aiko="Tag at Ren").play(Aiko="Ember at Ren", Bo="Ember at Ren")
    assert hurt(table) == 500 + 400
    table.play(Bo="Tag at Ren").play(Aiko="Ember at Ren", Bo="Ember at Ren")
    assert hurt(table) == 900 + 500 + 500


def test_a_mark_that_nothing_defines_is_refused():
    with pytest.raises(Refusal, match="Did you mean 'mark'"):
        marking(gifted(mod("damage", 1, **{"if": "target has my Marc"})), per_user=True)


@pytest.mark.parametrize(("name", "left"), [("my Mark", 1), ("Mark", 0)])
def test_ending_my_mark_leaves_the_others(name, left):
    spend = gifted({"when": "I hit", "if": "technique is fire", "end": name, "on": "target"})
    table = marking(spend, per_user=True, effects=[mod("dodge", -1)])
    table.play(Aiko="Tag at Ren", Bo="Tag at Ren").play(Aiko="Ember at Ren")
    assert stacks_of(table["Ren"], "Mark") == left
