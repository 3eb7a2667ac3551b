from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt


def test_only_melee_damage_is_12_percent_more():
    assert hurt(dojo(having("savage_weight")).play(Aiko="Kick at Ren\nEmber at Ren")) == 336 + 400
