"""What Kumite 0.1.0 stored and exported still opens, plays on and verifies."""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kumite_app.files.document import Document
from kumite_app.store import verifying
from kumite_app.store.export_file import export_text
from tests.campaign.make_released import FOLDER
from tests.campaign.table import attack, events, exported, fault_in, fight, post, status, write
from tests.command_line import kumite

NAMES = sorted(path.name.partition(".")[0] for path in FOLDER.glob("*.xz"))


def unpack(name):
    for path, text in json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes())).items():
        write(path, text)


def forged(viewer, change):
    data = Document.load(Path(f"{viewer}.yaml")).data
    change(data)
    write("forged.yaml", export_text(data))
    return "forged.yaml"


@pytest.mark.parametrize("name", NAMES)
def test_the_store_shows_plays_on_undoes_exports_and_verifies(name, monkeypatch):
    monkeypatch.setattr(verifying, "version", lambda _: "9.0")
    unpack(name)
    with closing(sqlite3.connect("kumite.db")) as connection:
        connection.executescript(Path("store.sql").read_text(encoding="utf-8"))
    before = events(kind="action")
    for fighter in status()["missing"]:
        post(fighter, attack(fighter))
    fight("resolve", "--yes")
    assert len(events(kind="action")) > len(before)
    fight("undo")
    assert events(kind="action") == before
    fight("resolve", "--yes")
    fight("end")
    for viewer in ("public", "moderator"):
        assert "no fault found" in kumite("verify", exported(viewer)).stdout


@pytest.mark.parametrize("name", NAMES)
def test_the_exports_verify_and_replay_and_another_winner_fails(name):
    unpack(name)
    assert "Round 1" in kumite("resolve", "moderator.yaml").stdout
    if name.startswith(("crowded", "manual")):
        assert "gives the recorded results." in kumite("verify", "moderator.yaml").stdout
    for viewer in ("public", "moderator"):
        assert "no fault found" in kumite("verify", f"{viewer}.yaml").stdout
        other = "Aiko wins." if "Ren wins." in Path(f"{viewer}.yaml").read_text("utf-8") else "Ren wins."
        assert "outcome" in fault_in(forged(viewer, lambda data, other=other: data.update(outcome=other)))


def test_a_step_that_is_now_refused_is_named_and_what_follows_is_not_called_proved():
    unpack("quoted-ninpocho")
    said = kumite("verify", "moderator.yaml").stdout
    assert "but it could not be replayed from round 2 on" in said
    assert "In round 2, this release refuses a post" in said
    assert "The replay stops in round 2" in kumite("resolve", "moderator.yaml").stderr


@pytest.mark.parametrize("viewer", ["public", "moderator"])
@pytest.mark.parametrize("die", ["d20 (", "d20\u00a0(", "d\u200b20 (", "\u050120 ("])
@pytest.mark.parametrize("place", [0, 1])
def test_a_forged_die_fails_however_it_is_spelt(viewer, die, place):
    def forge(data):
        event = next(each for each in data["record"][place]["events"] if "d20 (" in each.get("action", ""))
        before, _, after = event["action"].partition("d20 (")
        face, _, rest = after.partition(")")
        event["action"] = f"{before}{die}{int(face) % 20 + 1}){rest}"
        if "dice" in data:
            data["dice"].remove(next(each for each in data["dice"] if each[0] == place + 1))

    unpack("quoted-ninpocho")
    assert " shows " in fault_in(forged(viewer, forge))


def test_a_chance_is_replayed_and_its_die_cannot_be_changed():
    def forge(data):
        event = next(each for played in data["record"] for each in played["events"] if "chance" in each)
        event["chance"] = re.sub(
            r"d100 \((\d+)", lambda die: f"d100 ({int(die[1]) % 100 + 1}", event["chance"]
        )

    unpack("chancy-ninpocho")
    assert "gives the recorded results." in kumite("verify", "moderator.yaml").stdout
    assert "the seed gives" in fault_in(forged("moderator", forge))
