import shlex
from pathlib import Path

import pytest

from kumite.loading.installed import load_ruleset
from kumite_app.files.document import Document
from kumite_app.store import new_campaign as scaffold
from tests.campaign.table import RULESETS, SHEETS, fight, status, write
from tests.command_line import kumite, refusal


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_new_campaign_passes_its_check_and_plays_as_it_suggests(ruleset):
    advice = kumite("new", "my saga", "--ruleset", ruleset).stderr.splitlines()
    assert shlex.split(advice[1]) == ["cd", "my saga"]
    kumite("-C", "my saga", "check")
    kumite(*shlex.split(advice[2])[1:])
    fight("resolve", *(f"--pass={name}" for name in status()["players"]))
    assert status()["round"] == 2
    assert Path("kumite.db").stat().st_mode & 0o777 == 0o600


def test_the_examples_keep_the_demos_comments_and_lose_its_teams_and_tactics(monkeypatch):
    sheet = SHEETS["d20_rp"].replace("\n", "\n    ")
    demo = (
        "ruleset: d20_rp\ntechniques:\n  # Her best.\n  Ember: {kind: ninjutsu, rank: C}\nfighters:\n"
        f"  # A quick one.\n  - name: Aiko  # Or Ai.\n    team: Leaf\n"
        f"    tactics:\n      - pass\n    {sheet}\n"
        "  - {name: Ren, team: Leaf, level: 3, rank: genin, mods: {}}\n"
    )
    monkeypatch.setattr(scaffold, "demo_document", lambda ruleset: Document(demo, "demo"))
    kumite("new", ".", "--ruleset", "d20_rp")
    assert "\n# A quick one.\nname: Aiko  # Or Ai.\nlevel: 10\n" in Path("characters/aiko.yaml").read_text()
    assert "# Her best." in Path("techniques/examples.yaml").read_text()
    assert "Leaf" not in Path("characters/ren.yaml").read_text()


def test_a_ruleset_without_a_demo_gets_its_sample_sheets(monkeypatch):
    monkeypatch.setattr(type(load_ruleset("d20_rp")), "demo", None)
    kumite("new", ".", "--ruleset", "d20_rp")
    assert "Started first" in fight("start", "first", "Ash", "vs", "Birch").stdout


def test_nothing_is_overwritten_or_left_half_made():
    write("house_rules/README.txt", "mine")
    assert "already exists" in refusal("new", ".", "--ruleset", "d20_rp")
    assert [path.read_text() for path in Path().rglob("*") if path.is_file()] == ["mine"]
    kumite("new", "saga", "--ruleset", "d20_rp")
    assert "already holds a campaign" in refusal("new", "saga", "--ruleset", "ninpocho")


def test_a_misspelt_ruleset_makes_no_folder():
    assert "Did you mean 'ninpocho'?" in refusal("new", "saga", "--ruleset", "ninpoco")
    assert not Path("saga").exists()
