import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, gifted, hurt, mod

PARTIAL = {"Aiko": {"attack": 10}, "Ren": {"defence": 11}}


def lit(brand, **sheet):
    return dojo(having("ruin_brand") | sheet).play(Aiko=f"enter Ruin Brand ({brand})")


def test_partial_hits_are_full_with_fury_and_misses_with_wind():
    lost = [hurt(lit(brand).rig(PARTIAL).play(Aiko="Ember at Ren")) for brand in ("Fury", "Mind", "Wind")]
    assert lost[0] == 400 > lost[1] > lost[2] == 0


def test_hide_takes_6_percent_off_everything():
    assert hurt(lit("Hide").play(Ren=["Ember at Aiko", "Sky at Aiko"]), "Aiko") == 376 + 470


@pytest.mark.parametrize(
    ("brand", "pool", "moved"), [("Flesh", "hp", 164), ("Well", "cp", 287), ("Blight", "hp", -123)]
)
def test_a_share_of_a_pool_each_round(brand, pool, moved):
    assert lit(brand, now={pool: 1000}).play().pool("Aiko", pool) == 1000 + moved


def test_wind_gives_a_second_auto_dodge():
    assert (
        hurt(lit("Wind").play(Aiko=["if I am targeted, then Log"] * 2, Ren="Ember at Aiko x3"), "Aiko") == 400
    )


def test_its_effect_is_picked_for_good():
    with pytest.raises(Refusal, match="Fury is chosen"):
        lit("Fury").play(Aiko="enter Ruin Brand (Wind)")


@pytest.mark.parametrize(("brand", "hp", "cp"), [("Flesh", 164, 164), ("Well", 164, 287), ("Mind", 164, 164)])
def test_all_other_recovery_of_that_pool_fails(brand, hp, cp):
    table = lit(brand, now={"hp": 1000, "cp": 1000}).play(Aiko="rest 3")
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "cp")) == (1000 + hp, 1000 + cp)


def test_fury_ignores_damage_reduction():
    table = dojo(having("ruin_brand"), gifted(mod("dr", "40%"))).play(Aiko="enter Ruin Brand (Fury)")
    assert hurt(table.play(Aiko="Ember at Ren")) == 400


@pytest.mark.parametrize(("die", "rank"), [(55, 1), (56, 2)])
def test_flesh_may_ease_a_wound_each_round(die, rank):
    table = lit("Flesh").rig({"Aiko": {"chance": die}}).play(moderator="status Aiko bleeding 2")
    assert table.level("Aiko", "bleeding") == rank
