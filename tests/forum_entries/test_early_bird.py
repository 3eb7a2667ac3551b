from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, times


def test_the_first_ap_of_each_round_takes_no_time():
    table = dojo(having("early_bird"))
    assert times(table.play(Aiko=["Ember", "Ember"])) == [0, 1]
    assert times(table.play(Ren="pass", Aiko="Ember")) == [0]


def test_a_longer_opening_is_one_ap_faster_and_costs_the_same():
    table = dojo(having("early_bird")).play(Aiko="Wheel")
    assert (times(table), table.pool("Aiko", "ap")) == ([1], 8)
