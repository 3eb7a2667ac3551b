from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import armed, dojo, hurt


def pinned(**keys):
    aiko = {"rank": "A", "max": {"cp": 20000}, "techniques": [technique("collectors_pin") | keys, "Ember"]}
    table = dojo(aiko | armed("piercing"), {}, {}, dice={"Aiko": {"chance": 34}})
    return table.play(Aiko="Collector's Pin at Ren")


def is_pinned(table):
    return any(each.name == "bound" for each in table["Ren"].statuses)


def test_each_round_may_cost_3_percent_or_4_and_that_frees_nobody():
    table = pinned().play()
    assert (hurt(table), is_pinned(table)) == (123, True)
    assert hurt(pinned(mastered=True).play()) == 164
    assert hurt(pinned().rig({"Aiko": {"chance": 35}}).play()) == 0


def test_it_holds_for_thirty_seconds_at_most():
    table = pinned().play().play()
    assert is_pinned(table)
    assert not is_pinned(table.play())


def test_it_comes_loose_once_its_user_loses_over_12_percent_in_a_round():
    assert is_pinned(pinned().play(Bo="Ember at Aiko"))
    assert not is_pinned(pinned().play(Bo="Ember at Aiko x2"))


def test_damage_ends_it_and_is_dodged_at_minus_2():
    table = pinned().play(Bo="Ember at Ren")
    assert (is_pinned(table), table.total("dodge")[-1]) == (False, 8)


def test_only_its_users_miss_ends_it():
    missing = {"Aiko": {"attack": 1}, "Bo": {"attack": 1}, "Ren": {"defence": 20}}
    assert is_pinned(pinned().rig(missing).play(Bo="Ember at Ren"))
    assert not is_pinned(pinned().rig(missing).play(Aiko="Ember at Ren"))


def test_the_wound_stops_with_the_pin():
    table = pinned().play(Bo="Ember at Ren")
    before = hurt(table)
    assert hurt(table.play()) == before
