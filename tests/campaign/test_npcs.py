"""NPCs, and numbered copies of a sheet."""

import json
import re

import pytest

from kumite_app.store import npcs
from tests.campaign.table import (
    RULESETS,
    SHEETS,
    edit,
    events,
    exported,
    fight,
    play_round,
    pool,
    post,
    refused,
    set_up,
    status,
    write,
)
from tests.command_line import kumite, refusal

ENCOUNTER = """\
ruleset: pow_agl
fighters:
  - {name: Bandit x3, npc: true, stats: {pow: 5, agl: 5, sol: 5}, chakra: 10}
  - name: Aiko
    stats: {pow: 10, agl: 10, sol: 10}
    chakra: 10
    max: {injury: 900}
rounds:
  - {Bandit 2: pass}
"""


def ambush(ruleset, *words, sheet=""):
    set_up(ruleset)
    write("characters/bandit.yaml", f"name: Bandit\nnpc: true\n{SHEETS[ruleset]}{sheet}")
    return fight("start", "ambush", *(words or ("Ren", "vs", "Bandit", "x2")))


def deeds(name):
    return [text for text in events(kind="action") if text.startswith(name)]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nobody_waits_for_an_npc_and_the_record_says_that_tactics_played(ruleset):
    ambush(ruleset, "Bandit", "Aiko", "vs", "Ren", "Bandit x1")
    assert not {"Bandit", "Bandit 1"} & set(status()["missing"])
    play_round()
    assert deeds("Bandit 1")
    assert any("Bandit 1" in text and "played by tactics" in text for text in events(kind="npc"))


def test_the_moderator_sees_an_npcs_post_and_may_replace_it():
    ambush("ninpocho", sheet="techniques: [Ember]\ntactics: [{post: Ember at enemy}]\n")
    assert "| Ember at Ren" in fight("status", "--view", "moderator").stdout
    assert "Ember" not in fight("status").stdout + fight("status", "--format", "json").stdout
    post("Bandit 1", "pass")
    post("Ren", "pass")
    fight("resolve")
    assert events(kind="npc") == ["Bandit 2 is an NPC, played by tactics."]
    assert (len(deeds("Bandit 1")), len(deeds("Bandit 2"))) == (0, 1)


def test_a_preview_numbers_an_npcs_actions_and_one_can_be_adjusted():
    ambush("ninpocho", "Ren", "vs", "Bandit", sheet="techniques: [Ember]\ntactics: [{post: Ember at Ren}]\n")
    post("Ren", "pass")
    assert "1. Ember at Ren" in fight("resolve", "--dry-run").stderr
    before = pool("Bandit", "cp")
    fight("call", "adjust", "Bandit", "1", "cp", "7")
    fight("resolve", "--yes")
    assert before - pool("Bandit", "cp") == 7
    kumite("verify", exported())


def test_a_call_changes_what_an_npc_means_to_post():
    ambush("ninpocho", sheet="techniques: [Ember]\ntactics: [{if: my hp is below 50%, post: pass}]\n")
    assert status()["npc_posts"]["Bandit 1"] != "pass"
    fight("call", "set", "Bandit 1", "hp", "5")
    assert status()["npc_posts"]["Bandit 1"] == "pass"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_npcs_alone_play_one_round_for_each_resolve(ruleset):
    ambush(ruleset, "Bandit x1", "vs", "Bandit x1")
    fight("resolve")
    assert (status()["round"], list(status()["players"])) == (2, ["Bandit 1", "Bandit 2"])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_export_replays_after_the_tactics_have_changed(ruleset, monkeypatch):
    ambush(ruleset, "Ren", "vs", "Aiko", "Bandit")
    play_round()
    fight("undo")
    play_round()
    fight("end")
    monkeypatch.setattr(npcs, "post_by_tactics", lambda fight, fighter: "pass")
    assert deeds("Bandit")
    assert "it gives the recorded results." in kumite("verify", exported()).stdout
    kumite("verify", exported("public"))


def test_copies_join_their_fellows_and_are_amended_from_their_original():
    ambush("ninpocho")
    fight("join", "Bandit", "x2")
    players = status()["players"]
    assert list(players) == ["Ren", "Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4"]
    assert players["Bandit 4"]["team"] == players["Bandit 1"]["team"]
    edit("characters/bandit.yaml", "npc: true", "npc: false")
    fight("amend", "Bandit 3")
    assert status()["missing"] == ["Ren", "Bandit 3"]


@pytest.mark.parametrize("copies", ["x0", "x101", "x" + "9" * 5000, "x100"], ids=lambda typed: typed[:5])
def test_too_many_copies_or_none_are_refused(copies):
    set_up("d20_rp")
    assert "limited to 100 fighters" in refused("start", "mob", "Aiko", "vs", "Ren", copies)


def test_an_encounter_files_npcs_play_unless_they_have_a_post():
    write("ambush.yaml", ENCOUNTER)
    (played,) = json.loads(kumite("resolve", "ambush.yaml", "--format", "json").stdout)["rounds"]
    assert [each["actor"] for each in played["events"] if each["kind"] == "npc"] == ["Bandit 1", "Bandit 3"]
    assert [each["team"] for each in played["fighters"].values()] == ["Bandit"] * 3 + ["Aiko"]


@pytest.mark.parametrize("typo", ["max: {injuri: 900}", "now: {chakra: 900}"])
def test_a_fault_after_the_copies_keeps_its_line(typo):
    write("ambush.yaml", ENCOUNTER.replace("max: {injury: 900}", typo))
    assert "ambush.yaml:7:" in refusal("resolve", "ambush.yaml")


def test_a_fight_starts_from_an_encounter_with_copies():
    set_up("pow_agl")
    write("ambush.yaml", ENCOUNTER)
    fight("start", "ambush", "--from", "ambush.yaml")
    fight("resolve")
    assert status()["missing"] == ["Aiko"]
    assert "Nothing was amended" in fight("amend", "Bandit 2").stderr
    fight("join", "Bandit", "x1", "--from", "ambush.yaml")
    assert "Bandit 4" in status()["players"]


def teams():
    return {name: each["team"] for name, each in status()["players"].items()}


def test_no_copy_takes_a_characters_name_or_side():
    set_up("d20_rp")
    write("characters/turncoat.yaml", f"name: Bandit 2\n{SHEETS['d20_rp']}")
    write("characters/bandit.yaml", f"name: Bandit\nnpc: true\n{SHEETS['d20_rp']}")
    fight("start", "ambush", "Ren", "vs", "Bandit", "x2")
    fight("join", "Bandit 2", "--team", "Ren")
    fight("join", "Bandit", "x1")
    fight("join", "Bandit 9")
    assert teams() == dict.fromkeys(["Ren", "Bandit 2"], "Ren and Bandit 2") | dict.fromkeys(
        ["Bandit 1", "Bandit 3", "Bandit 4", "Bandit 9"], "Bandit"
    )


def test_the_originals_name_amends_every_copy():
    ambush("ninpocho")
    edit("characters/bandit.yaml", "npc: true", "npc: false")
    fight("amend", "Bandit")
    assert status()["missing"] == ["Ren", "Bandit 1", "Bandit 2"]


def test_more_of_an_encounters_copies_join_and_are_amended_from_it():
    set_up("pow_agl")
    write("ambush.yaml", ENCOUNTER)
    fight("start", "ambush", "--from", "ambush.yaml")
    fight("join", "Bandit", "x1")
    assert teams()["Bandit 4"] == "Bandit"
    edit("ambush.yaml", "pow: 5", "pow: 6")
    assert "amends Bandit 4's sheet (stats)" in fight("amend", "Bandit 4").output


def test_numbered_sheets_that_differ_have_no_original():
    set_up("pow_agl")
    write("ambush.yaml", ENCOUNTER.replace("Bandit x3", "Bandit 2").replace("Aiko", "Bandit 1"))
    fight("start", "ambush", "--from", "ambush.yaml")
    assert "no fighter 'Bandit' here" in refused("join", "Bandit", "x1", "--from", "ambush.yaml")


@pytest.mark.parametrize("words", [["Ren", "X3"], ["Ren X3"], ["Ren", "x", "3"]])
def test_copies_written_another_way_are_told_the_way(words):
    set_up("d20_rp")
    assert "as in Bandit x3" in refused("start", "mob", "Aiko", "vs", *words)


def test_a_fault_in_a_copied_sheet_is_told_once():
    write("ambush.yaml", ENCOUNTER.replace("npc: true", "npcs: true"))
    assert refusal("check", "ambush.yaml").count("Unknown key") == 1


def test_an_adjustment_is_for_the_action_that_the_preview_showed():
    tactics = "techniques: [Ember]\ntactics: [{if: enemy chakra below 100, post: Ember at enemy}, pass]\n"
    ambush("pow_agl", "Ren", "vs", "Bandit", sheet=tactics)
    post("Ren", "Ember at Bandit")
    assert status()["npc_posts"] == {"Bandit": "pass"}
    assert "Bandit's actions:\n  1. Ember at Ren" in fight("resolve", "--dry-run").stderr
    assert status()["npc_posts"] == {"Bandit": "Ember at Ren"}
    fight("call", "adjust", "Bandit", "1", "chakra", "1")
    fight("resolve")
    assert pool("Bandit", "chakra") == 99


def test_a_preview_numbers_only_the_turn_that_an_adjustment_would_reach():
    ambush("pow_agl", "Bandit", "vs", "Ren", sheet="tactics: [attack enemy]\n")
    post("Ren", "attack Bandit")
    preview = fight("resolve", "--dry-run")
    assert (preview.stdout.count("is an NPC"), preview.stderr.count("Bandit's actions")) == (2, 1)


def test_the_notice_of_an_unplayed_post_ends_once_the_npcs_tactics_have_played():
    ambush("ninpocho", "Ren", "vs", "Bandit")
    post("Ren", "pass"), fight("resolve")
    post("Bandit", "pass")
    fight("undo")
    fight("resolve")
    assert status()["notices"]
    post("Ren", "pass")
    assert "not played" not in fight("resolve").stderr
    assert not status()["notices"]
    post("Bandit", "pass")


@pytest.mark.parametrize("words", [("join", "Bandit x1"), ("amend", "Bandit")])
def test_a_misspelt_tactic_is_refused_as_an_npc_joins_or_is_amended(words):
    ambush("d20_rp", sheet="tactics: [pass, attack enemy]\n")
    edit("characters/bandit.yaml", "attack", "atack")
    before = fight("export", "--view", "moderator").stdout
    assert "'s tactic 2: 'atack Ren' is not understood" in refused(*words)
    assert fight("export", "--view", "moderator").stdout == before


def test_what_is_said_of_a_player_names_no_clone():
    sheet = "techniques: [Mist Twins]\ntactics: [{if: round 1, post: Mist Twins}, attack enemy]\n"
    ambush("ninpocho", "Ren", "vs", "Bandit", sheet=sheet)
    for _ in range(2):
        fight("resolve", "--pass", "Ren")
    edit("characters/bandit.yaml", "npc: true", "")
    fight("amend", "Bandit")
    fight("resolve", "--pass", "all")
    assert "Bandit (or a clone)" in deeds("Bandit")[-1]
    assert events(kind="npc") == ["Bandit is an NPC, played by tactics."] * 2
    assert "Bandit sent no post, and passes." in events(kind="pass")
    assert events(kind="amend") == ["The moderator amends Bandit's sheet."]


def test_the_record_says_that_a_hidden_npc_is_played_by_tactics_and_no_more():
    ambush("pow_agl", "Ren", "vs", "Bandit", sheet="tactics: [{if: round 1, post: hide}, wait]\n")
    for _ in range(2):
        fight("resolve", "--pass", "Ren")
    assert events(kind="npc") == ["Bandit is an NPC, played by tactics."] * 2
    assert len(events("moderator", "action")) > len(events(kind="action"))


def test_a_simulation_puts_a_fault_in_every_copy_on_the_originals_line():
    write("road.yaml", ENCOUNTER.replace("npc: true", "tactics: [atack enemy]").partition("rounds")[0])
    assert set(re.findall(r"road.yaml:(\d+)", refusal("simulate", "road.yaml"))) == {"3"}


def test_the_public_export_has_no_plan_that_an_npc_never_played():
    ambush("pow_agl", sheet="techniques: [Ember]\ntactics: [Ember at enemy]\n")
    post("Ren", "pass"), post("Bandit 1", "Ember at Ren")
    fight("call", "adjust", "Bandit 1", "1", "chakra", "1")
    post("Bandit 2", "pass")
    fight("resolve")
    fight("end")
    assert "Played again" in kumite("verify", exported("public")).stdout
    assert "Bandit 2: Ember at Ren" in fight("export", "--view", "moderator").stdout
    assert "Bandit 2: Ember at Ren" not in fight("export").stdout


def test_one_who_has_clones_yields_by_name():
    sheet = "techniques: [Mist Twins]\ntactics: [{if: round 1, post: Mist Twins}, yield]\n"
    ambush("ninpocho", "Ren", "vs", "Bandit", sheet=sheet)
    for _ in range(2):
        fight("resolve", "--pass", "Ren")
    assert deeds("Bandit")[-1] == "Bandit yields."


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda: fight("call", "set", "Bandit", "hp", "5"), "Bandit's tactics chose another post"),
        (lambda: post("Bandit", "rest"), "Bandit's post was replaced"),
    ],
)
def test_a_lapsed_adjustment_says_who_changed_the_post(change, why):
    tactics = "tactics: [{if: my hp is below 50%, post: pass}, attack enemy]\n"
    ambush("ninpocho", "Ren", "vs", "Bandit", sheet=tactics)
    fight("call", "adjust", "Bandit", "1", "+15%", "damage")
    change()
    post("Ren", "pass")
    preview = refused("resolve")
    assert f"lapses: {why}." in preview
    assert "1 lapsed call." in preview


def test_the_public_export_replays_with_nobodys_tactics():
    ambush("pow_agl", "Ren", "vs", "Bandit", sheet="tactics: [{if: round 7, post: yield}, attack enemy]\n")
    fight("join", "Bandit x1")
    fight("resolve", "--pass", "Ren")
    fight("end")
    public = fight("export").stdout
    assert "npc_posts" in public
    assert "round 7" not in public
    kumite("verify", exported("public"))
    assert "round 7" in fight("export", "--view", "moderator").stdout


def test_a_side_is_called_after_its_copies_only_if_they_are_alone():
    ambush("d20_rp", "Aiko", "vs", "Ren", "Bandit x2")
    assert status()["players"]["Ren"]["team"] == "Ren, Bandit 1 and Bandit 2"
