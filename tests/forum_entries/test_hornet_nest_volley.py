from kumite import stacks_of
from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, hurt


def test_each_check_has_both_chances():
    rolls = [6, 21, 7, 21, 6, 20, 99, 99, 99, 99]
    table = dojo(
        {"rank": "B"},
        dice={"Aiko": {"chance": rolls}},
        Volley=technique("hornet_nest_volley") | {"name": "Volley"},
    ).play(Aiko="Volley")
    assert (hurt(table), table.level("Ren", "bleeding")) == (2200, 2)
    assert stacks_of(table["Ren"], "Raw Chakra") == 1
