"""A fight that Kumite 0.1.0 stored, with a post waiting. Its Ember has fields that a file may no longer have:

damage: 400, accuracy: 50, heals_illusions: true, effects: [{modifier: stealth, value: -1, only: fier}],
specials: {scorch: {damage: 10%}, wild: {accuracy: -50}, dazzle: {effects: [{status: blinded}]}}
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.campaign.table import fight, pool, post, write
from tests.command_line import kumite

STORE = Path(__file__).resolve().with_name("former_specials.sql")


@pytest.fixture(autouse=True)
def _the_store(_an_empty_folder):
    write("campaign.yaml", "ruleset: ninpocho")
    with closing(sqlite3.connect("kumite.db")) as connection:
        connection.executescript(STORE.read_text(encoding="utf-8"))


def test_a_percent_is_still_of_the_maximum_and_effects_still_replace():
    fight("resolve")
    assert pool("Ren") == 4100 - 410
    shown = fight("show", "--view", "moderator").stdout
    assert "blinded" in shown
    assert "stealth" not in shown


def test_a_negative_number_still_replaces_after_a_save_and_in_a_replay():
    fight("resolve")
    post("Aiko", "Ember (wild) at Ren")
    post("Ren", "pass")
    fight("resolve")
    assert "- 50 technique" in fight("show", "--view", "moderator").stdout
    write("export.yaml", fight("export", "--view", "moderator").stdout)
    assert not kumite("resolve", "export.yaml").stderr
