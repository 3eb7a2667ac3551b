import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt, jutsu

TWIN = jutsu(cp=1, effects=[{"clone": 1, "hp": 2000, "cp": 100, "ap": 1}])


def sworn():
    return dojo(having("sworn_rival"), bo={}, Twin=TWIN).play(Aiko="choose Ren for Sworn Rival")


def gain(number, **posts):
    plain = dojo(bo={}).play(**posts)
    return sworn().play(**posts).total(number, "Aiko")[0] - plain.total(number, "Aiko")[0]


def test_against_the_rival_damage_is_15_percent_more_and_accuracy_and_dc_2_more():
    assert hurt(sworn().play(Aiko="Ember at Ren")) == 460
    assert (gain("accuracy", Aiko="Ember at Ren"), gain("genjutsu_dc", Aiko="Sky at Ren")) == (2, 2)


@pytest.mark.parametrize(("attacker", "roll", "lost"), [("Ren", 8, 0), ("Ren", 9, 400), ("Bo", 8, 400)])
def test_the_rivals_attacks_are_auto_dodged_8_percent_of_the_time(attacker, roll, lost):
    assert hurt(sworn().rig({"Aiko": {"chance": roll}}).play({attacker: "Ember at Aiko"}), "Aiko") == lost


def test_against_everybody_else_dodge_and_save_are_3_less():
    assert (gain("dodge", Bo="Ember at Aiko"), gain("genjutsu_save", Bo="Sky at Aiko")) == (-3, -3)
    assert gain("dodge", Ren="Ember at Aiko") == 0


@pytest.mark.parametrize("roll", [15, 1])
def test_aiming_at_another_enemy_shuts_it_off_for_the_battle(roll):
    table = sworn().rig({"Aiko": {"attack": [roll, 15]}}).play(Aiko="Ember at Bo")
    assert hurt(table.play().play(Aiko="Ember at Ren")) == 400


def test_a_clone_does_not_count():
    table = sworn().rig({"Aiko": {"pick": 2}}).play(Bo="Twin").play(Aiko="Ember at Bo's clone 1")
    assert hurt(table, "Bo's clone 1") == 400
    assert hurt(table.play(Aiko="Ember at Ren")) == 460


def test_a_new_rival_is_named_only_once_the_old_one_is_gone():
    with pytest.raises(Refusal, match="until they are out"):
        sworn().play(Aiko="choose Bo for Sworn Rival")
    table = sworn().play(Ren="yield").play(Aiko=["choose Bo for Sworn Rival", "Ember at Bo"])
    assert hurt(table, "Bo") == 460
