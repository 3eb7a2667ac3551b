import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt

BLIND, NEEDLE = "Over The Shoulder Without Looking", "Needle Threader"


def entered(effect, **dice):
    aiko = having("crooked_bow") | armed("projectile")
    return dojo(aiko, dice={"*": dice}).play(Aiko=f"enter Crooked Bow ({effect})")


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
