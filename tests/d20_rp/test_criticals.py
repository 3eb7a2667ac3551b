import pytest

from tests.d20_rp.dojo import dojo, knows


def test_a_natural_20_hits_and_doubles_all_of_the_damage():
    assert dojo({"*": {"attack": 20, "defence": 20}}).play(Aiko="attack Ren").lost("Ren", "hp") == 8


def test_the_table_may_rule_that_a_20_can_miss():
    table = dojo({"*": {"attack": 20, "defence": 20}}, {"natural_20_hits": False})
    assert table.play(Aiko="attack Ren").lost("Ren", "hp") == 0


@pytest.mark.parametrize(("attack", "defence", "lost"), [(18, 2, 8), (18, 20, 0), (17, 2, 4)])
def test_a_lower_critical_face_must_hit_by_itself(attack, defence, lost):
    table = dojo({"*": {"attack": attack, "defence": defence}}, Aiko={"crit_range": 18})
    assert table.play(Aiko="attack Ren").lost("Ren", "hp") == lost


@pytest.mark.parametrize(("kind", "lost"), [("ninjutsu", 6), ("genjutsu", 3)])
def test_ninjutsu_can_be_critical_and_genjutsu_cannot(kind, lost):
    table = dojo({"*": {"attack": 20}}, Aiko=knows(kind, damage="1d6"))
    assert table.play(Aiko="Art at Ren").lost("Ren", "hp") == lost
