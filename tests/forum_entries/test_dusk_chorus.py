from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt


def sung(*post):
    return dojo({"rank": "A", "techniques": [technique("dusk_chorus"), "Ember"]}, bo={}).play(Aiko=post)


def test_each_target_has_three_penalties_for_two_rounds():
    table = sung("Dusk Chorus at Ren and Bo")
    for name in ("Ren", "Bo"):
        borne = {(each.number, each.value) for each in table[name].statuses if each.name == "buff"}
        assert borne == {("awareness", -2), ("accuracy", -2), ("genjutsu_dc", -2)}
    assert table.play().level("Ren", "Dusk Chorus")
    assert not [each for each in table.play()["Ren"].statuses if each.name == "buff"]


def test_a_hitchhiker_gives_accuracy_on_one_of_them():
    table = sung("choose Bo as host", "Dusk Chorus (hitchhiker) at Ren and Bo")
    table.rig({"Aiko": {"attack": 5}}).play(Aiko=["Ember at Ren", "Ember at Bo"])
    assert (hurt(table), hurt(table, "Bo")) == (200, 400)
