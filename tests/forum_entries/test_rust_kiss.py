from tests.forum_entries.filed import technique
from tests.ninpocho.dojo import dojo, times


def test_a_second_weapon_costs_more_and_the_rust_is_left_to_the_moderator():
    table = dojo({"techniques": [technique("rust_kiss")]}).play(Aiko="Rust Kiss (second weapon) at Ren")
    assert (table.lost("Aiko", "cp"), times(table)) == (770, [2.5])
    assert "-12% base damage" in table.text()
