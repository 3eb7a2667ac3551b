import secrets
from hashlib import sha256
from pathlib import Path

from kumite_app.store import service
from tests.campaign.table import (
    SHEETS,
    begin,
    edit,
    events,
    exported,
    fight,
    pool,
    post,
    record,
    refused,
    set_up,
    status,
    write,
)
from tests.command_line import kumite

ENCOUNTER = """\
ruleset: d20_rp
fighters:
  - {name: Aiko, level: 3, rank: genin, mods: {}, max: {hp: 20}, now: {hp: 7}}
  - {name: Kei, level: 3, rank: genin, mods: {}}
rounds:
  - Kei: attack Aiko
"""


def teams():
    return {name: player["team"] for name, player in status()["players"].items()}


def test_the_hash_printed_at_the_start_is_that_of_the_seed_revealed_at_the_end(monkeypatch):
    monkeypatch.setattr(service, "secrets", secrets)
    started = begin("d20_rp").output
    seed = fight("end").stdout.splitlines()[1].removeprefix("Seed: ")
    assert len(bytes.fromhex(seed)) == 16
    assert seed not in started
    assert sha256(seed.encode()).hexdigest() in started


def test_vs_divides_the_sides_whatever_the_sheets_say():
    set_up("d20_rp")
    for place in range(3):
        edit(f"characters/{place}.yaml", "level", "team: Leaf\nlevel")
    fight("start", "spar", "aiko", "bo lin", "VS", "Ren")
    assert teams() == {"Aiko": "Aiko and Bo Lin", "Bo Lin": "Aiko and Bo Lin", "Ren": "Ren"}


def test_a_side_keeps_a_team_name_that_is_its_own():
    set_up("d20_rp")
    edit("characters/0.yaml", "level", "team: Leaf\nlevel")
    fight("start", "spar", "Aiko", "Bo Lin", "vs", "Ren")
    assert teams() == {"Aiko": "Leaf", "Bo Lin": "Leaf", "Ren": "Ren"}


def test_later_edits_change_nothing_in_a_running_fight():
    begin("ninpocho")
    edit("techniques/all.yaml", "cp: 100", "cp: 700")
    write("characters/0.yaml", "name: [broken")
    write("campaign.yaml", "ruleset: d20_rp")
    before = pool("Aiko", "cp")
    post("Aiko", "Ember at Ren")
    fight("resolve", "--pass", "Ren")
    assert record("moderator")["rounds"][0]["fighters"]["Aiko"]["pools"]["cp"]["lost"] == 100 < before


def test_an_encounter_gives_its_set_up_and_not_its_rounds():
    set_up("d20_rp")
    write("duel.yaml", ENCOUNTER)
    assert "not its rounds" in fight("start", "duel", "--from", "duel.yaml").stderr
    assert pool("Aiko") == 7
    assert not events(kind="action")


def test_a_fight_from_an_encounter_is_amended_from_it_and_not_from_a_namesake():
    set_up("d20_rp")
    write("duel.yaml", ENCOUNTER)
    fight("start", "duel", "--from", "duel.yaml")
    edit("duel.yaml", "hp: 7", "hp: 9")
    fight("amend", "Aiko")
    assert pool("Aiko") == 9


def test_an_encounter_of_another_ruleset_is_refused():
    set_up("ninpocho")
    write("duel.yaml", ENCOUNTER)
    assert "duel.yaml:1: This encounter is for d20_rp" in refused("start", "duel", "--from", "duel.yaml")


def test_a_fault_in_a_sheet_is_given_its_line_and_starts_nothing():
    set_up("d20_rp")
    write("characters/0.yaml", f"name: Aiko\n{SHEETS['d20_rp']}now: {{hp: 901}}")
    assert "0.yaml:6: Aiko's HP can't start at 901" in refused("start", "duel", "Aiko", "vs", "Ren")
    assert "Did you mean 'Ren'?" in refused("start", "duel", "Bo Lin", "vs", "Renn")
    assert not fight("list").stdout


def test_with_two_fights_open_a_command_must_say_which():
    begin("ninpocho")
    assert "already a fight named bridge" in refused("start", "Bridge", "Aiko", "vs", "Ren")
    fight("start", "tower", "Aiko", "vs", "Bo Lin")
    assert "More than one fight is open: bridge and tower" in refused("status")
    assert "Bo Lin" in fight("--fight", "tower", "status").stdout
    fight("end", "--fight", "tower")
    assert "bridge" in fight("status").stdout
    assert len(fight("list").stdout.splitlines()) == 2


def test_outside_a_campaign_no_store_is_made():
    assert "no campaign.yaml" in refused("status")
    assert not Path("kumite.db").exists()


def test_initiative_can_be_rolled_at_the_table_and_replayed():
    set_up("d20_rp")
    fight("start", "duel", "Aiko", "vs", "Ren", "--ask-dice", input="1\n20\n")
    fight("join", "Bo Lin", "--ask-dice", input="7\n")
    assert status()["missing"] == ["Ren"]
    assert "Bo Lin initiative d20 (7)" in events("moderator", "dice")[1]
    assert "the seed can't vouch for: 3" in kumite("verify", exported()).stdout
