import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu


def test_each_hit_has_one_for_its_own_share_and_it_brings_no_other():
    table = dojo(gifted({"when": "I hit", "free_attack": "50%"}), Hail=jutsu(damage=100, hits=2))
    assert hurt(table.play(Aiko="Hail")) == 300


def test_it_may_follow_a_miss():
    table = dojo(gifted({"when": "I miss", "free_attack": "25%"}), dice={"Aiko": {"attack": [1, 15]}})
    assert hurt(table.play(Aiko="Ember")) == 100


@pytest.mark.parametrize(("bo", "damage"), [([], 50), ("Wall", 0)])
def test_it_may_go_for_another_enemy_whose_barrier_counts(bo, damage):
    arc = jutsu(damage=100, effects=[{"when": "I hit", "free_attack": "50%", "on": "a random other enemy"}])
    table = dojo(None, None, {}, Arc=arc).play(Aiko=["rest 5", "Arc at Ren"], Bo=bo)
    assert (hurt(table), hurt(table, "Bo")) == (100, damage)


def test_it_needs_an_attack_to_follow():
    with pytest.raises(Refusal, match="follows an attack"):
        dojo(gifted({"when": "I dodge", "free_attack": "50%"}))


def test_a_technique_s_full_hit_means_that_attack_alone():
    arc = jutsu(damage=100, effects=[{"when": "I land a full hit", "free_attack": "50%"}])
    assert hurt(dojo(Arc=arc).play(Aiko=["Arc", "Ember"])) == 100 + 50 + 400
