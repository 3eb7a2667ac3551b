import runpy
import shutil
import tomllib
from pathlib import Path

import pytest

from tests.authoring.bench import RULESETS, install, run_pytest, write
from tests.command_line import kumite, refusal

# A game with no tactics and no number called damage.
STARING = """
    import kumite as k

    NERVE = k.Quantity("nerve", "How long one can stare.")

    class Staring(k.Ruleset):
        name, sheet, sample = "staring", k.Sheet, {}
        gauges = (k.Gauge("calm", "Calm", NERVE),)

        def waiting(self, fight):
            return list(fight.fighters.values())

        def play(self, fight, posts):
            fight.end_round()
"""


def run_test_in(path):
    (test,) = [each for name, each in runpy.run_path(path).items() if name.startswith("test_")]
    test()


@pytest.mark.parametrize("ruleset", [*RULESETS, "staring"])
def test_the_rules_test_passes_and_fails_without_the_rule(ruleset, site):
    install(site, "staring", {"kumite.rulesets": {"staring": "staring:Staring"}}, staring=STARING)
    kumite("new-rule", "edge", "--ruleset", ruleset)
    run_test_in("house_rules/test_edge.py")
    shutil.copytree("house_rules", "emptied")
    write("emptied/edge.py", "")
    with pytest.raises(AssertionError):
        run_test_in("emptied/test_edge.py")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_rule_already_changes_a_fight_and_is_named_in_it(ruleset):
    write("demo.yaml", kumite("demo", ruleset, "--source").stdout)
    kumite("new-rule", "keen", "--ruleset", ruleset)
    played = kumite("resolve", "demo.yaml", "--seed", 1, "--finish", "--house-rule", "house_rules/keen.py")
    assert "keen" in played.stdout


def test_plain_pytest_passes_a_rule_and_a_package():
    kumite("new-rule", "edge", "--ruleset", "moot")
    kumite("new-rule", "keen", "--ruleset", "moot", "--package")
    assert "2 passed" in run_pytest().stdout


def test_a_packages_entry_point_finds_its_rule_and_it_depends_on_nothing(site, monkeypatch):
    kumite("new-rule", "Keen Edge", "--ruleset", "moot", "--package")
    project = tomllib.loads(Path("kumite-rule-keen-edge/pyproject.toml").read_text())["project"]
    assert project["dependencies"] == []
    install(site, "kumite_rule_keen_edge", project["entry-points"])
    monkeypatch.syspath_prepend(Path("kumite-rule-keen-edge").resolve())
    write("demo.yaml", kumite("demo", "moot", "--source").stdout + "house_rules: [keen_edge]")
    assert "+ 5 bonus (keen_edge)" in kumite("resolve", "demo.yaml", "--seed", 1, "--finish").stdout


@pytest.mark.parametrize("typed", ["Second Wind", "second-wind", " sécond  wind.py"])
def test_a_name_becomes_a_modules(typed):
    kumite("new-rule", typed, "--ruleset", "moot")
    assert sorted(p.name for p in Path("house_rules").iterdir()) == ["second_wind.py", "test_second_wind.py"]


@pytest.mark.parametrize(
    "typed",
    ["", "../up", "a/b", "2nd", "_x", "class", "random", "kumite", "test_x", "x_test", "火", "a" * 300],
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_written(typed):
    refusal("new-rule", typed, "--ruleset", "moot")
    assert not list(Path().iterdir())


@pytest.mark.parametrize("mine", ["edge.py", "test_edge.py"])
def test_it_never_overwrites_or_writes_half(mine):
    write(f"house_rules/{mine}", "mine")
    assert "already exists" in refusal("new-rule", "edge", "--ruleset", "moot")
    assert {p.name: p.read_text() for p in Path("house_rules").iterdir()} == {mine: "mine"}


def test_the_ruleset_is_the_campaigns_or_must_be_named():
    assert "--ruleset" in refusal("new-rule", "edge")
    assert "Did you mean 'moot'?" in refusal("new-rule", "edge", "--ruleset", "mot")
    write("campaign.yaml", "ruleset: moot")
    kumite("new-rule", "edge")
    assert 'RULESET = "moot"' in Path("house_rules/edge.py").read_text()
