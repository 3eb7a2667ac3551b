import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


def walled(aiko=None, **more):
    return dojo(aiko, **more).play(Ren="Wall")


def wall_hp(table):
    return next(
        each.detail for each in table.report().rounds[-1].fighters["Ren"].statuses if each.name == "barrier"
    )


@pytest.mark.parametrize(
    ("post", "left"),
    [
        ("Ember", 300),
        ("Kick", 300),
        ("Drill", 270),
        ("Sip", 450),
        ("Snare", 600),
        ("Drone at Ren's barrier", 200),
    ],
)
def test_a_barrier_takes_attacks_with_no_roll_critical_or_effect(post, left):
    more = {
        "Drill": jutsu(damage=400, boosts=[mod("pierce", 10)]),
        "Sip": jutsu(cp_damage=100),
        "Drone": jutsu("genjutsu", damage=100, effects=[{"drain": 50, "lasts": "2 rounds"}]),
    }
    table = walled(dice={"Aiko": {"attack": 20}}, **more).play(Aiko=post)
    assert (wall_hp(table), hurt(table), table.level("Ren", "bound")) == (f"{left} HP", 0, 0)


def test_what_a_broken_barrier_did_not_absorb_is_rolled_at_minus_three():
    table = walled().play(Aiko="Wheel")
    assert (hurt(table), table.total("dodge")) == (200, [7])


@pytest.mark.parametrize(
    "technique", [jutsu("genjutsu"), jutsu(past_barriers="bypass"), jutsu(past_barriers="destroy")]
)
def test_some_things_get_past(technique):
    assert hurt(walled(Past=technique | {"damage": 70}).play(Aiko="Past")) == 70


def test_a_barrier_may_block_genjutsu():
    assert hurt(walled(Wall=jutsu(barrier={"hp": 600, "blocks_genjutsu": True})).play(Aiko="Sky")) == 0


def test_a_single_barrier_stops_every_hit_for_its_own_target():
    table = walled(
        bo={}, Wall=jutsu(barrier={"hp": 30, "single": True}), Hail=jutsu(hits=3, targets=2, damage=10)
    )
    table.play(Aiko="Hail at Ren and Bo")
    assert (hurt(table), hurt(table, "Bo"), table.level("Ren", "barrier")) == (0, 30, 0)


@pytest.mark.parametrize(("attacker", "left"), [("Ren", [0, 0]), ("Bo", [1, 0])])
def test_attacking_out_ends_the_barrier_or_the_attackers_part_in_it(attacker, left):
    table = dojo(None, {"team": "T"}, {"team": "T"}, Dome=jutsu(targets=2, barrier={"hp": 9})).play(
        Ren="Dome on Ren and Bo"
    )
    table.play({attacker: "Ember"})
    assert [table.level(name, "barrier") for name in ("Ren", "Bo")] == left


def test_damage_bonuses_add_to_its_hp_and_there_is_only_one():
    assert (
        wall_hp(dojo(ren=gifted(mod("damage", "10%"))).play(Ren=["Wall", "Wall"]).play(Aiko="Kick"))
        == "360 HP"
    )


def test_nobody_hides_in_a_barrier():
    assert not dojo().play(Ren=["stealth", "Wall", "stealth"]).level("Ren", "stealth")


def test_a_barrier_on_an_enemy_is_rolled():
    assert not dojo(dice={"Ren": {"defence": 20}}).play(Aiko="Wall at Ren").level("Ren", "barrier")


def test_a_percent_drain_counts_against_a_barrier():
    table = dojo(Rot=jutsu("genjutsu", effects=[{"drain": "5%", "lasts": "3 rounds"}])).play(Ren="Wall")
    assert table.play(Aiko="Rot at Ren's barrier").total("damage") == [205 * 3 * 2]


def test_a_barrier_for_one_technique_needs_no_hp_and_any_other_does():
    assert hurt(dojo(Once=jutsu(barrier={"single": True})).play(Aiko=["Wheel", "Ember"], Ren="Once")) == 400
    with pytest.raises(Refusal, match="needs 'hp'"):
        dojo(Once=jutsu(barrier={"resists": "physical"}))


def test_a_single_barrier_stops_no_more_than_its_hp_and_is_spent_even_if_it_holds():
    table = walled(Wall=jutsu(barrier={"hp": 600, "single": True})).play(Aiko="Wheel")
    assert hurt(table) == 200  # With its reduction, 600 HP stop 800 of the 1,000.
    table = walled(Wall=jutsu(barrier={"hp": 600, "single": True})).play(Aiko=["Ember", "Gust"])
    assert hurt(table) == 300
