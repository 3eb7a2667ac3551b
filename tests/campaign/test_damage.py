"""Damage to the store is named, and never played on."""

import random
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.campaign.table import begin, fight, post, refused, set_up
from tests.command_line import kumite, refusal

STORE = Path("kumite.db")
FLIPS = Path(__file__).resolve().parents[2] / "benchmarks" / "flips.py"


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        ("UPDATE log SET step = replace(step, '90000', '90001') WHERE number = 1", "(fight 1, number 1)"),
        ("UPDATE log SET undone = 1 WHERE number = 3", "'log' (fight 1, number 3)"),
        ("DELETE FROM log WHERE number = 3", "(fight 1, number 3) is missing"),
        ("DELETE FROM log WHERE number = 2", "(fight 1, number 2) is missing"),
        (
            "UPDATE log SET number = 15 - number WHERE number > 1; UPDATE log SET number = number - 10 "
            "WHERE number > 1",
            "'log'",
        ),
        ("UPDATE fights SET seed = 'other'", "'fights' (id 1)"),
        ("UPDATE fights SET name = 'other'", "'fights' (id 1)"),
        ("DELETE FROM fights", "'fights' has lost"),
        ("ALTER TABLE log RENAME undone TO undona", "list of tables"),
    ],
)
def test_a_changed_lost_or_swapped_row_is_named(harm, named):
    begin("ninpocho")
    post("Aiko", "attack Ren")
    fight("resolve", "--pass", "Ren")
    with closing(sqlite3.connect(STORE)) as connection:
        connection.executescript(harm)
    assert named in refused("show")
    assert "damaged" in refusal("check")
    assert "damaged" in refusal("backup", "copy.db")
    assert not Path("copy.db").exists()


@pytest.mark.parametrize("kept", [0, 50, 4096, -4096, -1])
def test_a_store_that_is_cut_short_is_refused_and_left_alone(kept):
    begin("ninpocho")
    STORE.write_bytes(short := STORE.read_bytes()[:kept])
    assert "kumite.db: The store is damaged" in refusal("check")
    assert "damaged" in refused("start", "second", "Aiko", "vs", "Ren")
    assert STORE.read_bytes() == short


def test_a_vanished_store_is_not_made_anew_until_its_marker_is_deleted():
    begin("ninpocho")
    STORE.unlink()
    assert "store is missing" in refusal("check")
    assert "delete .kumite-store" in refused("start", "second", "Aiko", "vs", "Ren")
    Path(".kumite-store").unlink()
    fight("start", "second", "Aiko", "vs", "Ren")


def test_checking_a_campaign_with_no_store_makes_none():
    set_up("ninpocho")
    kumite("check")
    assert not STORE.exists()


def test_no_flipped_bit_changes_a_result_or_gives_a_traceback():
    tally = runpy.run_path(str(FLIPS))["flip"](Path("campaign"), 20, random.Random(1))
    assert tally["found"] >= 10
    assert tally["found"] + tally["harmless"] == 20
