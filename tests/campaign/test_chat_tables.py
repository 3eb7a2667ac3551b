"""Who plays whom, and each fight's channel, through a migration and a restore."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kumite_app.store import Store
from tests.campaign.make_format import fixtures
from tests.campaign.table import begin, fight, refused, write
from tests.command_line import kumite


def ask(query, file="kumite.db"):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(query).fetchall()


def old_store(format):
    write("campaign.yaml", "ruleset: d20_rp")
    with closing(sqlite3.connect("kumite.db")) as connection:
        connection.executescript((fixtures(format) / "d20_rp.sql").read_text("utf-8"))
    return Store(Path())


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_store_takes_players_and_a_channel_and_its_copy_restores(format):
    store = old_store(format)
    store.players.give("Aiko", 7)
    store.channels.place(1, 99)
    kumite("check")
    (copy,) = Path().glob(f"kumite-format-{format}-*.db")
    kumite("restore", copy, "--yes")
    assert (store.players.all(), store.channels.channel_of(1)) == ({"Aiko": 7}, 99)
    assert any(getattr(each, "kind", "") == "undo" for each in store.channels.news(1, 0).items)


def test_format_3_keeps_its_players_and_its_channel():
    store = old_store(3)
    assert (store.players.all(), store.channels.channel_of(1)) == ({"Aiko": 7}, 99)


def test_format_2_keeps_every_cell():
    old_store(2).revision()
    (copy,) = Path().glob("kumite-format-2-*.db")
    for table in ("campaign", "fights", "log", "links", "receipts"):
        assert ask(f"SELECT * FROM {table}") == ask(f"SELECT * FROM {table}", copy)


def test_damage_to_format_2_is_not_given_a_new_checksum():
    old_store(2)
    ask("UPDATE fights SET seed = 'other'")
    assert "damaged" in refused("status")
    assert ask("PRAGMA user_version") == [(2,)]


def test_a_character_has_one_user_however_its_name_is_typed():
    begin("ninpocho")
    players = Store(Path()).players
    assert [players.give("Aiko", 1), players.give("AIKO", 2), players.give("Ren", 2)] == [None, 1, None]
    assert players.users(["Aiko", "Bo Lin"]) == {"Aiko": 2}
    assert players.characters_of(1) == []


def test_a_restore_gives_no_character_back_to_its_former_user():
    begin("ninpocho")
    players = Store(Path()).players
    for name in ("Aiko", "Ren", "Bo Lin"):
        players.give(name, 1)
    kumite("backup", "copy.db")
    players.give("Aiko", None)
    players.give("Ren", 2)
    kumite("restore", "copy.db", "--yes")
    assert players.all() == {"Ren": 2, "Bo Lin": 1}


def test_a_fight_that_a_restore_reopens_gives_way_to_the_next_in_its_channel():
    begin("ninpocho")
    fight("start", "ford", "Aiko", "vs", "Ren")
    channels = Store(Path()).channels
    channels.place(1, 98)
    channels.place(2, 99)
    kumite("backup", "copy.db")
    fight("end", "--fight", "ford")
    channels.place(1, 99)
    kumite("restore", "copy.db", "--yes")
    assert (channels.channel_of(1), channels.channel_of(2)) == (99, None)
