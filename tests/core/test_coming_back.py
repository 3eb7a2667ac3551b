"""Leaving and coming back cures nothing, and gives back nothing that is used once a fight."""

from kumite import count_use, times_used
from kumite.testing import Table
from kumite_d20_rp.minions.summons import HasSummoned
from kumite_d20_rp.tools.tags import TagSpent
from tests.d20_rp.dojo import dojo as d20_dojo
from tests.ninpocho.dojo import dojo
from tests.pow_agl.ring import ring


def come_back(table):
    fighter = table.fight.fighters["Aiko"]
    table.fight.remove(fighter)
    return table.fight.join(fighter.sheet)


def test_injuries_stay():
    back = come_back(ring().play(moderator="status Aiko injury 2"))
    assert [each.level for each in back.statuses if each.name == "injury"] == [2]
    assert back.pools["injury"].now == 2


def test_the_tag_and_the_summon_stay_spent():
    table = d20_dojo()
    for kind in (TagSpent, HasSummoned):
        table.fight.keep(table.fight.fighters["Aiko"], kind)
    back = come_back(table)
    assert back.get(TagSpent)
    assert back.get(HasSummoned)


def test_limited_uses_stay_counted():
    table = dojo()
    count_use(table.fight, table["Aiko"], "Ember")
    back = come_back(table)
    assert times_used(table.fight, back, "Ember", "battle") == 1


def test_a_wound_neither_ticks_while_away_nor_heals():
    table = Table("ninpocho", {"Aiko": {}, "Ren": {}, "Bo": {}}).play(moderator="status Ren bleeding 2")
    before = table.pool("Ren", "hp")
    table.fight.remove(table["Ren"])
    assert table.play().play().pool("Ren", "hp") == before
    table.fight.join(table["Ren"].sheet)
    assert table.play().level("Ren", "bleeding") == 2
