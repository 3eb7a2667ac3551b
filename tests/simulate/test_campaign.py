import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kumite_app.store.schema import FIGHTS
from kumite_app.store.service import Store
from tests.command_line import kumite, refusal
from tests.simulate.fights import figures, write

LAME = """\
import kumite as k

@k.hook
def prevent_action(fighter):
    return "lame" if fighter.name == "Ren" else None
"""


@pytest.fixture
def bridge(_folder):
    write("campaign.yaml", "ruleset: d20_rp\n")
    fight = Store(Path()).start_from("bridge", Path("duel.yaml")).fight
    fight.resolve(passing=["Aiko", "Ren"])
    fight.call("set Aiko hp 1")
    return fight


def stored_seed(replacement=None):
    with closing(sqlite3.connect("kumite.db")) as connection, connection:
        if replacement:
            FIGHTS.update(connection, 1, seed=replacement)
        return connection.execute("SELECT seed FROM fights").fetchone()[0]


def test_it_starts_from_the_fight_as_it_stands_and_changes_nothing(bridge):
    before = Path("kumite.db").read_bytes()
    data = figures("--fight", "bridge", jobs=2)
    assert data["wins"]["Ren"] > 75
    assert data == figures()
    replay = kumite("simulate", "--seed", 1, "--replay", 4, "--format", "json", "--view", "moderator")
    replayed = json.loads(replay.stdout)
    assert replayed["start"]["Aiko"]["pools"]["hp"]["now"] == 1
    assert Path("kumite.db").read_bytes() == before


def test_the_campaigns_seed_is_neither_shown_nor_used(bridge):
    assert stored_seed() not in kumite("simulate", "--fights", 5, "--view", "moderator").output
    before = figures()
    stored_seed("another")
    assert figures() == before


def test_techniques_are_listed_for_the_moderator_alone(bridge):
    assert figures()["damage"] == []
    assert figures("--view", "moderator")["damage"]


def test_a_campaigns_rule_can_be_tried_on_the_fight(bridge):
    write("house_rules/lame.py", LAME)
    data = figures("--compare", "lame")
    assert (data["wins"]["Aiko"], data["compare"]["without"]["wins"]) == (100, figures()["wins"])


def test_a_fight_that_is_over_is_refused(bridge):
    bridge.call("damage Aiko 100")
    assert "bridge is over" in refusal("simulate")


@pytest.mark.parametrize("viewer", ["public", "Ren"])
def test_a_replay_is_for_the_moderator_alone(bridge, viewer):
    assert "Add --view moderator" in refusal("simulate", "--seed", 1, "--replay", 1, "--view", viewer)
