import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kumite import Refusal
from kumite_app.store import Stale, Store
from kumite_app.store.backups import plan_restore, restore
from tests.campaign.table import begin, events, fight, post, record
from tests.command_line import kumite, refusal

STORE, JOURNAL, BACKUP = Path("kumite.db"), Path("kumite.db-journal"), Path("my #1 backup?.db")


@pytest.fixture
def saved():
    """The record as it was backed up. A post and a call have come since."""
    begin("ninpocho")
    kumite("backup", BACKUP)
    then = record("moderator")
    post("Aiko", "attack Ren")
    Store(Path()).fight().call("note Discarded.")
    return then


def crash():
    """Leave the files as a command does that dies with half of its changes written."""
    with closing(sqlite3.connect(STORE, isolation_level=None)) as connection:
        connection.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE log SET entry = zeroblob(90000)")
        files = {path: path.read_bytes() for path in (STORE, JOURNAL)}
    for path, content in files.items():
        path.write_bytes(content)


SPOILS = {
    "whole": lambda: None,
    "crashed": crash,
    "gone": STORE.unlink,
    "gone but for a journal": lambda: (crash(), STORE.unlink()),
    "empty": lambda: STORE.write_bytes(b""),
    "cut": lambda: STORE.write_bytes(STORE.read_bytes()[:9000]),
    "garbled": lambda: STORE.write_bytes(b"rubbish " * 999),
    "one word changed": lambda: STORE.write_bytes(STORE.read_bytes().replace(b"Discarded", b"Discarder")),
}


@pytest.mark.parametrize("spoil", SPOILS)
def test_a_backup_goes_back_whatever_became_of_the_store(saved, spoil):
    SPOILS[spoil]()
    kumite("restore", BACKUP, "--yes")
    assert record("moderator") == saved
    kumite("check")
    post("Ren", "attack Aiko")
    assert {path.stat().st_mode & 0o777 for path in (STORE, BACKUP)} == {0o600}
    assert len(list(Path().glob("kumite-replaced-*.db"))) == (0 if "gone" in spoil else 1)


def test_a_backup_beside_a_journal_has_what_was_committed(saved):
    crash()
    kumite("backup", "later.db")
    kumite("restore", "later.db", "--yes")
    assert "Moderator: Discarded." in events()


def test_restore_says_what_would_be_lost_and_waits_for_a_yes(saved):
    fight("start", "quay", "Aiko", "vs", "Ren")
    before = STORE.read_bytes()
    said = refusal("restore", BACKUP)
    assert "bridge (posts: 1, other entries: 1)" in said
    assert "the whole fight quay" in said
    assert STORE.read_bytes() == before


def test_what_was_replaced_can_be_restored_in_turn(saved):
    kumite("restore", restore(Path(), BACKUP), "--yes")
    assert "Moderator: Discarded." in events()


def test_a_bad_backup_is_refused(saved):
    before = STORE.read_bytes()
    BACKUP.write_bytes(BACKUP.read_bytes().replace(b"90000", b"90001"))
    for file in (BACKUP, "campaign.yaml"):
        assert f"{file}: The store is damaged" in refusal("restore", file, "--yes")
    assert "no such file" in refusal("restore", "absent.db", "--yes")
    assert "the store itself" in refusal("restore", STORE, "--yes")
    assert STORE.read_bytes() == before


def test_a_backup_replaces_nothing(saved):
    assert "already exists" in refusal("backup", BACKUP)
    assert "store's own" in refusal("backup", JOURNAL)
    assert "Can't write it" in refusal("backup", "absent/copy.db")


def test_a_post_made_while_the_moderator_decides_stops_the_restore(saved):
    plan = plan_restore(Path(), BACKUP)
    post("Ren", "attack Aiko")
    with pytest.raises(Refusal, match="changed meanwhile"):
        restore(Path(), BACKUP, plan)


@pytest.mark.parametrize("spoil", ["whole", "one word changed", "gone"])
def test_a_revoked_link_stays_revoked(saved, spoil):
    links = Store(Path()).links
    hers, his = links.issue("Aiko"), links.issue("Ren")
    kumite("backup", "linked.db")
    links.revoke("Aiko")
    SPOILS[spoil]()
    kumite("restore", "linked.db", "--yes")
    assert (links.holder(hers), links.holder(his)) == (None, None if spoil == "gone" else "Ren")


@pytest.mark.parametrize("spoil", ["whole", "gone"])
def test_no_revision_or_step_comes_twice(saved, spoil):
    store = Store(Path())
    revision, step = store.revision(), store.fight().progress().step
    SPOILS[spoil]()
    restore(Path(), BACKUP)
    post("Aiko", "attack Ren")
    store.fight().call("note Kept.")
    assert store.revision() > revision
    with pytest.raises(Stale):
        store.fight().undo(expect=step)
