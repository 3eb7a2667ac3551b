from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt

MISSING = {"Aiko": {"attack": 2}, "Ren": {"defence": 18}}


def test_it_strikes_back_twice_a_round_at_most():
    table = dojo(ren=having("snap_riposte"), dice=MISSING).play(Aiko="Ember at Ren x3")
    assert hurt(table, "Aiko") == 2 * 90
    assert hurt(table.play(Aiko="Ember at Ren"), "Aiko") == 3 * 90


def test_only_the_riposte_has_1_more_accuracy():
    table = dojo(ren=having("snap_riposte"), dice=MISSING).play(Aiko="Ember at Ren")
    assert table.total("accuracy")[-1] == 15 + 5 + 1
    assert table.play(Ren="attack Aiko").total("accuracy")[-1] == 15 + 5


def test_a_hit_gets_no_answer():
    assert hurt(dojo(ren=having("snap_riposte")).play(Aiko="Ember at Ren"), "Aiko") == 0
