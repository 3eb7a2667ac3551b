import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command_line import kumite, refusal

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.yaml"))


def report(*arguments):
    return json.loads(kumite("resolve", *arguments, "--format", "json").stdout)


def test_a_round_shows_the_dice_the_sum_and_each_pool(duel):
    text = kumite("resolve", duel()).stdout
    assert any(
        "Aiko" in line and "(15)" in line and "= 25" in line and "= 14" in line for line in text.splitlines()
    )
    assert "HP 21 - 4 = 17 / 21" in text
    assert "\x1b" not in text
    assert "█" not in text


def test_json_has_the_promised_shape(duel):
    data = report(duel())
    assert (data["format"], data["ruleset"], data["view"], data["state"], data["winner"]) == (
        1,
        "d20_rp",
        "public",
        "ongoing",
        None,
    )
    assert data["start"]["Ren"]["pools"]["hp"]["now"] == 21
    (played,) = data["rounds"]
    assert played["fighters"]["Ren"].keys() >= {"team", "out", "pools", "statuses", "at"}
    (action,) = [event for event in played["events"] if event["kind"] == "action"]
    assert (action["actor"], action["target"]) == ("Aiko", "Ren")
    assert action["working"][0].keys() >= {"label", "value", "source"}


def test_finish_plays_on_by_tactics(duel):
    assert report(duel(), "--finish", "--seed", 1)["state"] == "won"


def test_a_fresh_seed_is_told_and_repeats_the_fight(duel):
    first = kumite("resolve", duel(), "--finish")
    seed = first.stderr.split()[1]
    assert kumite("resolve", duel(), "--finish", "--seed", seed).stdout == first.stdout


def test_rounds_after_the_end_are_reported(duel):
    result = kumite(
        "resolve", duel("level: 12,", "level: 12, now: {hp: 1},", "dice:", "  - Aiko: attack Ren\ndice:")
    )
    assert "Aiko wins." in result.stdout
    assert "duel.yaml:13: The fight was over before round 2" in result.stderr


@pytest.mark.parametrize(
    "edit",
    [
        ("\n", "\r\n"),
        ("ruleset: d20_rp", "\ufeff---\nRuleset: D20_RP"),
        ("    level: 10", "\u00a0\u00a0\u00a0\u00a0Level: '10'  "),
        ("Aiko: attack Ren", "AIKO:\n      - Aiko: attack ren"),
        ("Aiko: attack Ren", "Aiko: |\n      [b]Actions[/b]\n      1. Attack Ren."),
        ("defence", "Defense"),
    ],
    ids=repr,
)
def test_a_file_as_people_save_it_gives_the_same_result(duel, edit):
    assert report(duel(*edit), "--seed", 1) == report(duel(), "--seed", 1)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("d20_rp", "d20rp"), "duel.yaml:1: There is no ruleset 'd20rp'. Did you mean 'd20_rp'?"),
        (("rounds:", "round:"), "duel.yaml:11: Unknown key 'round'. Did you mean 'rounds'?"),
        (("level: 10", "levle: 10"), "duel.yaml:6: Unknown key 'levle'. Did you mean 'level'?"),
        (("level: 10", "level: 1 0"), "duel.yaml:6: level: '1 0' is not a number."),
        (
            ("[Ember Shot]", "[Ember Shoot]"),
            "duel.yaml:9: techniques: 'Ember Shoot' is not among the techniques.",
        ),
        (
            ("Aiko: attack Ren", "Aiko: |\n      pass\n      attack Rne"),
            "duel.yaml:14: Aiko: There is no fighter 'Rne'.",
        ),
        (("Aiko: attack Ren", "Aikko: attack Ren"), "duel.yaml:12: There is no fighter 'Aikko'."),
        (("attack: 15", "atack: 15"), "duel.yaml:14: There is no purpose 'atack'."),
        (("damage: 3", "damage: 9"), "duel.yaml:14: Aiko's damage die is a d8, which has no face 9."),
        (("attack: 15", "attack: []"), "duel.yaml:14: Aiko's list of attack dice ran out"),
        (("    level: 10", "    level: 10\n    team: Ren"), "A fight needs two teams."),
        (
            ("techniques:\n", "house_rules: [../evil.py]\ntechniques:\n"),
            "duel.yaml:2: '../evil.py' is a path",
        ),
        (("rounds:", "rounds:" + "\n  - {}" * 1000), "limited to 1,000 rounds"),
        (("rounds:", "#" * 1_000_000 + "\nrounds:"), "limit of 1 MB"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_bad_input_gets_its_file_line_and_cause(duel, edit, message):
    assert message in refusal("resolve", duel(*edit), "--seed", 1)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(duel, encoding):
    path = Path(duel("Ren", "René"))
    path.write_bytes(path.read_text("utf-8").encode(encoding))
    assert "not UTF-8" in refusal("resolve", path)


def test_a_missing_file_and_bad_usage_have_their_own_exits(duel):
    assert "No such file" in refusal("resolve", "nowhere.yaml")
    assert "Did you mean 'resolve'?" in kumite("reslove", status=2).stderr


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_clean_and_gives_the_same_bytes_whatever_the_hash_seed(path):
    kumite("check", path)
    command = [
        sys.executable,
        "-m",
        "kumite_app",
        "resolve",
        path,
        "--finish",
        "--view",
        "moderator",
        "--seed",
        "7",
    ]
    runs = [
        subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert runs[0].stdout == runs[1].stdout
    assert b"Round 2" in runs[0].stdout


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl"])
def test_a_demo_plays_to_its_end_under_any_seed(ruleset):
    for seed in range(8):
        result = kumite("demo", ruleset, "--seed", seed, "--format", "json")
        assert json.loads(result.stdout)["state"] != "ongoing"
