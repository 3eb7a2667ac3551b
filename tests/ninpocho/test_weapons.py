import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, faults, gifted, hurt, jutsu, mod, times

CUT = jutsu("taijutsu", subtype="slashing", damage=200)
KEEN = {"name": "Keen", "type": "augment", "effects": [mod("damage", "10%")]}


@pytest.mark.parametrize(("rank", "damage"), list(zip("EDCBAS", range(50, 151, 20), strict=True)))
def test_a_basic_strike_deals_damage_by_rank(rank, damage):
    assert hurt(dojo({"rank": rank}).play(Aiko="attack Ren")) == damage


def test_handling_has_its_prices():
    post = ["equip Blade", "unequip Blade", "draw Blade", "drop Blade", "pick up Blade"]
    assert times(dojo(armed(equipped=False)).play(Aiko=post)) == [0.5, 1, 1.5, 1.5, 2.5]


def test_a_taijutsu_draws_or_picks_up_its_weapon_and_seals_drop_it():
    table = dojo(armed(equipped=False), Cut=CUT).play(Aiko=["Cut", "Ember", "Cut"])
    assert (times(table), hurt(table)) == ([0.5, 1.25, 1.25, 2.25, 3.25, 4], 800)


@pytest.mark.parametrize(
    ("sheet", "post"),
    [(armed(equipped=False), ["don't equip", "Cut"]), (armed(), ["do not drop my weapon", "Ember"])],
)
def test_a_post_can_turn_those_down(sheet, post):
    assert hurt(dojo(sheet, Cut=CUT).play(Aiko=post)) == 0


@pytest.mark.parametrize(
    ("sheet", "fields", "kept"),
    [
        (armed(), {"seals": 1}, 1),
        (armed(), {"source": "bloodline"}, 1),
        (armed(), {"kind": "taijutsu", "source": "kinjutsu"}, 0),
        (armed(), {"kind": "taijutsu", "subtype": "piercing"}, 1),
        (armed("thrown", "seals"), {}, 1),
        (armed() | gifted(grants="one handed seals"), {}, 1),
    ],
)
def test_only_two_handed_seals_need_free_hands(sheet, fields, kept):
    assert dojo(sheet, Buff=jutsu() | fields).play(Aiko="Buff").level("Aiko", "wielding") == kept


def test_a_taijutsu_without_any_such_weapon_is_refused():
    with pytest.raises(Refusal, match="slashing type"):
        dojo(armed("piercing"), Cut=CUT).play(Aiko="Cut")


def test_a_trick_weapon_has_a_second_subtype_to_choose():
    table = dojo(armed("thrown", also="slashing") | {"secondaries": {"ranged": 1}}, Cut=CUT)
    assert table.play(Aiko=["attack Ren", "attack Ren (as slashing)", "Cut"]).total("accuracy") == [
        16,
        20,
        20,
    ]


def test_accuracy_and_augments_bear_only_on_the_weapons_own_attacks():
    table = dojo(armed(accuracy=-2, augments=[KEEN])).play(Aiko=["attack", "Kick"])
    assert (table.total("accuracy"), table.total("damage")) == ([18, 20], [108, 300])


def test_a_puppet_can_speed_support():
    assert times(dojo(armed("puppet", "speed")).play(Aiko="Wall with Blade")) == [1.25]


@pytest.mark.parametrize("sheet", [armed("slashing", "seals"), armed(accuracy=3), armed(augments=[KEEN] * 4)])
def test_a_weapon_outside_the_rules_is_refused(sheet):
    with pytest.raises(Refusal):
        dojo(sheet)


def test_augment_slots_go_by_rank():
    assert "allows 2" in faults(dojo(armed(augments=[KEEN] * 3)))


def test_a_made_weapon_needs_owned_augments_and_vanishes_from_the_hand():
    forge = jutsu(effects=[{"weapon": {"name": "Icicle", "type": "slashing", "augments": [KEEN]}}])
    table = dojo({"items": [KEEN]}, Forge=forge, Cut=CUT).play(Aiko=["Forge", "Cut", "drop Icicle", "Cut"])
    assert hurt(table) == 220
    with pytest.raises(Refusal, match="doesn't own"):
        dojo(Forge=forge).play(Aiko="Forge")


def test_a_senjutsu_of_a_weapon_type_draws_that_weapon():
    table = dojo(armed(equipped=False), Sage=jutsu("senjutsu", subtype="slashing", damage=7)).play(
        Aiko="Sage"
    )
    assert (hurt(table), table.level("Aiko", "wielding")) == (7, 1)


def test_an_augment_that_an_amendment_adds_to_a_weapon_in_hand_counts():
    pierces = {"name": "Awl", "type": "augment", "effects": [mod("pierce", 20)]}
    table = dojo(armed(), gifted(mod("damage_reduction", 20)), Cut=CUT)
    table.fight.amend(table["Aiko"], dojo(armed(augments=[pierces]), Cut=CUT)["Aiko"].sheet)
    assert hurt(table.play(Aiko="Cut")) == 200
