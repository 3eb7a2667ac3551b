from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, gifted, hurt, mod


def struck(sheet, face=20):
    table = dojo(gifted(mod("critical_multiplier", "x2.4")), sheet, dice={"Aiko": {"attack": face}})
    return hurt(table.play(Aiko="Wheel"))


def test_a_critical_of_2_4_comes_through_as_2_1():
    assert struck(having("quilted_vest")) == 2100


def test_others_of_its_kind_do_not_add_to_it():
    assert struck(having("quilted_vest") | gifted(mod("critical_taken", -0.2))) == 2100


def test_a_plain_hit_is_unchanged():
    assert struck(having("quilted_vest"), 15) == 1000
