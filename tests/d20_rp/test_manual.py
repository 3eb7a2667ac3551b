"""The manual's blocks and lines, the examples and the demo all play."""

import json
import re

import pytest
from ruamel.yaml import YAML

from kumite.loading.installed import load_ruleset
from kumite.posts.calls import read_call
from kumite.posts.posts import read_post
from kumite.testing import Table
from tests.command_line import kumite
from tests.d20_rp.dojo import DEEP_CHAKRA, STURDY, dojo
from tests.docs import ROOT, blocks

PAGE = (ROOT / "docs/d20_rp.md").read_text(encoding="utf-8")
RULESET = load_ruleset("d20_rp")
STARTERS = YAML(typ="safe").load(RULESET.starter)["techniques"]
ENCOUNTER, TECHNIQUE = blocks("docs/d20_rp.md", "yaml")


def first_column(start, end):
    section = PAGE.partition(start)[2].partition(end)[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    assert cells
    return [line for cell in cells for line in re.findall("`(.*?)`", cell)]


def resolve(path, *options):
    return json.loads(kumite("resolve", path, "--format", "json", "--view", "moderator", *options).stdout)


def test_the_manuals_encounter_plays(tmp_path):
    (tmp_path / "fight.yaml").write_text(ENCOUNTER)
    assert len(resolve(tmp_path / "fight.yaml", "--seed", 1)["rounds"]) == 2


def test_the_manuals_technique_has_every_effect_that_it_shows():
    technique = {"name": "Frost Bind", **YAML(typ="safe").load(TECHNIQUE)["techniques"]["Frost Bind"]}
    table = dojo({"*": {"chance": 40}}, Aiko={"techniques": [technique], "now": {"hp": 1}})
    table.play(Aiko="Frost Bind at Ren", Ren="attack Aiko")
    assert (table.pool("Aiko", "hp"), table.lost("Ren", "chakra"), table.level("Ren", "Frost Bind")) == (
        4,
        3,
        1,
    )


@pytest.mark.parametrize("line", first_column("## Posts", "## Techniques"))
def test_every_line_in_the_manual_is_understood(line):
    file = YAML(typ="safe").load(ENCOUNTER)
    sheets = {sheet["name"]: sheet for sheet in file["fighters"]}
    table = Table("d20_rp", sheets, techniques=STARTERS | file["techniques"])
    assert len(read_post(table.fight, table["Aiko"], line).actions) == 1


@pytest.mark.parametrize("line", first_column("## For the moderator", "A late joiner"))
def test_every_call_in_the_manual_is_understood(line):
    assert read_call(dojo().fight, line).action.actor in line


@pytest.mark.parametrize("name", [name for name, fields in STARTERS.items() if not fields.get("combo")])
def test_every_starter_technique_does_something(name):
    sheet = {"techniques": [{"name": name, **STARTERS[name]}], "chakra_control": 5, "now": {"hp": 1}}
    table = dojo({"*": {"duration": 4}}, Aiko=sheet | DEEP_CHAKRA, Ren=STURDY)
    harmless = STARTERS[name].get("damage") == 0 or STARTERS[name].get("chakra") == "passive"
    table.play(Aiko=name if harmless else f"{name} at Ren").play().play()
    kinds = {event.kind for each in table.report().rounds for event in each.events}
    assert kinds & {"damage", "status", "pool"}


def test_the_manual_counts_the_starters():
    assert f"[{len(STARTERS)} starters]" in PAGE


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/d20_rp_*.yaml")), ids=lambda path: path.stem)
def test_an_example_passes_its_check_and_plays_all_of_its_rounds(path):
    kumite("check", path)
    assert len(resolve(path)["rounds"]) == len(YAML(typ="safe").load(path)["rounds"])


@pytest.mark.parametrize("seed", range(25))
def test_the_demo_is_won_under_any_seed(seed):
    assert resolve(RULESET.demo, "--seed", seed, "--finish")["state"] == "won"


def test_the_demos_teams_are_near_even():
    run = kumite("simulate", RULESET.demo, "--fights", 200, "--seed", 1, "--jobs", 1, "--format", "json")
    assert min(json.loads(run.stdout)["wins"].values()) >= 70
