from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt


def after(*posts):
    table = dojo(ren=having("callused_hide") | {"max": {"hp": 20000}})
    for post in posts:
        before = hurt(table)
        table.play(Aiko=post)
    return hurt(table) - before


def test_it_starts_at_4_percent_and_gains_3_a_hit():
    assert after("Ember at Ren x2") == 384 + 372


def test_it_stops_at_22_percent():
    assert after("Ember at Ren x4", "Ember at Ren x4", "Wheel at Ren") == 780


def test_another_type_gains_nothing():
    assert after("Ember at Ren x2", "Gust at Ren") == 288


def test_an_illusion_teaches_it_nothing():
    table = dojo(ren=having("callused_hide")).play(Aiko="Sky at Ren")
    assert "adapted" not in [each.name for each in table["Ren"].statuses]
