import pytest

from kumite import Refusal
from tests.d20_rp.dojo import STURDY, actors, dojo, knows


def gripping(*more, **sheets):
    return dojo({"Aiko": {"check": 16}}, **sheets).play(Aiko=["grapple Ren", *more])


@pytest.mark.parametrize(("face", "level"), [(15, 0), (16, 1)])
def test_a_grapple_must_meet_the_cmd_and_catches_both(face, level):
    table = dojo({"Aiko": {"check": face}}).play(Aiko="grapple Ren")
    assert (table.level("Aiko", "grappled"), table.level("Ren", "grappled")) == (level, level)


def test_situational_bonuses_count():
    assert (
        dojo()
        .play(moderator=["modifier Aiko cmb +3", "modifier Ren cmd -3"], Aiko="grapple Ren")
        .level("Ren", "grappled")
    )


@pytest.mark.parametrize("post", ["move to 5, 5", "shunshin"])
def test_the_target_cannot_simply_leave(post):
    assert actors(gripping().play(Ren=post)) == []


@pytest.mark.parametrize(("size", "penalty"), [("tiny", 0), ("small", -2), ("medium", -4), ("large", -6)])
def test_a_weapon_is_at_minus_2_for_each_size_above_tiny(size, penalty):
    table = gripping(Ren={"weapons": [{"name": "Blade", "size": size}]})
    assert table.play(Aiko="attack Ren", Ren="attack Aiko with Blade").total("attack") == [25, 23 + penalty]


@pytest.mark.parametrize(
    ("more", "face", "level"), [((), 12, 1), ((), 13, 0), (("hold Ren",), 14, 1), (("hold Ren",), 15, 0)]
)
def test_escape_is_at_minus_2_and_minus_4_when_held(more, face, level):
    table = gripping(*more).rig({"Ren": {"check": face}}).play(Ren="escape")
    assert (table.level("Aiko", "grappled"), table.level("Ren", "grappled")) == (level, level)
    assert table.level("Ren", "held") == (level and len(more))


def test_a_later_hold_is_a_standard_action():
    assert gripping().play(Aiko="hold Ren").level("Ren", "held")
    with pytest.raises(Refusal, match="standard action"):
        gripping().play(Aiko=["attack Ren", "hold Ren"])


def test_only_the_initiator_can_hold():
    assert not gripping().rig({"Ren": {"check": 20}}).play(Ren="hold Aiko").level("Aiko", "held")


def test_a_held_fighter_can_neither_attack_nor_defend():
    table = gripping("hold Ren").rig({"Aiko": {"attack": 1}}).play(Aiko="attack Ren", Ren="attack Aiko")
    assert (table.lost("Ren", "hp"), table.lost("Aiko", "hp")) == (4, 0)


@pytest.mark.parametrize(("face", "lost", "level"), [(14, 0, 1), (15, 14, 0)])
def test_either_may_throw_at_minus_4_for_1d6_and_half_the_strength_score(face, lost, level):
    table = gripping().rig({"Ren": {"check": face}}).play(Ren="throw Aiko")
    assert (table.lost("Aiko", "hp"), table.level("Ren", "grappled")) == (lost, level)


def test_a_throw_needs_a_grapple():
    assert actors(dojo().play(Aiko="throw Ren")) == []


@pytest.mark.parametrize("fallen", ["Aiko", "Ren"])
def test_a_grapple_ends_when_either_is_out(fallen):
    table = gripping("hold Ren", Bo={}).play(moderator=f"damage {fallen} 50")
    assert not any(table.level(name, status) for name in ("Aiko", "Ren") for status in ("grappled", "held"))


def test_only_the_initiator_can_let_go():
    assert gripping().play(Ren="let go").level("Ren", "grappled")
    assert not gripping().play(Aiko="let go").level("Ren", "grappled")


def test_a_technique_can_hold_for_a_time():
    table = dojo(Aiko=knows(effects=[{"status": "held", "lasts": "1 turn"}])).play(
        Aiko="Art at Ren", Ren="attack Aiko"
    )
    assert (actors(table), table.level("Aiko", "grappled")) == (["Aiko"], 0)


def test_a_fighter_who_is_named_like_a_tool_can_be_thrown():
    table = dojo({"Aiko": {"check": 20}}, Tag=STURDY).play(Aiko="grapple Tag").play(Aiko="throw Tag")
    assert table.lost("Tag", "hp") == 11
