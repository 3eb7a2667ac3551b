"""A store of format 1 is backed up, and then gains its checksums."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from kumite_app.store import Store, copies, database
from tests.campaign.make_format import fixtures
from tests.campaign.table import events, refused, write
from tests.command_line import kumite

STORE = Path("kumite.db")


@pytest.fixture(autouse=True)
def _a_store_of_format_1(_an_empty_folder):
    write("campaign.yaml", "ruleset: d20_rp")
    with closing(sqlite3.connect(STORE)) as connection:
        connection.executescript((fixtures(1) / "d20_rp.sql").read_text(encoding="utf-8"))


def ask(query, file=STORE):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(query).fetchall()


def backups():
    return list(Path().glob("kumite-format-1-*.db"))


def test_every_cell_is_kept_and_one_backup_is_made_however_many_open_it():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: Store(Path()).revision(), range(4))) == [18] * 4
    (backup,) = backups()
    assert (ask("PRAGMA user_version", backup), ask("PRAGMA user_version")) == ([(1,)], [(3,)])
    assert backup.stat().st_mode & 0o777 == 0o600
    for table in ("fights", "log", "links"):
        old = ask(f"SELECT * FROM {table}", backup)
        assert [row[: len(old[0])] for row in ask(f"SELECT * FROM {table}")] == old
    kumite("restore", backup, "--yes")
    assert "Moderator: Someone is watching." in events("moderator")


def test_a_migration_that_is_cut_short_leaves_format_1(monkeypatch):
    def dying(connection, old, rewrite=database.rewrite):
        rewrite(connection, old)
        raise KeyboardInterrupt

    before = STORE.read_bytes()
    monkeypatch.setattr(database, "rewrite", dying)
    with pytest.raises(KeyboardInterrupt):
        Store(Path()).revision()
    assert STORE.read_bytes() == before


def test_a_read_only_store_still_shows(monkeypatch):
    def read_only(path):
        return closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True, isolation_level=None))

    for module in (database, copies):
        monkeypatch.setattr(module, "connect", read_only)
    assert "Moderator: Someone is watching." in events("moderator")
    assert "read-only" in refused("undo")
    assert not backups()


@pytest.mark.parametrize("harm", ["DELETE FROM log WHERE number = 2", "UPDATE log SET entry = '{'"])
def test_damage_is_not_given_a_checksum(harm):
    ask(harm)
    assert "damaged" in refused("status")
    assert ask("PRAGMA user_version") == [(1,)]
