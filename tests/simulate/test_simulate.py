import gc
import json

import pytest

from tests.command_line import kumite, refusal
from tests.simulate.fights import DUEL, figures, write

pytestmark = pytest.mark.usefixtures("_folder")

BRITTLE = """\
import kumite as k
@k.hook
def round_ends(fight):
    1 / (fight.dice.seed not in ("1/37", "1/90"))
"""


def test_every_fight_is_counted_once():
    data = figures("duel.yaml", fights=333)
    assert (
        sum(data["wins"].values()) + data["draws"] == sum(data["lengths"].values()) == data["fights"] == 333
    )
    assert all(low < 0.5 < high for low, high in data["intervals"].values())
    assert data["attacks"] > sum(row["hits"] for row in data["damage"]) > 333


def test_a_seed_fixes_the_figures():
    assert figures("duel.yaml") == figures("duel.yaml") != figures("duel.yaml", seed=2) | {"seed": "1"}


def test_a_team_that_never_wins_is_listed_and_two_who_pass_draw():
    write("idle.yaml", DUEL.replace("level: 10,", "level: 10, tactics: pass,"))
    data = figures("idle.yaml", fights=2)
    assert (data["wins"], data["draws"], data["lengths"]) == ({"Aiko": 0, "Ren": 0}, 2, {"1000": 2})


def test_damage_is_what_the_pool_lost():
    write("sitting.yaml", DUEL.replace("name: Ren,", "name: Ren, now: {hp: 9}, tactics: pass,"))
    (row,) = figures("sitting.yaml")["damage"]
    assert (row["fighter"], row["pool"], row["total"]) == ("Aiko", "hp", 900)


def test_a_files_rounds_and_dice_are_left_out_with_a_warning():
    write("told.yaml", f"{DUEL}rounds: [{{Aiko: attack Ren}}]\ndice: {{Aiko: {{attack: [20]}}}}\n")
    assert figures("told.yaml") == figures("duel.yaml")
    warnings = kumite("simulate", "told.yaml", "--fights", 1).stderr
    assert "told.yaml:5: A simulation leaves out the file's rounds." in warnings
    assert "told.yaml:6: A simulation leaves out the file's dice." in warnings


def test_a_files_seed_is_used_and_a_fresh_one_is_told():
    write("seeded.yaml", f"{DUEL}seed: oak\n")
    run = kumite("simulate", "seeded.yaml", "--fights", 1, "--format", "json")
    assert (json.loads(run.stdout)["seed"], run.stderr) == ("oak", "")
    assert kumite("simulate", "duel.yaml", "--fights", 1).stderr.startswith("Seed: ")


def test_an_illegal_tactic_gives_way_and_the_report_shows_it():
    tactics = "tactics: [[attack enemy, attack enemy, attack enemy, attack enemy], attack enemy]"
    write("greedy.yaml", DUEL.replace("name: Aiko,", f"name: Aiko, {tactics},"))
    data = figures("greedy.yaml")
    assert [row["times"] > 0 for row in data["tactics"]] == [False, True, False]
    assert "never" in kumite("simulate", "greedy.yaml", "--fights", 5).stdout


def test_a_typo_in_tactics_is_refused_with_its_line():
    write("typo.yaml", DUEL.replace("name: Ren,", "name: Ren, tactics: atack enemy,"))
    for command in ("simulate", "check", "resolve"):
        assert "typo.yaml:4: Ren: 'atack Aiko' is not understood." in refusal(command, "typo.yaml")


def test_a_rule_that_raises_is_named_with_the_first_fight_that_it_broke():
    write("brittle.py", BRITTLE)
    for jobs in (1, 2):
        said = refusal("simulate", "duel.yaml", "--house-rule", "brittle.py", "--seed", 1, "--jobs", jobs)
        assert "brittle.py:4: Fight 37: The rule brittle raised ZeroDivisionError" in said


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["duel.yaml", "--fight", "bridge"],
        ["duel.yaml", "--replay", 3],
        ["duel.yaml", "--format", "bbcode"],
        ["duel.yaml", "--fights", 0],
    ],
)
def test_options_that_cant_be_honoured_are_bad_usage(arguments):
    assert not kumite("simulate", *arguments, status=2).stdout


def test_a_run_leaves_the_garbage_collector_as_it_found_it():
    usual = gc.get_threshold()
    gc.set_threshold(701, 11)
    try:
        figures(write("duel.yaml", DUEL), fights=3)
        assert gc.get_threshold()[:2] == (701, 11)
    finally:
        gc.set_threshold(*usual)
