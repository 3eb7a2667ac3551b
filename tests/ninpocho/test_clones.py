import pytest

from kumite import Refusal, actions_for
from tests.ninpocho.dojo import armed, dojo, gifted, hurt, jutsu, mod, times

TWIN = jutsu(effects=[{"clone": 2, "hp": 500}])
CLONE = "Aiko's clone 1"


def twinned(aiko=None, **more):
    return dojo(aiko, **{"Twin": TWIN} | more).play(Aiko="Twin")


def test_a_clone_acts_once_made_on_its_makers_chakra_and_carries_no_ap():
    table = dojo(Twin=TWIN).play(Aiko=["Twin", "clone 1: Ember at Ren"])
    assert (times(table, CLONE), table.lost("Aiko", "cp"), table.play()[CLONE].pools["ap"].max) == (
        [2],
        100,
        10,
    )


def test_it_keeps_the_secondaries_that_it_was_made_with_but_shares_genjutsu():
    table = twinned(
        gifted(mod("accuracy", 2)),
        Dim=jutsu("genjutsu", effects=[mod("accuracy", -1)]),
        dice={"Ren": {"check": 20}},
    )
    table.play(Ren=["Dim at Aiko", f"Sky at {CLONE}"], moderator="modifier Aiko accuracy 5").play(
        Aiko="clone: attack Ren"
    )
    assert (table.total("accuracy"), hurt(table, CLONE)) == ([21], 0)


def test_clones_made_again_take_their_makers_secondaries_as_they_are_then():
    table = twinned().play(Aiko="clone 1: attack Ren")
    (before,) = table.total("accuracy")
    table.play(Aiko="Twin", moderator="modifier Aiko accuracy 3")
    assert table.play(Aiko="clone 1: attack Ren").total("accuracy") == [before + 3]


def test_tactics_lose_the_name_of_a_minion_that_has_gone_out_of_sight():
    table = dojo({"contracts": [{"name": "Toad", "rank": "D"}], "summoning": 1}, dice={"Ren": {"check": 1}})
    fight, line = table.play(Aiko="summon Toad").fight, "attack Toad"
    assert actions_for(fight, table["Ren"], line)
    fight = table.play(Aiko="Toad: stealth").fight
    assert not actions_for(fight, table["Ren"], line)
    assert actions_for(fight, table["Ren"], "attack Aiko")


def test_the_fooled_attack_a_copy_at_random_until_they_strike_the_original():
    table = twinned(dice={"Ren": {"pick": [2, 1]}}).play(Ren=["Ember at Aiko"] * 3)
    assert (hurt(table, CLONE), hurt(table, "Aiko")) == (400, 800)


def test_a_clone_needs_no_weapon_and_may_take_its_makers():
    table = twinned(
        armed(), Cut=jutsu("taijutsu", subtype="slashing", damage=7), Twin=TWIN | {"seals": 0}
    ).play(Aiko="clone 2: Cut at Ren")
    assert hurt(table) == 7
    assert table.play(Aiko="clone 1: equip Blade").level(CLONE, "wielding")


@pytest.mark.parametrize("post", ["clone: Twin", "clone: Kin at Ren"])
def test_a_clone_has_no_clone_or_bloodline_technique(post):
    with pytest.raises(Refusal):
        twinned(Kin=jutsu(source="bloodline", damage=1)).play(Aiko=post)


def test_clones_share_their_makers_limits_and_new_ones_replace_old():
    table = twinned(Rare=jutsu(damage=1, once_per="battle")).play(
        Aiko=["Rare at Ren", "clone: Rare at Ren", "Twin"]
    )
    assert (hurt(table), len(table.fight.minions(table["Aiko"]))) == (1, 2)


def test_a_clone_made_in_stealth_is_hidden_and_a_clone_gains_no_awareness():
    assert dojo(Twin=TWIN).play(Aiko=["stealth", "Twin"]).level(CLONE, "stealth")
    table = twinned().play(Ren="stealth").rig({"Ren": {"defence": 20}}).play(Aiko=["clone: attack Ren"] * 2)
    assert len(table.total("awareness")) == 2


def test_a_genjutsu_that_makes_clones_is_no_attack_on_its_caster():
    table = twinned(Twin=TWIN | {"kind": "genjutsu"})
    assert (table.total("genjutsu_dc"), len(table.fight.minions(table["Aiko"]))) == ([], 2)


@pytest.mark.parametrize("viewer", ["public", "Ren"])
def test_the_fooled_and_the_public_cannot_tell_which_look_alike_acts(viewer):
    first, second = (
        twinned(Twin=TWIN | {"ap": 10}).play(Aiko=f"{who}attack Ren") for who in ("", "clone 2: ")
    )
    assert first.events(viewer=viewer) == second.events(viewer=viewer)
    assert second.events("action", viewer)[0].text.startswith("Aiko (or a clone) uses")
    rows = second.report(viewer).rounds[-1].fighters
    assert (list(rows), [(each.name, each.detail) for each in rows["Aiko"].statuses]) == (
        ["Aiko", "Ren"],
        [("clones", "2")],
    )


@pytest.mark.parametrize("viewer", ["moderator", "Aiko", "Bo"])
def test_the_owner_and_whoever_saw_through_them_see_all(viewer):
    table = twinned(bo={}, dice={"Bo": {"check": 20}}).play(Aiko="clone 1: attack Ren")
    assert (table.events("action", viewer)[0].actor, CLONE in table.report(viewer).rounds[-1].fighters) == (
        CLONE,
        True,
    )


@pytest.mark.parametrize(("pick", "rows"), [(2, 3), (1, 4)])
def test_an_attack_shows_its_maker_one_clone_or_with_the_original_all(pick, rows):
    table = twinned(dice={"Ren": {"pick": pick}}).play(Ren="attack Aiko")
    assert [len(table.report(viewer).rounds[-1].fighters) for viewer in ("Ren", "public")] == [rows, 2]


def test_the_public_line_is_the_same_whichever_look_alike_is_hit():
    real, clone = (twinned(dice={"Ren": {"pick": pick}}).play(Ren="attack Aiko") for pick in (1, 2))
    assert real.events(viewer="public") == clone.events(viewer="public")


@pytest.mark.parametrize(
    ("picks", "lost"), [([1, 1], [600, 600, 0]), ([3, 2], [0, 600, 600]), ([2, 1], [600, 600, 0])]
)
def test_one_who_is_fooled_hits_two_different_copies_with_an_area_attack(picks, lost):
    pair = jutsu(cp=100, effects=[{"clone": 2, "hp": 1000}])
    table = dojo(dice={"Aiko": {"check": 20}, "Ren": {"pick": picks}}, Pair=pair).play(Aiko="Pair")
    table.play(Ren="Cloud at Aiko and Aiko's clone 1")
    assert [table.lost(name, "hp") for name in ("Aiko", "Aiko's clone 1", "Aiko's clone 2")] == lost


def test_damage_past_the_lowest_hp_is_explained():
    assert "Doom, as low as it goes" in repr(dojo(Doom=jutsu(damage=90000)).play(Aiko="Doom").report())
    assert "as low as it goes" not in repr(dojo(Jab=jutsu(damage=200)).play(Aiko="Jab").report())


def made(aiko=None, **keys):
    return dojo(aiko, Copy=jutsu(effects=[{"clone": 2, "hp": 300, **keys}]))


def test_a_clone_may_have_lower_secondaries_and_a_fraction_of_an_ap():
    table = made(secondaries=-5, ap=2.5).play(Aiko="Copy").play(Aiko="clone 1: Kick at Ren x2")
    assert table.total("accuracy") == [15, 15]  # The die, and 5 - 5.
    with pytest.raises(Refusal, match=r"gives 2\.5"):
        table.play(Aiko="clone 1: Ember at Ren x3")


def test_clones_may_share_out_their_pools():
    table = made(cp=100, split=True).play(Aiko="Copy")
    assert [table.pool("Aiko's clone 2", pool) for pool in ("hp", "cp")] == [150, 50]


def test_a_clone_may_know_techniques_only_up_to_a_rank():
    table = made(rank="D").play(Aiko=["Copy", "clone 1: Kick at Ren"])
    with pytest.raises(Refusal):
        table.play(Aiko="clone 1: Wheel at Ren")


def test_an_ability_can_make_better_clones():
    sheet = gifted(mod("minion_hp", "20%"), mod("minion_damage", "10%"), mod("minion_accuracy", 2))
    table = made(sheet).play(Aiko="Copy").play(Aiko="clone 1: Ember at Ren")
    assert (table.pool("Aiko's clone 1", "hp"), hurt(table), table.total("accuracy")) == (360, 440, [22])
