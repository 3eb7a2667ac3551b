import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu, mod


@pytest.mark.parametrize(
    ("dealt", "ren", "damage"),
    [
        ("35%", [mod("damage_taken", "20%")], 1500),
        ("35%", [mod("damage_taken", "15%")], 1500),
        ("20%", [mod("damage_reduction", "10%")], 1080),
        ("0%", [mod("damage_reduction", "80%")], 500),
    ],
)
def test_bonuses_share_a_cap_and_reduction_comes_after(dealt, ren, damage):
    assert hurt(dojo(gifted(mod("damage", dealt)), gifted(*ren)).play(Aiko="Wheel")) == damage


def test_an_ability_can_raise_the_cap():
    assert hurt(dojo(gifted(mod("damage", "70%", cap="60%"))).play(Aiko="Wheel")) == 1600


def test_only_genjutsu_reduction_lessens_a_genjutsu():
    ren, ghost = gifted(mod("damage_reduction", 10)), jutsu(damage=500, damage_type="illusionary")
    assert dojo(ren=ren, Ghost=ghost).play(Aiko=["Sky", "Ghost"]).total("damage") == [500, 450]
    assert hurt(dojo(ren=gifted(mod("damage_reduction", 10, only="genjutsu"))).play(Aiko="Sky")) == 450


def test_several_types_are_one_pool_and_added_damage_is_another():
    ren, both = (
        gifted(mod("damage_reduction", 50, only="elemental")),
        jutsu("taijutsu", damage=200, damage_type=["physical", "elemental"]),
    )
    assert hurt(dojo(ren=ren, Both=both).play(Aiko="Both")) == 100
    aiko = {"rank": "S"} | gifted({"extra_damage": 400, "type": "elemental", "only": "melee"})
    assert dojo(aiko, ren).play(Aiko="attack").total("damage") == [150, 200]


def test_a_percent_of_a_maximum_ignores_modifiers():
    table = dojo(
        gifted(mod("damage", "20%"), mod("cp_cost", "50%")), Tithe=jutsu(cp="3%", damage="10%")
    ).play(Aiko="Tithe")
    assert (hurt(table), table.lost("Aiko", "cp")) == (410, 123)


def test_reflection_is_of_the_unmodified_damage_and_recoil_is_not_reduced():
    tough = gifted(mod("damage_reduction", 10), mod("reflection", "20%"))
    table = dojo(tough, tough, Ram=jutsu(damage=1000, effects=[{"recoil": 50}])).play(Aiko="Ram")
    assert (hurt(table), hurt(table, "Aiko")) == (900, 250)


@pytest.mark.parametrize(("sheet", "lost"), [({"now": {"cp": 200}}, 400), ({"max": {"cp": 0}}, 800)])
def test_cp_that_is_not_there_burns_hp_at_two_for_one(sheet, lost):
    assert hurt(dojo(ren=sheet).play(Aiko="Sap")) == lost
    assert hurt(dojo(sheet).play(Aiko="Wheel"), "Aiko") == lost


def test_a_technique_goes_off_although_its_burn_fells_its_user():
    table = dojo({"now": {"cp": 0, "hp": 100}}).play(Aiko="Wheel")
    assert (table["Aiko"].out, hurt(table)) == (True, 1000)


@pytest.mark.parametrize(
    ("effect", "lost"),
    [
        (mod("damage_taken", "-20%"), 500),
        (mod("damage_taken", "-20%", only="genjutsu"), 400),
        (mod("damage_taken", "20%"), 600),
    ],
)
def test_only_relief_that_names_genjutsu_lessens_it(effect, lost):
    assert hurt(dojo(ren=gifted(effect)).play(Aiko="Sky")) == lost
