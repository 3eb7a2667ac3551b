from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo


def holds_after(**posts):
    table = dojo({"techniques": [technique("bramble_cradle")]}, {}, {}).play(Aiko="Bramble Cradle at Ren")
    return any(each.name == "bound" for each in table.play(**posts)["Ren"].statuses)


def test_only_fire_burns_it_away():
    assert (holds_after(Bo="Gust at Ren"), holds_after(Bo="Ember at Ren")) == (True, False)


def test_it_opens_once_the_caster_loses_over_12_percent():
    assert (holds_after(Bo="Ember at Aiko"), holds_after(Bo="Ember at Aiko x2")) == (True, False)


def test_the_fire_that_burns_it_away_does_15_percent_more():
    table = dojo({"techniques": [technique("bramble_cradle")]}, {}, {}).play(Aiko="Bramble Cradle at Ren")
    assert table.play(Bo="Ember at Ren x2").lost("Ren", "hp") == 460 + 400
