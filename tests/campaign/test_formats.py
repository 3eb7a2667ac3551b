"""Stores and exports in each format, as they were first written, still open and play on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kumite_app.store import Store
from tests.campaign.make_format import fixtures
from tests.campaign.table import RULESETS, events, fight, play_round, status, write
from tests.command_line import kumite

formats = pytest.mark.parametrize("folder", [*map(fixtures, (1, 2, 3))], ids=lambda each: each.name)


@pytest.mark.parametrize("ruleset", RULESETS)
@formats
def test_the_store_opens_and_plays_on(ruleset, folder):
    write("campaign.yaml", f"ruleset: {ruleset}")
    with closing(sqlite3.connect("kumite.db")) as connection:
        connection.executescript((folder / f"{ruleset}.sql").read_text(encoding="utf-8"))
    assert "Moderator: Someone is watching." in events("moderator")
    assert any(player["posted"] for player in status()["players"].values())
    assert [link.holder for link in Store(Path()).links.all()] == ["Aiko"]
    play_round()
    assert status()["round"] == 4
    while status()["round"] > 1:
        fight("undo")
    play_round()


@pytest.mark.parametrize("ruleset", RULESETS)
@formats
def test_the_export_replays(ruleset, folder):
    replayed = kumite("resolve", folder / f"{ruleset}.yaml", "--format", "json")
    second = json.loads(replayed.stdout)["rounds"][1]
    assert {"join", "call", "undo", "action"} <= {event["kind"] for event in second["events"]}
    assert list(second["fighters"]) == ["Aiko", "Ren", "Bo Lin"]
