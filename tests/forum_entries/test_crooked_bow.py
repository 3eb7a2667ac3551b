import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

BLIND, NEEDLE = "Over The Shoulder Without Looking", "Needle Threader"


def entered(effect, **dice):
    aiko = having("crooked_bow") | armed("projectile")
    volley = jutsu("taijutsu", subtype="projectile", cp=10, damage=50, hits=3)
    return dojo(aiko, dice={"*": dice}, Volley=volley).play(Aiko=f"enter Crooked Bow ({effect})")


@pytest.mark.parametrize(("effect", "accuracy", "dodge"), [(BLIND, 17, 10), (NEEDLE, 20, 9)])
def test_each_effect_has_its_own_catch(effect, accuracy, dodge):
    table = entered(effect)
    assert table.play(Aiko="attack Ren").total("accuracy")[-1] == accuracy
    assert table.play(Ren="Ember at Aiko").total("dodge")[-1] == dodge


@pytest.mark.parametrize(
    ("effect", "face", "hits"), [(BLIND, 6, True), (BLIND, 7, False), (NEEDLE, 1, False)]
)
def test_shooting_blind_has_a_6_percent_auto_hit(effect, face, hits):
    assert bool(hurt(entered(effect, attack=2, defence=19, chance=face).play(Aiko="attack Ren"))) == hits


def test_one_strike_a_round_may_be_a_sneak_attack():
    plain, sneak = (hurt(entered(BLIND).play(Aiko=f"attack Ren {how}")) for how in ("", "(sneak)"))
    assert (plain, sneak) == (90, 99)
    with pytest.raises(Refusal, match="sneak"):
        entered(BLIND).play(Aiko="attack Ren (sneak) x2")


@pytest.mark.parametrize(("effect", "sprains"), [(NEEDLE, True), (BLIND, False)])
def test_threading_makes_called_shots_6_points_likelier(effect, sprains):
    table = entered(effect, chance=26).play(Aiko="called shot Ren arms")
    assert any(each.name == "arms" for each in table["Ren"].statuses) == sprains


@pytest.mark.parametrize(("pick", "limb"), [(1, "arms"), (2, "legs"), (7, "heart")])
def test_a_projectile_jutsu_has_one_4_percent_chance_at_a_random_limb(pick, limb):
    assert entered(NEEDLE, chance=4, pick=pick).play(Aiko="Volley at Ren").level("Ren", limb) == 1
    assert not entered(NEEDLE, chance=5, pick=pick).play(Aiko="Volley at Ren").level("Ren", limb)


@pytest.mark.parametrize(
    ("effect", "post"), [(BLIND, "Volley at Ren"), (NEEDLE, "attack Ren"), (NEEDLE, "Ember at Ren")]
)
def test_nothing_else_has_that_chance(effect, post):
    assert not entered(effect, chance=4).play(Aiko=post).level("Ren", "arms")


def test_a_partial_hit_hurts_no_limb():
    table = entered(NEEDLE, chance=4, attack=10, defence=10).play(Aiko="Volley at Ren")
    assert 0 < hurt(table) < 150
    assert not table.level("Ren", "arms")


def test_it_breaks_no_limb_without_the_called_shot_ability():
    table = entered(NEEDLE, chance=4)
    assert [table.play(Aiko="Volley at Ren").level("Ren", "arms") for _ in range(3)] == [1, 2, 2]
