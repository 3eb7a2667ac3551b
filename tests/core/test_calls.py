import pytest

from kumite import Refusal
from kumite.refusals import AwaitingCall
from kumite.testing import Table
from tests.core.sparring import Sparring


@pytest.fixture
def table():
    fighters = {"Aiko": {"techniques": ["Omen"]}, "Old Ren": {}}
    return Table(
        Sparring, fighters, techniques={"Omen": {"manual": True, "damage": 0}}, dice={"*": {"damage": 3}}
    )


@pytest.mark.parametrize(
    ("call", "pool", "now"),
    [
        ("damage Old Ren 5", "hp", 15),
        ("damage old ren 5 ki", "ki", 15),
        ("damage Old Ren ki 5", "ki", 15),
        ("set Old Ren hp 7", "hp", 7),
        ("set Old Ren ki to 7", "ki", 7),
        ("damage Old Ren 9\nheal Old Ren 4", "hp", 15),
        ("heal Old Ren 4", "hp", 20),
    ],
)
def test_a_call_moves_a_pool(table, call, pool, now):
    assert table.play(moderator=call).pool("Old Ren", pool) == now


def test_a_name_may_end_in_a_number():
    table = Table(Sparring, {"Guard": {}, "Guard 2": {}}).play(
        moderator="damage Guard 2 10 ki\ndamage Guard 2"
    )
    assert (table.lost("Guard 2", "ki"), table.lost("Guard", "hp")) == (10, 2)


def test_a_call_does_nothing_to_one_who_has_left():
    table = Table(Sparring, {"Aiko": {}, "Ren": {}, "Bo": {}})
    table.fight.remove(table["Bo"])
    assert table.play(moderator="status Bo dazed").level("Bo", "dazed") == 0
    assert "Bo is not on the field" in table.text()


def test_a_call_can_end_the_fight(table):
    assert table.play({"moderator": "damage Aiko 20", "Aiko": "attack Old Ren"}).fight.winner == "Old Ren"
    assert table.lost("Old Ren", "hp") == 0


def test_the_reason_is_in_the_record(table):
    table.play(moderator='damage Aiko 1 --why "the roof -- gave way"\nnote Rain begins to fall')
    assert "damage Aiko 1 (the roof -- gave way)" in table.text("public")
    assert "Rain begins to fall" in table.text("public")


def test_a_status_lasts_its_time_or_until_lifted(table):
    table.play(moderator="status Aiko dazed for 2 rounds\nstatus Old Ren dazed", Aiko="attack Old Ren")
    assert (table.lost("Old Ren", "hp"), table.level("Aiko", "dazed")) == (0, 1)
    table.play()
    assert (table.level("Aiko", "dazed"), table.level("Old Ren", "dazed")) == (0, 1)
    assert table.play(moderator="lift Old Ren dazed").level("Old Ren", "dazed") == 0


def test_a_secret_modifier_moves_the_number_and_keeps_its_reason(table):
    table.play(moderator="modifier Aiko damage +2 --secret --why cursed ring", Aiko="attack Old Ren")
    assert table.lost("Old Ren", "hp") == 5
    assert "cursed ring" in repr(table.report("moderator"))
    assert "modifier" not in repr(table.report("Aiko"))
    assert "cursed" not in repr(table.report("Aiko"))


def test_a_call_can_wait_for_a_turn(table):
    table.play({"moderator": "heal Old Ren 20 --before Old Ren", "Aiko": "attack Old Ren"})
    assert table.lost("Old Ren", "hp") == 0


def test_a_call_moves_a_fighter(table):
    assert table.play(moderator="move Aiko to -3, 4")["Aiko"].at == (-3, 4)


def test_a_manual_technique_waits_for_its_call(table):
    with pytest.raises(AwaitingCall, match="Omen is manual"):
        table.play(Aiko="Omen at Old Ren", moderator="heal Aiko 1")


def test_a_plain_call_about_the_target_settles_nothing(table):
    with pytest.raises(AwaitingCall, match="Omen is manual"):
        table.play(Aiko="Omen at Old Ren", moderator="damage Old Ren 6 --why Omen")


def test_a_call_for_a_manual_technique_is_made_only_when_it_lands(table):
    assert table.play(moderator="damage Old Ren 6 --for omen").lost("Old Ren", "hp") == 0
    assert (
        table.play(moderator="damage Old Ren 6 --for omen", Aiko="Omen at Old Ren").lost("Old Ren", "hp") == 6
    )


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("damage Aikko 5", "Did you mean 'Aiko'?"),
        ("damage Aiko 5 mana", "no pool 'mana'"),
        ("damage Aiko -5", "negative"),
        ("damage Aiko 5 --at 3", "turns, not seconds"),
        ("damage Aiko 5 --secrt", "Did you mean 'secret'?"),
        ("status Aiko dazzed", "Did you mean 'dazed'?"),
        ("status Aiko dazed 3", "no level but 1"),
        ("modifier Aiko damage +1 for 20s", "doesn't count seconds"),
        ("smite Aiko", "not understood"),
    ],
)
def test_a_mistyped_call_is_refused(table, call, words):
    with pytest.raises(Refusal) as refusal:
        table.play(moderator=call)
    assert words in str(refusal.value)
