"""The moderator's page of odds."""

import json
import re

import pytest

from kumite_app.web import odds_run
from tests.web.table import FIGHT, Table, words

MATCH = {"side.Aiko": "A", "side.Ren": "B"}


@pytest.fixture
def duel(tmp_path, monkeypatch):
    """Ren falls to any hit, and Aiko to none."""
    monkeypatch.setattr(odds_run, "SECONDS", 0.2)
    table = Table(tmp_path, "d20_rp", start=False)
    ren = tmp_path / "characters/1.yaml"
    ren.write_text(json.dumps(json.loads(ren.read_text()) | {"max": {"hp": 1}}))
    return table


def rates(page):
    return [" ".join(row.split()[:2]) for row in page.locator("#wins li").all_inner_texts()]


def test_a_match_up_is_charted_and_starts_no_fight(duel, served, visit):
    page = visit(served(duel)("moderator"))
    page.get_by_role("link", name="Odds").click()
    page.get_by_role("radiogroup", name="Aiko's side").get_by_label("A", exact=True).check()
    page.get_by_role("radiogroup", name="Ren's side").get_by_label("B", exact=True).check()
    page.get_by_role("button", name="Work out the odds").click()
    page.locator("#wins").wait_for()
    assert [re.sub(r"\.0", "", rate) for rate in rates(page)] == ["Aiko 100%", "Ren 0%"]
    assert duel.store.fights() == []


def test_a_fight_as_it_stands_is_left_as_it_was(duel):
    duel.store.start(FIGHT, [["Aiko"], ["Ren"]])
    before = duel.store.revision()
    assert f"{FIGHT}, from round 1 Aiko 100" in words(duel.send("moderator", "odds", standing=FIGHT))
    assert duel.store.revision() == before


def test_players_have_no_such_page(duel):
    token = duel.links["Aiko"].split("/")[2]
    for path in (f"/play/{token}/odds", f"/moderate/{token}/odds", "/odds"):
        assert duel.client.get(path).status_code == duel.client.post(path, data=MATCH).status_code == 404


def test_one_side_is_refused(duel):
    assert "A fight needs two sides." in words(duel.send("moderator", "odds", **{"side.Aiko": "A"}))


def test_a_second_run_is_turned_away_at_once(duel):
    with odds_run._running:
        assert "Other odds are being worked out." in words(duel.send("moderator", "odds", **MATCH))


def test_a_run_past_the_limit_is_ended(duel, monkeypatch):
    monkeypatch.setattr(odds_run, "_MOST_SECONDS", 0)
    assert "These fights take too long for this page." in words(duel.send("moderator", "odds", **MATCH))
    assert not odds_run._running.locked()


def test_a_side_is_called_as_the_table_calls_it(tmp_path):
    table = Table(tmp_path, "pow_agl", ("Aiko", "Ren", "Mina"), start=False)
    for sheet in (tmp_path / "characters").iterdir():
        written = json.loads(sheet.read_text())
        sheet.write_text(json.dumps(written | {"tactics": ["yield" if written["name"] == "Ren" else "pass"]}))
    table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight.join("Mina", "Aiko")
    assert "the winner is Aiko and Mina, in round 1." in words(
        table.send("moderator", "odds", standing=FIGHT)
    )
