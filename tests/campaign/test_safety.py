import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from kumite import Refusal
from kumite_app.store import Stale, Store
from tests.campaign.table import begin, fight, post, refused, set_up, status
from tests.docs import ROOT

COMMAND = [sys.executable, "-m", "kumite_app", "fight"]
LONG_POST = "attack Ren\n- " + "x" * 40_000


def test_a_killed_command_leaves_the_fight_as_before_or_as_after():
    said = subprocess.check_output(
        [sys.executable, ROOT / "benchmarks/crashes.py", "--kills", "20"], text=True
    )
    counts = {what: int(count) for what, count in (line.split(": ") for line in said.splitlines())}
    assert counts.get("as before", 0) + counts.get("as after", 0) == 20


def test_two_resolves_at_once_play_one_round():
    begin("ninpocho")
    post("Aiko", "attack Ren")
    post("Ren", "attack Aiko")
    both = [subprocess.Popen([*COMMAND, "resolve"], stdout=subprocess.DEVNULL) for _ in range(2)]
    assert sorted(each.wait() for each in both) == [0, 1]
    assert status()["round"] == 2


def test_thirty_players_posting_at_once_lose_nothing():
    names = [f"Guard {letter}{digit}" for letter in "ABC" for digit in range(10)]
    set_up("ninpocho", names)
    store = Store(Path())
    stored, revision = store.start("melee", [names]).fight, store.revision()
    with ThreadPoolExecutor(30) as threads:
        list(threads.map(lambda name: stored.post(name, "pass", 1), names))
    assert not stored.progress().missing
    assert store.revision() == revision + 30


def test_a_double_click_resolves_once():
    begin("ninpocho")
    stored = Store(Path()).fight()
    seen = stored.progress().step
    stored.post("Aiko", "pass")
    stored.resolve(["Aiko", "Ren"], expect=seen)
    with pytest.raises(Stale):
        stored.resolve(["Aiko", "Ren"], expect=seen)
    assert stored.progress().round == 2


def test_a_post_can_come_in_while_dice_are_typed_and_is_not_lost():
    begin("ninpocho")
    stored = Store(Path()).fight()
    stored.post("Aiko", "attack Ren")

    def ask(roller, purpose, sides):
        stored.post("Ren", "attack Aiko")
        return 1

    with pytest.raises(Stale):
        stored.resolve(["Ren"], ask)
    assert (stored.progress().round, stored.progress().missing) == (1, [])


def test_a_write_that_the_system_cuts_short_changes_nothing():
    resource = pytest.importorskip("resource")
    begin("ninpocho")
    before = Path("kumite.db").read_bytes()
    done = subprocess.run(
        [*COMMAND, "post", "Aiko"],
        input=LONG_POST,
        text=True,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before))),
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "nothing was changed" in done.stderr
    assert not status()["players"]["Aiko"]["posted"]
    assert Path("kumite.db").read_bytes() == before


def test_a_full_disk_is_named_and_changes_nothing(monkeypatch):
    def cramped(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite takes this as the file's present size.
        return connection

    begin("ninpocho")
    before = Path("kumite.db").read_bytes()
    monkeypatch.setattr(sqlite3, "connect", cramped)
    assert "The disk is full" in refused("post", "Aiko", input=LONG_POST)
    assert Path("kumite.db").read_bytes() == before


def test_a_newer_format_is_refused_and_left_alone():
    begin("ninpocho")
    with closing(sqlite3.connect("kumite.db")) as connection:
        connection.execute("PRAGMA user_version = 4")
    before = Path("kumite.db").read_bytes()
    assert "format version 4" in refused("post", "Aiko", input="pass")
    assert Path("kumite.db").read_bytes() == before


@pytest.mark.parametrize("spoil", [lambda whole: b"not a store " * 20, lambda whole: whole[:5000]])
def test_a_damaged_store_is_refused_and_left_alone(spoil):
    begin("ninpocho")
    Path("kumite.db").write_bytes(damaged := spoil(Path("kumite.db").read_bytes()))
    assert "damaged" in refused("status")
    assert Path("kumite.db").read_bytes() == damaged


def test_reading_and_refusals_leave_the_revision_alone():
    begin("ninpocho")
    store = Store(Path())
    revision = store.revision()
    fight("show")
    with pytest.raises(Refusal):
        store.fight().resolve()
    assert store.revision() == revision


def test_a_link_is_stored_only_as_a_hash_and_can_be_revoked():
    set_up("ninpocho")
    links = Store(Path()).links
    hers, his = links.issue("Aiko"), links.issue("moderator")
    assert hers.encode() not in Path("kumite.db").read_bytes()
    assert (links.holder(hers), links.holder("guess")) == ("Aiko", None)
    assert links.revoke("AIKO") == 1
    assert (links.holder(hers), links.holder(his)) == (None, "moderator")
    assert [link.holder for link in links.all()] == ["moderator"]


@pytest.mark.parametrize(
    "harm",
    ["DROP TABLE log", "UPDATE fights SET house_rules = 'x'", "UPDATE log SET step = CAST(x'ff' AS TEXT)"],
)
def test_damage_within_a_store_that_still_opens_is_named(harm):
    begin("d20_rp")
    with closing(sqlite3.connect("kumite.db")) as connection, connection:
        connection.execute(harm)
    assert "damaged" in refused("show")
