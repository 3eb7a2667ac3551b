import pytest

from kumite import Refusal
from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt, jutsu

MISSING = {"Aiko": {"attack": 2}, "Ren": {"defence": 18}}
BARRED = {
    "Snare": jutsu(cp=100, damage=100, bind={"escape": "25%"}),
    "Haze": jutsu("genjutsu", cp=100, damage=100),
}


def ready(choice="attack", dice=MISSING):
    table = dojo(ren=having("snap_riposte"), dice=dice, **BARRED)
    return table.play(Ren=f"choose {choice} for Snap Riposte")


def test_it_strikes_back_twice_a_round_at_most():
    table = ready().play(Aiko="Ember at Ren x3")
    assert hurt(table, "Aiko") == 2 * 90
    assert hurt(table.play(Aiko="Ember at Ren"), "Aiko") == 3 * 90


@pytest.mark.parametrize(("choice", "damage", "cp"), [("ember", 400, 100), ("Kick", 300, 80)])
def test_it_may_be_a_ninjutsu_or_taijutsu_at_its_usual_cost(choice, damage, cp):
    table = ready(choice).play(Aiko="Ember at Ren")
    assert (hurt(table, "Aiko"), table.lost("Ren", "cp")) == (damage, cp)


@pytest.mark.parametrize("choice", BARRED)
def test_it_is_never_a_bind_or_a_genjutsu(choice):
    table = ready(choice).play(Aiko="Ember at Ren")
    assert (hurt(table, "Aiko"), table.lost("Ren", "cp")) == (0, 0)
    assert "is allowed only if" in table.text()


def test_only_the_riposte_has_1_more_accuracy():
    table = ready().play(Aiko="Ember at Ren")
    assert table.total("accuracy")[-1] == 15 + 5 + 1
    assert table.play(Ren="attack Aiko").total("accuracy")[-1] == 15 + 5


def test_a_hit_gets_no_answer():
    assert hurt(ready(dice=None).play(Aiko="Ember at Ren"), "Aiko") == 0


def test_nothing_is_played_until_a_technique_is_chosen():
    table = dojo(ren=having("snap_riposte"), dice=MISSING).play(Aiko="Ember at Ren")
    assert hurt(table, "Aiko") == 0
    assert "has chosen no riposte" in table.text()
    assert "can't answer" not in table.text()


def test_a_technique_that_the_owner_lacks_is_refused():
    with pytest.raises(Refusal, match="has no technique"):
        ready("Embr")
