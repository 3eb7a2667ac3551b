import re
from pathlib import Path

import pytest

from kumite import Refusal
from kumite.testing import Table
from kumite_app.formats.by_name import FORMATS
from tests.authoring.bench import as_json, write
from tests.command_line import kumite
from tests.docs import ROOT

PACKAGE = ROOT / "examples" / "moot" / "kumite_moot"
DEMO = PACKAGE / "demo.yaml"


def test_it_is_under_200_lines():
    assert sum(len(path.read_text().splitlines()) for path in PACKAGE.glob("*.py")) < 200


def test_the_bar_rises_until_the_speaker_stumbles():
    # 4 + 4 + 2 wit is 10, which meets bars of 6, 8 and 10, and not 12.
    table = Table("moot", dice={"Aiko": {"attack": 4, "damage": 1}}).play(Aiko=["attack Ren"] * 5)
    assert table.total("bar") == [6, 8, 10, 12]
    assert (table.lost("Ren", "poise"), table.lost("Aiko", "poise")) == (3, 2)


def test_a_stumble_silences_the_whole_side_and_no_other():
    speakers = {"Ash": {"team": "Mill", "wit": 1}, "Bo": {"team": "Mill", "wit": 3}, "Cy": {}}
    table = Table("moot", speakers, dice={"*": {"attack": 6, "damage": 4}, "Bo": {"attack": 1}})
    table.play(Ash="attack Cy", Bo="attack Cy", Cy="attack Ash")
    assert [table.lost(name, "poise") for name in speakers] == [4, 2, 0]


def test_a_speaker_with_no_poise_sits_down_until_healed():
    speakers = {"Ash": {"team": "Mill", "now": {"poise": 0}}, "Bo": {"team": "Mill"}, "Cy": {}}
    table = Table("moot", speakers)
    assert table["Ash"].out
    assert not table.play(moderator="heal Ash 1")["Ash"].out


def test_a_turn_has_breath_for_five_points():
    with pytest.raises(Refusal, match="costs 6 breath, with 5 left"):
        Table("moot").play(Aiko=["attack Ren"] * 6)


def test_an_effect_lasts_for_its_bearers_turns():
    doubt = {"Doubt": {"sting": "1", "effects": [{"modifier": "point", "value": -1, "lasts": "1 turn"}]}}
    speakers = {"Ash": {"wit": 1}, "Bo": {"wit": 3, "arguments": ["Doubt"]}}
    table = Table("moot", speakers, dice={"*": {"attack": 4, "damage": 1}}, arguments=doubt)
    assert table.play(Ash="attack Bo", Bo="Doubt at Ash").total("point", "Ash") == [8]
    assert table.play(Ash="attack Bo", Bo="pass").total("point", "Ash") == [9]


def test_a_point_has_one_target():
    with pytest.raises(Refusal, match="one target"):
        Table("moot").play(Aiko="attack Ren and Aiko")


@pytest.mark.parametrize("form", FORMATS)
def test_it_resolves_in_every_format(form):
    assert "Old Charter" in kumite("resolve", DEMO, "--seed", 1, "--finish", "--format", form).stdout


def test_it_has_a_demo_sheets_and_rules():
    assert "moot" in kumite("plugins").stdout
    assert as_json("demo", "moot", "--seed", 2)["state"] == "won"
    assert as_json("sheet", DEMO)["Miller"][0]["total"] == "18"
    assert "No problems" in kumite("check", DEMO).stdout
    assert "FIRST_BAR = 6" in kumite("rules", "moot", "points").stdout


def test_it_simulates():
    result = as_json("simulate", DEMO, "--fights", 20, "--jobs", 1, "--seed", 1)
    assert sum(result["wins"].values()) + result["draws"] == 20
    assert result["attacks"] > 20


def test_it_is_coached():
    # The default opens with the first argument, which here always stumbles.
    encounter = (
        "ruleset: moot\narguments: {Rant: {difficulty: 20}, Barb: {sting: 2d6}}\n"
        "fighters: [{name: Miller, wit: 2, arguments: [Rant, Barb]}, {name: Sexton, wit: 2}]"
    )
    result = kumite("coach", write("pond.yaml", encounter), "Miller", "--effort", 1, "--jobs", 1, "--seed", 1)
    before, after = map(float, re.findall(r"wins ([\d.]+)%", result.stderr))
    assert "Barb at enemy" in result.stdout
    assert after > before


def test_it_runs_a_campaign_whose_export_verifies(monkeypatch):
    kumite("new", "village", "--ruleset", "moot")
    monkeypatch.chdir(Path("village"))
    kumite("check")
    kumite("fight", "start", "pond", "Miller", "Carter", "vs", "Sexton")
    kumite("fight", "post", "Miller", input="The Old Charter at Sexton")
    kumite("fight", "post", "Carter", input="pass")
    assert "Miller tries The Old Charter on Sexton" in kumite("fight", "resolve").stdout
    kumite("fight", "end")
    kumite("verify", write("pond.yaml", kumite("fight", "export").stdout))
