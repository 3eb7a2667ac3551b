from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, jutsu


def test_jutsu_and_their_upkeep_cost_12_percent_less():
    table = dojo(having("thrifty_casting")).play(Aiko="Glow")
    assert table.lost("Aiko", "cp") == 88
    assert table.play(Aiko="maintain Glow").lost("Aiko", "cp") == 88 + 44


def test_half_of_a_special_actions_extra_is_paid():
    table = dojo(having("thrifty_casting"), Art=jutsu(cp=1000, damage=1, specials={"big": {"cp": "+40%"}}))
    assert table.play(Aiko="Art (big)").lost("Aiko", "cp") == 1000 - 120 + 200
