"""A line does what its words say, and a technique does all that it lists."""

import pytest

from kumite import Refusal
from tests.d20_rp.dojo import dojo, knows

BOOST = [{"modifier": "str", "value": 4, "on": "self"}]


@pytest.mark.parametrize("art", [{"kind": "taijutsu", "damage": 0}, {"kind": "genjutsu", "traps": False}])
def test_a_technique_that_only_boosts_its_user_attacks_nobody(art):
    table = dojo(Aiko=knows(effects=BOOST, **art)).play(Aiko="Art")
    assert (table.total("attack"), table.lost("Ren", "hp"), table.lost("Aiko", "chakra")) == ([], 0, 3)
    assert "+4 str" in table.text()


@pytest.mark.parametrize("post", ["Art at Ren", "attack Ren with Art", "attack with Art"])
def test_such_a_move_still_strikes_when_the_post_says_so(post):
    assert dojo(Aiko=knows("taijutsu", damage=0, effects=BOOST)).play(Aiko=post).lost("Ren", "hp") == 3 + 1


@pytest.mark.parametrize("post", ["take kunai", "drop shuriken", "eat smoke bomb", "set kunai", "throw pill"])
def test_a_verb_that_does_not_fit_its_tool_is_refused(post):
    with pytest.raises(Refusal, match="is no action"):
        dojo().play(Aiko=post)


@pytest.mark.parametrize("post", ["set explosive tag for Ren", "lay a tag near Ren"])
def test_a_tag_that_is_set_waits_to_be_detonated(post):
    table = dojo().play(Aiko=post)
    assert table.lost("Ren", "hp") == 0
    assert table.play(Aiko="detonate").lost("Ren", "hp") == 2 * 3


@pytest.mark.parametrize(("metres", "lost"), [(2, 6), (2.5, 0)])
def test_a_tag_catches_allies_within_two_metres(metres, lost):
    table = dojo(
        Aiko={"team": "Leaf", "at": [0, 0]}, Ren={"at": [9, 0]}, Bo={"team": "Leaf", "at": [9, metres]}
    )
    assert table.play(Aiko="use explosive tag at Ren").lost("Bo", "hp") == lost


@pytest.mark.parametrize("on", ["self", "target"])
def test_a_defending_ninjutsu_has_its_effects_before_the_hit_lands(on):
    wall = knows(damage=0, effects=[{"modifier": "damage taken", "value": -2, "on": on}])
    assert dojo(Ren=wall).play(Ren="defend by Art", Aiko="attack Ren").lost("Ren", "hp") == 3 + 1 - 2


@pytest.mark.parametrize("status", ["trapped", "stunned"])
def test_a_holder_who_is_trapped_or_stunned_lets_go(status):
    table = dojo({"Aiko": {"check": 19}}).play(Aiko=["grapple Ren", "hold Ren"])
    assert table.level("Ren", "held")
    table.play(moderator=f"status Aiko {status}")
    assert (table.level("Ren", "held"), table.level("Ren", "grappled")) == (0, 0)
