import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod, times


def injured(limb, level, aiko=None, **more):
    return dojo(aiko, Wait=jutsu("taijutsu", ap=10), **more).play(
        moderator=f"status Aiko {limb} {level} --at 10", Aiko="Wait"
    )


@pytest.mark.parametrize(
    ("limb", "total"),
    [
        ("arms", 18),
        ("left leg", 18),
        ("head", 17),
        ("hands", 15),
        ("feet", 15),
        ("neck", 15),
        ("heart", 16),
        ("weapon", 16),
    ],
)
def test_each_mark_has_its_penalty(limb, total):
    assert dojo().play(Aiko=f"called shot Ren {limb}").total("accuracy") == [total]


@pytest.mark.parametrize(
    ("chance", "sheet", "level"),
    [
        (21, {}, 0),
        (20, {}, 1),
        (15, {}, 2),
        (10, {}, 2),
        (10, gifted(name="Called Shot"), 3),
        (25, armed("piercing", "called shot"), 1),
        (23, armed("projectile", "called shot"), 1),
    ],
)
def test_a_limb_worsens_in_steps(chance, sheet, level):
    assert (
        dojo(sheet, dice={"Aiko": {"chance": chance}})
        .play(Aiko=["called shot Ren arms"] * 3)
        .level("Ren", "arms")
        == level
    )


def test_only_a_basic_strike_can_be_one():
    with pytest.raises(Refusal, match="basic strike"):
        dojo().play(Aiko="Kick at Ren with a called shot head")


@pytest.mark.parametrize(
    ("limb", "level", "number", "total"),
    [("arms", 3, "accuracy", 17), ("legs", 2, "dodge", 8), ("head", 2, "genjutsu_dc", 17.5)],
)
def test_a_hurt_limb_lowers_its_number(limb, level, number, total):
    assert injured(limb, level).play(Aiko=["Ember", "Sky"], Ren="Ember").total(number, "Aiko") == [total]


def test_hands_slow_seals_and_spoil_jutsu():
    table = injured("hands", 2).rig({"Aiko": {"chance": [10, 11]}}).play(Aiko=["Ember", "Ember", "attack"])
    assert (times(table), hurt(table)) == ([1.2, 2.4, 3.15], 490)


def test_feet_stumble_and_a_neck_costs_chakra():
    assert injured("feet", 1, dice={"Aiko": {"chance": 10}}).play().pool("Aiko", "ap") == 9
    assert injured("neck", 3).play(Aiko="Ember").lost("Aiko", "cp") == 120


def test_a_head_disperses_what_is_maintained():
    assert (
        not injured("head", 1, dice={"Aiko": {"chance": 10}}).play(Aiko="Glow").play().level("Aiko", "Glow")
    )


def test_a_heart_bleeds_more_and_does_not_stop():
    table = injured("heart", 2, Stanch=jutsu("medical", effects=[{"cure": "bleeding"}])).play(Aiko="Stanch")
    assert (hurt(table, "Aiko"), table.level("Aiko", "bleeding")) == (94, 2)


def test_a_splintered_weapon_is_weak_slow_and_loses_an_augment():
    sheet = armed(augments=[{"name": "Keen", "type": "augment", "effects": [mod("damage", "10%")]}]) | gifted(
        name="Quickdraw"
    )
    table = injured("weapon", 3, sheet).play(Aiko=["attack", "unequip"])
    assert (hurt(table), times(table)) == (77, [0.75, 1.5])


def test_each_puppet_is_damaged_apart():
    ren = {"weapons": [{"name": name, "type": "puppet", "equipped": True} for name in ("Crow", "Ant")]}
    table = (
        dojo(ren=ren, dice={"Aiko": {"chance": 1}})
        .play(Aiko="called shot Ren weapon: Ant")
        .play(Ren=["attack with Crow", "attack with Ant"])
    )
    assert table.total("damage") == [90, 81]


@pytest.mark.parametrize(
    ("level", "chance", "left"), [(1, 19, 0), (1, 20, 1), (2, 12, 1), (3, 9, 2), (3, 10, 3)]
)
def test_medicine_may_mend_a_limb(level, chance, left):
    assert (
        injured("arms", level, dice={"Aiko": {"chance": chance}}).play(Aiko="Knit").level("Aiko", "arms")
        == left
    )


def test_the_chance_to_mend_a_limb_stops_at_fifty():
    table = dojo(Cure=jutsu("medical", heal=4000)).play(Aiko="Cure", moderator="status Aiko legs")
    assert "50% chance to mend" in table.text()


def test_the_limb_may_be_in_brackets():
    assert dojo().play(Aiko="Called Shot (Arm) at Ren").total("accuracy") == [15 + 5 - 2]
