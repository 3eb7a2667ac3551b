"""A fight that rolls no die is played once, and its end is stated with no interval."""

import json
from pathlib import Path

import pytest

from kumite_app.simulate import running
from tests.command_line import kumite

pytestmark = pytest.mark.usefixtures("_folder")

# Three blows a turn each leave 10 POW, a T2 injury of weight 2. The eighth lands in round 3.
ROUT = """\
ruleset: pow_agl
fighters:
  - name: Aiko
    stats: {pow: 20, agl: 20, sol: 5}
    chakra: 99
    tactics: [{post: [attack Ren, attack Ren, attack Ren]}]
  - {name: Ren, stats: {pow: 10, agl: 10, sol: 5}, chakra: 99, tactics: [{post: [block, block, block]}]}
"""
SCRATCH = """\
import kumite as k

@k.hook
def round_starts(fight):
    fight.hurt(fight.fighters["Ren"], {amount}, "a scratch")
"""


@pytest.fixture(autouse=True)
def _files(_folder):
    Path("rout.yaml").write_text(ROUT, "utf-8")
    Path("flat.py").write_text(SCRATCH.format(amount=2), "utf-8")
    Path("rolled.py").write_text(
        SCRATCH.format(amount='fight.die(fight.fighters["Ren"], 4, "damage")'), "utf-8"
    )


def simulated(*options):
    return kumite("simulate", "rout.yaml", "--fights", "30", "--seed", "1", "--jobs", "1", *options).stdout


def test_the_end_is_stated_with_no_interval():
    text = simulated()
    assert "No die is rolled, so every fight goes the same way\n  Aiko wins in round 3." in text
    assert "interval" not in text


def test_one_fight_is_played_and_counted_for_all(monkeypatch):
    batches, play = [], running.play_batch
    monkeypatch.setattr(running, "play_batch", lambda *given: batches.append(given[2]) or play(*given))
    data = json.loads(simulated("--format", "json"))
    assert batches == [range(1, 2)]
    assert (data["no_dice"], data["intervals"], data["wins"]) == (True, None, {"Aiko": 30, "Ren": 0})
    assert (data["lengths"], data["damage"][0]["hits"]) == ({"3": 30}, 8 * 30)


def test_a_comparison_states_both_ends_with_no_noise():
    text = simulated("--compare", "flat.py")
    assert "Without: Aiko wins in round 3.\n  With:    Aiko wins in round 2." in text
    assert "It does not change who wins.\nIt changes the length." in text
    assert "noise" not in text.lower()
    rounds = json.loads(simulated("--compare", "flat.py", "--format", "json"))["compare"]["rounds"]
    assert rounds == {"difference": -1, "margin": None, "p_value": None, "beyond_noise": True}


def test_a_rule_that_rolls_a_die_brings_the_intervals_back():
    data = json.loads(simulated("--compare", "rolled.py", "--format", "json"))
    assert (data["no_dice"], data["compare"]["without"]["no_dice"]) == (False, True)
    assert len(data["lengths"]) > 1
    assert data["intervals"]["Aiko"][0] < 1
