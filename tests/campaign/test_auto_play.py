"""Fights that run themselves: `--auto` and `--deadline`."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from kumite_app.store import Store, StoredFight, deadlines
from tests.campaign.table import (
    RULESETS,
    SHEETS,
    attack,
    edit,
    events,
    exported,
    fight,
    post,
    refused,
    set_up,
    status,
    write,
)
from tests.command_line import kumite
from tests.docs import blocks, run

HOUR = 3600


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by some hours. Otherwise it stands still."""
    moment = [2e9]
    monkeypatch.setattr(deadlines, "clock", lambda: moment[0])
    return lambda hours: moment.append(moment.pop() + hours * HOUR)


def start(ruleset, *options, sides=("Aiko", "vs", "Ren"), ember=""):
    set_up(ruleset)
    edit("techniques/all.yaml", "{", "{" + ember)
    write("characters/bandit.yaml", f"name: Bandit\nnpc: true\n{SHEETS[ruleset]}")
    return fight("start", "bridge", *sides, *options)


def post_awaited(*options):
    name = status()["missing"][0]
    return post(name, attack(name), "--round", status()["round"], *options)


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl"])
def test_a_turn_plays_as_it_is_posted_and_is_shown_alone(ruleset):
    start(ruleset, "--auto")
    post_awaited()
    (second,) = status()["missing"]
    (played,) = json.loads(post_awaited("--format", "json").stdout)["rounds"]
    assert {each["actor"] for each in played["events"] if each["kind"] == "action"} == {second}
    assert status()["round"] == 2


def test_a_round_plays_with_its_last_post_and_no_echo_is_in_the_output():
    start("ninpocho", "--auto")
    assert "1. " in post("Aiko", "Ember at Ren").stdout
    assert status()["round"] == 1
    last = post("Ren", "attack Aiko\nif I am hit, then attack Aiko")
    assert "Round 1" in last.stdout
    assert "if I am hit" in last.stderr
    assert "if I am hit" not in last.stdout


def test_an_npc_whose_turn_is_first_plays_at_the_start():
    assert "played by tactics" in start("pow_agl", "--auto", sides=("Bandit", "vs", "Ren")).stdout
    assert status()["missing"] == ["Ren"]


def test_npcs_alone_fight_to_the_end():
    set_up("d20_rp")
    write("characters/bandit.yaml", "name: Bandit\nnpc: true\nlevel: 1\nrank: genin\n")
    fight("start", "brawl", "Bandit x1", "vs", "Bandit x1", "--auto")
    assert status()["state"] == "won"


def test_an_undone_step_waits_for_a_new_post_or_the_moderator(wait):
    start("ninpocho", "--auto", "--deadline", "1h")
    post_awaited(), post_awaited()
    assert "After an undo" in fight("undo").stderr
    fight("call", "damage", "Ren", "5")
    wait(5)
    assert (status()["round"], status()["held"]) == (1, "undo")
    fight("resolve")
    assert (status()["round"], status()["held"]) == (2, None)
    fight("undo")
    post("Aiko", "pass")
    assert status()["round"] == 2
    kumite("verify", exported())


def test_an_npcs_turn_can_be_undone_and_replaced():
    start("pow_agl", "--auto", sides=("Bandit", "vs", "Ren"))
    fight("undo")
    assert "attack" in status()["npc_posts"]["Bandit"].lower()
    post("Bandit", "pass")
    assert (status()["missing"], events(kind="action")) == (["Ren"], [])


def test_a_reminder_stops_the_step_and_only_the_moderator_reads_it():
    start("ninpocho", "--auto", ember="reminders: [Grass catches fire.], ")
    post("Aiko", "Ember at Ren")
    last = post("Ren", "pass")
    assert "waiting for the moderator" in last.stderr
    assert "Grass" not in last.output + fight("status").output
    assert "Grass" in refused("resolve")
    fight("resolve", "--yes")
    post_awaited(), post_awaited()
    assert status()["round"] == 3


def test_a_manual_technique_waits_for_all_its_calls():
    start("pow_agl", "--auto", ember="manual: true, ")
    post("Aiko", "Ember at Ren")
    if not status()["held"]:
        post("Ren", "take")
    assert status()["held"] == "review"
    fight("call", "damage", "Ren", "3", "--for", "Ember")
    assert status()["held"] == "review"
    fight("resolve")
    assert status()["held"] is None


def test_a_claim_stops_nothing():
    start("ninpocho", "--auto")
    post("Aiko", "Ember at Ren (50 CP)")
    post("Ren", "pass")
    assert status()["round"] == 2
    assert events("moderator", "claim")


def test_a_preview_publishes_nothing_and_stops_nothing():
    start("ninpocho", "--auto")
    post_awaited()
    fight("resolve", "--dry-run", "--pass", "Ren")
    post("Ren", "pass", "--dry-run")
    assert status()["round"] == 1
    post_awaited()
    assert (status()["round"], events(kind="pass")) == (2, [])


def test_a_step_plays_when_the_one_it_waited_for_leaves():
    start("ninpocho", "--auto", sides=("Aiko", "vs", "Ren", "Bo Lin"))
    post("Aiko", "pass"), post("Ren", "pass")
    assert "Round 1" in fight("leave", "Bo Lin").stdout


def test_an_early_post_that_becomes_illegal_is_handed_back_and_the_deadline_runs(wait):
    start("ninpocho", "--auto", "--deadline", "1h")
    post("Aiko", "Ember at Ren")
    edit("characters/0.yaml", "[Ember]", "[]")
    fight("amend", "Aiko")
    assert "not legal as things now stand" in post("Ren", "pass").stderr
    assert status()["missing"] == ["Aiko"]
    wait(2)
    assert events(kind="pass") == ["Aiko missed the deadline, and passes."]
    kumite("verify", exported())


def test_a_rule_that_fails_keeps_the_post_and_waits_for_the_moderator():
    set_up("ninpocho")
    write("house_rules/slip.py", "import kumite\n@kumite.hook\ndef round_ends(fight):\n    1 / 0\n")
    write("campaign.yaml", "ruleset: ninpocho\nhouse_rules: [slip]\n")
    fight("start", "bridge", "Aiko", "vs", "Ren", "--auto")
    post("Aiko", "pass")
    assert "could not be played" in post("Ren", "pass").stderr
    assert status()["players"]["Ren"]["posted"]
    assert "slip" in refused("resolve")


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("auto", [(), ("--auto",)])
def test_a_long_sleep_passes_the_late_once(ruleset, auto, wait):
    start(ruleset, "--deadline", "48h", *auto)
    late = status()["missing"]
    wait(47)
    assert "(1 hour left)" in fight("status").stdout
    wait(1000)
    assert "missed the deadline" in fight("status").stderr
    assert status()["seconds_left"] == 48 * HOUR
    assert events(kind="pass") == [f"{name} missed the deadline, and passes." for name in late]
    kumite("verify", exported())


def test_a_restore_starts_the_deadline_afresh(wait):
    start("ninpocho", "--auto", "--deadline", "48h")
    kumite("backup", "monday.db")
    post("Aiko", "pass")
    wait(100)
    kumite("restore", "monday.db", "--yes")
    assert (status()["round"], status()["seconds_left"]) == (1, 48 * HOUR)
    assert not events(kind="pass")
    kumite("check")


def test_a_post_after_the_deadline_is_late_though_nothing_was_running(wait):
    start("ninpocho", "--auto", "--deadline", "1h")
    post("Aiko", "pass")
    wait(2)
    assert "may be late" in refused("post", "Ren", input="attack Aiko")


def test_a_post_or_a_call_gives_no_more_time_but_a_join_or_an_undo_does(wait):
    start("ninpocho", "--deadline", "10h")
    wait(4)
    post("Aiko", "pass")
    fight("call", "note", "Rain.", "--secret")
    assert status()["seconds_left"] == 6 * HOUR
    fight("join", "Bo Lin")
    assert status()["seconds_left"] == 10 * HOUR
    wait(11)
    assert status()["round"] == 2
    wait(11)
    fight("undo")
    assert (status()["round"], status()["seconds_left"]) == (1, 10 * HOUR)


def test_a_deadline_alone_leaves_a_full_step_to_the_moderator(wait):
    start("ninpocho", "--deadline", "1h")
    post_awaited(), post_awaited()
    wait(2)
    assert (status()["round"], status()["due"]) == (1, None)


def test_a_deadline_stops_at_a_reminder_and_the_moderator_keeps_its_passes(wait):
    start("ninpocho", "--deadline", "1h", ember="reminders: [Grass catches fire.], ")
    post("Aiko", "Ember at Ren")
    wait(2)
    assert status()["held"] == "review"
    fight("resolve", "--dry-run")
    fight("resolve", "--yes")
    assert events(kind="pass") == ["Ren missed the deadline, and passes."]


def test_each_fight_keeps_its_own_time(wait):
    start("ninpocho", "--deadline", "1h")
    fight("start", "slow", "Aiko", "vs", "Ren", "--deadline", "1w")
    fight("start", "plain", "Aiko", "vs", "Ren")
    wait(2)
    assert [each["round"] for each in json.loads(fight("list", "--format", "json").stdout)] == [2, 1, 1]


def test_many_who_notice_a_deadline_at_once_pass_the_fighter_once(wait):
    start("d20_rp", "--auto", "--deadline", "1h")
    wait(2)
    together = Barrier(4)

    def notice(store):
        together.wait()
        return sum(len(played.steps) for _, played in store.play_due())

    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(notice, [Store(Path()) for _ in range(4)])) == 1


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("48h", 48 * HOUR), ("2 Days", 48 * HOUR), ("1h30m", 5400), ("1.5 hrs", 5400), ("1 day, 2s", 86402)],
)
def test_a_deadline_is_read_as_people_write_it(typed, seconds):
    assert deadlines.read_deadline(typed) == seconds


@pytest.mark.parametrize("typed", ["48", "", "0h", "-1h", "2 months", "5ms", "9999d", "tomorrow"])
def test_a_deadline_that_is_no_length_of_time_starts_no_fight(typed):
    set_up("d20_rp")
    assert "deadline" in refused("start", "bridge", "Aiko", "vs", "Ren", f"--deadline={typed}")
    assert not Store(Path()).fight_names()


def test_the_manuals_ambush_plays_as_shown(monkeypatch):
    kumite("new", "lanterns", "--ruleset", "d20_rp")
    monkeypatch.chdir("lanterns")
    write("characters/bandit.yaml", blocks("docs/auto_play.md", "yaml")[0])
    for line in blocks("docs/auto_play.md", "sh")[0].splitlines():
        run(line)
    assert (status()["round"], status()["missing"]) == (2, ["Aiko"])


def test_undoing_a_secret_call_shows_in_no_players_status(wait):
    start("ninpocho", "--auto", "--deadline", "10h")
    wait(4)
    before = fight("status", "--format", "json").stdout
    fight("call", "note", "Rain.", "--secret")
    fight("undo")
    assert fight("status", "--format", "json").stdout == before


def test_an_npc_that_is_handed_to_a_player_has_a_full_deadline(wait):
    start("ninpocho", "--deadline", "1h", sides=("Aiko", "vs", "Bandit"))
    post("Aiko", "pass")
    wait(5)
    edit("characters/bandit.yaml", "npc: true", "")
    fight("amend", "Bandit")
    assert (status()["round"], status()["seconds_left"]) == (1, HOUR)


def stop_by_a_changed_rule(wait):
    set_up("ninpocho")
    write("house_rules/calm.py", "import kumite\n@kumite.hook\ndef round_ends(fight):\n    pass\n")
    write("campaign.yaml", "ruleset: ninpocho\nhouse_rules: [calm]\n")
    fight("start", "bridge", "Aiko", "vs", "Ren", "--auto", "--deadline", "1h")
    edit("house_rules/calm.py", "pass", "return")
    wait(2)
    assert status()["held"] == "fault"


def test_nobody_is_passed_for_the_time_that_a_changed_rule_stopped_play(wait):
    stop_by_a_changed_rule(wait)
    fight("accept", "calm")
    assert (status()["round"], status()["seconds_left"]) == (1, HOUR)


def nagging(*options, sides=("Bandit", "vs", "Ren"), ruleset="pow_agl"):
    """A fight whose NPC goes first, and brings up a reminder with each turn."""
    set_up(ruleset)
    edit("techniques/all.yaml", "{", "{reminders: [Grass catches fire.], ")
    sheet = f"name: Bandit\nnpc: true\n{SHEETS[ruleset]}techniques: [Ember]\ntactics: [Ember at enemy]\n"
    write("characters/bandit.yaml", sheet)
    return fight("start", "bridge", *sides, *options)


def test_the_moderators_pass_in_a_stopped_fight_is_not_put_down_to_a_deadline():
    assert "about to play" in nagging("--auto").stdout
    fight("resolve", "--dry-run", "--pass", "Ren")
    fight("resolve", "--yes")
    assert events(kind="pass") == ["Ren sent no post, and passes."]


def test_a_stopped_step_plays_on_after_the_late_fighter_leaves(wait):
    nagging("--deadline", "1h", sides=("Bandit", "vs", "Ren", "Aiko"), ruleset="ninpocho")
    wait(2)
    assert status()["held"] == "review"
    fight("leave", "Aiko")
    fight("resolve", "--yes")
    assert events(kind="pass") == ["Ren missed the deadline, and passes."]


def test_an_npcs_second_reminder_waits_for_a_preview_in_which_it_can_be_adjusted():
    nagging("--auto")
    post("Ren", "pass")
    assert refused("resolve").count("Grass") == 1
    fight("resolve", "--yes")
    assert (status()["round"], status()["held"]) == (2, "review")


def test_the_moderators_post_for_an_npc_is_not_swapped_for_its_tactics_when_it_becomes_illegal():
    nagging("--auto", ruleset="ninpocho")
    post("Bandit", "Ember at Ren")
    edit("characters/bandit.yaml", "techniques: [Ember]\ntactics: [Ember at enemy]", "")
    fight("amend", "Bandit")
    post("Ren", "pass")
    assert (status()["round"], status()["held"]) == (1, "fault")
    assert "Bandit's post can no longer be played" in refused("resolve")
    assert "Round 1" in post("Bandit", "pass").stdout


def test_an_adjustment_that_lapses_in_an_automatic_step_is_told():
    start("ninpocho", "--auto")
    post("Aiko", "Ember at Ren")
    fight("call", "adjust", "Aiko", "1", "+15%", "damage")
    post("Aiko", "attack Ren")
    last = post("Ren", "pass")
    assert "lapses" in last.stderr
    assert "lapses" not in last.stdout


@pytest.mark.parametrize("restored", [False, True])
def test_a_post_shows_its_steps_though_the_web_table_got_to_them_first(monkeypatch, restored):
    start("pow_agl", "--auto", sides=("Bandit", "vs", "Ren"))
    if restored:
        kumite("backup", "monday.db"), kumite("restore", "monday.db", "--yes")
    keep = StoredFight.post
    monkeypatch.setattr(StoredFight, "post", lambda *given: (keep(*given), Store(Path()).play_due())[0])
    rounds = json.loads(post("Ren", "attack Bandit", "--format", "json").stdout)["rounds"]
    actors = [{each["actor"] for each in played["events"] if each["kind"] == "action"} for played in rounds]
    assert actors == [{"Ren"}, {"Bandit"}]


def test_nobody_is_passed_for_the_time_that_a_rule_was_changed_and_changed_back(wait):
    stop_by_a_changed_rule(wait)
    edit("house_rules/calm.py", "return", "pass")
    post("Aiko", "pass")
    assert (status()["missing"], status()["seconds_left"]) == (["Ren"], HOUR)


def test_an_undo_says_whose_turn_it_took_back():
    start("pow_agl", "--auto", sides=("Ren", "vs", "Bandit x2"))
    post("Ren", "pass")
    undone = [fight("undo").stdout.splitlines()[0] for _ in range(3)]
    assert undone == [f"Undid {name}'s turn in round 1." for name in ("Bandit 2", "Bandit 1", "Ren")]
