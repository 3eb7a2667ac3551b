import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu, mod, times


@pytest.mark.parametrize(
    ("trigger", "when"),
    [
        ("If I am hit", 0.75),
        ("Upon being targeted by ninjutsu", 3.75),
        ("If Aiko attacks me with a melee taijutsu", 0.75),
        ("When I am targeted by a jutsu between that takes between 1.9 and 3.1 seconds to go off", 5.75),
        ("when the opponent uses a genjutsu", 2.75),
        ("if Aiko uses handseals", 2.75),
        ("if someone uses ninjutsu accuracy", 3.75),
        ("if Aiko uses Wheel", 5.75),
        ("if Aiko uses a jutsu I own", 3.75),
        ("if my hp is below 60%", 5.75),
        ("if my HP drops to 3,510", 2.75),
        ("if 5 seconds pass", 5),
        ("after 2 seconds", 2),
        ("if I am bleeding", 7),
        ("if I am afflicted by a status effect", 6.75),
        ("if Aiko enters stealth", 7.75),
        ("if Aiko equips Blade", 1.25),
        ("if I am under a genjutsu and know it", None),
        ("if I am hit by a ranged attack", None),
    ],
)
def test_each_kind_of_trigger_fires_once_at_its_moment(trigger, when):
    post = ["attack with fists", "draw Blade", "unequip Blade", "Sky", "Ember", "Wheel", "Hex", "stealth"]
    table = dojo(
        armed(equipped=False), Hex=jutsu(effects=[mod("dodge", -1)]), Blink=jutsu(reflexive=True)
    ).play(Aiko=post, Ren=f"{trigger}, then use Blink", moderator="status Ren bleeding --at 7")
    assert times(table, "Ren") == ([when] if when else [])


def test_targeted_goes_before_the_attack_and_hit_after():
    assert hurt(dojo().play(Aiko="Ember", Ren="if I am targeted, then Wall")) == 0
    assert hurt(dojo().play(Aiko=["Ember"] * 2, Ren="if I am hit, then Wall")) == 400


def test_only_what_is_not_reflexive_pushes_later_actions_back():
    assert times(dojo().play(Aiko="Ember", Ren=["Wheel", "if I am targeted, then Log"]), "Ren") == [1, 2]
    assert times(dojo().play(Aiko="Ember", Ren=["Wheel", "if I am hit, then attack"]), "Ren") == [1, 2.75]


def test_a_trigger_gets_one_reflex():
    table = dojo(Blink=jutsu(reflexive=True)).play(
        Aiko="Ember", Ren=["if I am targeted, then Log", "if I am targeted, then Blink"]
    )
    assert times(table, "Ren") == [1]


def test_a_conditional_lasts_only_its_round():
    assert hurt(dojo().play(Ren="if I am targeted, then Log").play(Aiko="Ember")) == 400


@pytest.mark.parametrize(
    ("post", "words"),
    [
        (["if I am hit, then attack"] * 6, "five"),
        ("if Aiko's cp is below 5, then attack", "can't know"),
        ("if my stealth check fails, then attack", "can't know"),
        ("if Aiko is under a genjutsu, then attack", "visible"),
        ("if I am hit, then Ember or Gust", "one action"),
        ("if I am hit, then Ember and Gust", "Gust"),
        ("if Aiko uses Moonfall, then Log", "snapshots"),
        ("if it rains, then Ember", "not understood"),
        ("Log", "only in a conditional"),
    ],
)
def test_an_invalid_conditional_is_refused(post, words):
    with pytest.raises(Refusal, match=words):
        dojo().play(Ren=post)


@pytest.mark.parametrize(("call", "when"), [("trigger Ren 1 --at 4", 4), ("trigger Ren Ember", 0)])
def test_the_moderator_can_fire_one(call, when):
    assert times(
        dojo().play(Ren="if the moderator rules that it rains, then Ember", moderator=call), "Ren"
    ) == [when]


def test_a_genjutsu_is_a_trigger_once_its_victim_knows_of_it():
    table = dojo(dice={"Ren": {"defence": 15}})
    table.play(Aiko="Haze", Ren="if I am under a genjutsu and know it, then cancel")
    assert (times(table, "Ren"), table.level("Ren", "genjutsu")) == ([1], 0)


def test_a_snapshot_lets_a_conditional_name_anothers_jutsu():
    table = dojo(ren={"techniques": ["Log"], "snapshots": ["Gust"]})
    assert hurt(table.play(Aiko=["Ember", "Gust"], Ren="if Aiko uses Gust, then Log")) == 400


def test_a_clones_conditionals_count_among_its_makers_five():
    post = ["Twin", *["if I am hit, then attack Ren"] * 5, "clone 1: if 6 seconds pass, then attack Ren"]
    with pytest.raises(Refusal, match="Aiko has 6 conditionals"):
        dojo(Twin=jutsu(effects=[{"clone": 1}])).play(Aiko=post)
