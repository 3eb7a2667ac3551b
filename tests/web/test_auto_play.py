"""NPCs, auto fights and deadlines on the web table."""

import re
import time

import pytest

from kumite_app.store import Pace, deadlines
from tests.web.table import FIGHT, Table, serving, words


def start(folder, ruleset="ninpocho", **fields):
    table = Table(folder, ruleset, ("Aiko", "Ren", "Bandit"), start=False)
    sheet = folder / "characters/2.yaml"
    sheet.write_text(sheet.read_text().replace("{", '{"npc": true, ', 1))
    answer = table.send("moderator", "start", name=FIGHT, **{"side.Aiko": "A", "side.Bandit": "B"} | fields)
    table.fight = table.store.fight() if answer.status_code == 200 else None
    return table, answer


@pytest.fixture
def moment(monkeypatch):
    now = [2e9]
    monkeypatch.setattr(deadlines, "clock", lambda: now[0])
    return now


def test_the_start_page_makes_copies_and_a_post_plays_the_round(tmp_path):
    table, _ = start(tmp_path, auto="on", **{"copies.Bandit": "2", "copies.Ren": "nonsense", "side.Ren": ""})
    page = words(table.post("Aiko", "attack Bandit 2"))
    assert "Round 1 is played." in page
    assert "Bandit 1 and Bandit 2 are NPCs, played by tactics." in page


@pytest.mark.parametrize("fields", [{"deadline": "soon"}, {"copies.Bandit": "-2"}, {"copies.Bandit": "0"}])
def test_a_faulty_deadline_or_count_starts_nothing_and_stays_in_the_form(tmp_path, fields):
    table, answer = start(tmp_path, **fields)
    assert (answer.status_code, table.store.fight_names()) == (422, [])
    assert f'value="{next(iter(fields.values()))}"' in answer.text


def test_only_the_moderator_reads_what_an_npc_will_do_and_can_replace_it(tmp_path):
    table, _ = start(tmp_path)
    planned = table.fight.npc_posts()["Bandit"].splitlines()[0]
    assert f"its tactics play: {planned}" in words(table.open("moderator"))
    assert not any(planned in table.open(who).text for who in ("public", "Aiko"))
    table.moderate("post", fighter="Bandit", text="pass", round=1)
    assert "its tactics play" not in words(table.open("moderator"))


def test_a_reminder_stops_an_auto_fight_at_a_preview(tmp_path):
    table = Table(tmp_path, start=False)
    library = tmp_path / "techniques/all.yaml"
    library.write_text(library.read_text().replace("{", "{reminders: [Moths gather.], "))
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]], pace=Pace(auto=True)).fight
    table.post("Aiko", "Wisp at Ren")
    page = words(table.post("Ren", "pass"))
    assert "Waiting for the moderator" in page
    assert "Moths" not in page
    assert "Moths gather." in words(table.open("moderator"))
    table.moderate("publish")
    table.moderate("undo")
    assert "After an undo" in words(table.open("moderator"))
    assert table.fight.progress().round == 1


def test_a_page_counts_down_and_then_shows_the_pass(tmp_path, moment):
    table, _ = start(tmp_path, deadline="2h")
    first = table.open("public")
    assert "1 hour 59 minutes left" in words(first)
    known = {"If-None-Match": first.headers["ETag"]}
    moment[0] += 5
    table.fight.call("note Rain. --secret")
    assert table.open("public", headers=known).status_code == 304
    moment[0] += 3600
    assert "59 minutes left" in words(table.open("public", headers=known))
    moment[0] += 10**6
    assert words(table.open("Aiko")).count("Aiko missed the deadline, and passes.") == 1
    assert "too late" in words(table.send("Aiko", "post", text="pass", round=1))


def test_a_running_table_keeps_a_deadline_with_no_page_open(tmp_path, moment):
    moment[0] = time.time() - 7200
    table, _ = start(tmp_path, deadline="1h")
    with serving(tmp_path):
        for _ in range(600):
            if table.fight.progress().round > 1:
                break
            time.sleep(0.1)
    assert table.fight.progress().round == 2


def test_a_strangers_ruleset_has_npcs_too(tmp_path, moot):
    table, _ = start(tmp_path, "moot", auto="on")
    assert "Bandit tries a jibe on Aiko" in words(table.post("Aiko", "pass"))


@pytest.mark.parametrize("ruleset", ["ninpocho", "pow_agl"])
def test_an_npcs_card_says_so_whoever_is_next_and_whoever_posts_for_it(tmp_path, ruleset):
    table, _ = start(tmp_path, ruleset)
    assert "Bandit NPC" in words(table.open("public"))
    table.moderate("post", fighter="Bandit", text="pass", round=1)
    assert "Bandit NPC" in words(table.open("Aiko"))


def test_links_for_everyone_leave_out_the_npcs(tmp_path):
    table, _ = start(tmp_path, **{"copies.Bandit": "2"})
    for name in ("Bandit", "Ren"):
        table.store.links.revoke(name)
    page = table.open("moderator", "links").text
    form = page.partition("Make a link for everyone")[0].rpartition("<form")[2]
    assert re.findall('name="holder" value="(.*?)"', form) == ["Ren"]


@pytest.mark.parametrize("who", ["moderator", "Aiko"])
def test_only_the_moderator_is_warned_of_a_lapse_in_a_step_that_they_set_off(tmp_path, who):
    table, _ = start(tmp_path, auto="on")
    table.moderate("call", call="adjust Bandit 1 +15% damage")
    table.moderate("post", fighter="Bandit", text="rest", round=1)
    page = words(table.send(who, "post", fighter="Aiko", text="pass", round=1))
    assert ("Round 1: The call 'adjust Bandit 1 +15% damage' lapses" in page) == (who == "moderator")
    assert ("lapses" in page) == (who == "moderator")
