from tests.forum_entries.filed import having
from tests.ninpocho.dojo import armed, dojo, hurt


def test_each_new_rank_of_bleeding_is_taken_on_the_spot():
    def cut(augments):
        aiko = armed(effect="bleeding", augments=augments)
        return hurt(dojo(aiko, dice={"Aiko": {"chance": 1}}).play(Aiko="attack Ren x2"))

    assert cut(having("weeping_groove")["items"]) == cut([]) + 41 + 82
