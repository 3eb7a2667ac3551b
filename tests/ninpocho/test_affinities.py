import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu, mod, times

FIRE = {"affinities": {"fire": "major"}}


def test_overcharge_and_control_change_damage_and_cost():
    table = dojo(FIRE | armed()).play(Aiko=["Ember (control)"])
    assert (table.lost("Aiko", "cp"), table.level("Aiko", "wielding")) == (90, 1)
    assert (hurt(table.play(Aiko="Ember with Overcharge at Ren")), table.lost("Aiko", "cp")) == (860, 210)


def test_spread_focus_and_debilitate():
    table = dojo(
        FIRE,
        bo={},
        dice={"Aiko": {"attack": 19}},
        Hex=jutsu(subtype="fire", effects=[mod("dodge", -1, chance=20)]),
    )
    table.play(Aiko=["Ember (spread) at Ren and Bo", "Ember (focus) at Ren", "Hex (debilitate) at Ren"])
    assert (hurt(table, "Bo"), hurt(table), table.total("accuracy")[2], "30% chance" in table.text()) == (
        400,
        1200,
        26,
        True,
    )


def test_handseal_expert_is_faster_and_no_cheaper():
    table = dojo({"affinities": {"non-elemental": "4/9"}}).play(Aiko="Wall (handseal expert)")
    assert (times(table), table.pool("Aiko", "ap")) == ([1], 8.5)


def test_a_feint_raises_a_partial_hit_and_outlasts_an_auto_dodge():
    assert (
        hurt(
            dojo(FIRE, dice={"Ren": {"defence": 15}}).play(
                Aiko="Ember (feint)", Ren="if I am targeted, then Log"
            )
        )
        == 300
    )


def test_a_special_action_goes_with_a_move():
    flare = jutsu(subtype="fire", cp=100, damage=100, specials={"big": {"cp": "+20%", "damage": 200}})
    table = dojo(FIRE, Flare=flare).play(Aiko="Flare (big, overcharge)")
    assert (hurt(table), table.lost("Aiko", "cp")) == (230, 140)


ICE = {"ice": {"of": ["water", "wind"]}}


@pytest.mark.parametrize(
    ("sheet", "post", "words"),
    [
        ({"affinities": {"fire": "4/10"}}, "Ember (focus)", "minor affinity"),
        ({"affinities": {"fire": "9/10"}}, "Ember (feint)", "major affinity"),
        (FIRE, "Ember (focus, feint)", "one affinity"),
        (FIRE, ["Ember (focus)"] * 2, "once a round"),
        (FIRE, "Kin (focus)", "bloodline"),
        (FIRE, "Gratis (overcharge)", "base CP cost"),
        (FIRE, "Ember (handseal expert)", "support"),
        ({"affinities": {"non-elemental": "major"}}, "Snare (spread)", "damage"),
        ({"advanced_elements": {"ice": ICE["ice"] | {"bloodline": True}}}, "Ice (focus)", "minor affinity"),
    ],
)
def test_a_move_that_is_not_earned_is_refused(sheet, post, words):
    more = {
        "Kin": jutsu(subtype="fire", source="bloodline", damage=1),
        "Gratis": jutsu(subtype="fire", damage=1),
        "Ice": jutsu(subtype="ice", damage=1),
    }
    with pytest.raises(Refusal, match=words):
        dojo(sheet, **more).play(Aiko=post)


def test_an_unlocked_advanced_element_has_the_minor_moves():
    assert dojo({"advanced_elements": ICE}, Ice=jutsu(subtype="ice", damage=1)).play(
        Aiko="Ice (focus)"
    ).total("accuracy") == [22]


@pytest.mark.parametrize(("mastered", "move"), [("3/6", "focus"), ("6/6", "feint")])
def test_a_bloodlines_element_earns_its_moves_by_half_and_by_all(mastered, move):
    sheet = {"advanced_elements": {"ice": ICE["ice"] | {"bloodline": True}}, "affinities": {"ice": mastered}}
    assert hurt(dojo(sheet, Ice=jutsu(subtype="ice", damage=7)).play(Aiko=f"Ice ({move})")) == 7
