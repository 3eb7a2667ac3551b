import json
import re

import pytest

from benchmarks.draws import STARTER
from tests.command_line import kumite, refusal
from tests.docs import ROOT, blocks

PAGE = "docs/pow_agl.md"


def resolved(path, *options):
    return kumite("resolve", path, "--seed", 1, *options).stdout


def test_the_manuals_encounter_gives_the_advice_that_it_shows(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(blocks(PAGE, "yaml")[0], encoding="utf-8")
    printed = " ".join(resolved(path).split())
    assert [line for line in blocks(PAGE, "text")[0].splitlines() if line not in printed] == []


def test_the_manual_counts_the_starter_techniques():
    assert re.findall(r"the (\d+) starters", (ROOT / PAGE).read_text("utf-8")) == [str(len(STARTER))]


@pytest.mark.parametrize("name", ["2v2", "map"])
def test_an_example_plays_three_rounds_with_nothing_skipped_and_tactics_win_it(name):
    path = ROOT / f"examples/pow_agl_{name}.yaml"
    rounds = json.loads(resolved(path, "--format", "json"))["rounds"]
    assert len(rounds) == 3
    assert "skipped" not in [event["kind"] for each in rounds for event in each["events"]]
    assert json.loads(resolved(path, "--format", "json", "--finish"))["winner"] == "Leaf"


@pytest.mark.parametrize("form", ["text", "markdown", "bbcode", "json"])
def test_the_hidden_scouts_place_is_in_the_moderators_view_alone(form):
    path, place = ROOT / "examples/pow_agl_map.yaml", re.compile(r"\b12,\s+14\b")
    assert place.search(resolved(path, "--format", form, "--view", "moderator"))
    assert not place.search(resolved(path, "--format", form))


def test_the_demo_is_won():
    assert json.loads(kumite("demo", "pow_agl", "--format", "json").stdout)["winner"] == "Aiko"


def test_the_sheet_marks_the_values_that_are_ours():
    assert kumite("sheet", ROOT / "examples/pow_agl_map.yaml").stdout.count("(ours)") == 4 * 2


def test_a_refusal_on_a_later_turn_names_its_line_and_prints_no_result(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(blocks(PAGE, "yaml")[0].replace("move toward Aiko, ", ""), encoding="utf-8")
    assert "duel.yaml:9: Ren's grab reaches 2 m, and Aiko is 14 m away." in refusal("resolve", path)


def test_check_finds_a_fighter_left_off_the_map(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(blocks(PAGE, "yaml")[0].replace("at: [14, 0], ", ""), encoding="utf-8")
    assert "Ren has no 'at' although others do" in kumite("check", path, status=1).output
