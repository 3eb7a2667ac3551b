import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from kumite import Refusal, limits
from kumite.loading.installed import run_rule
from kumite.loading.time_limit import watching
from kumite.sheets.given_dice import GivenDice
from kumite_app.cli import main
from tests.web.table import FIGHT, Table, words

DUEL = "ruleset: ninpocho\nfighters: [{name: Aiko, rank: C}, {name: Ren, rank: C}]\n"
OPENING = "import sys\nfrom kumite import Action, hook, modifies, verb\n"
FAULTS = {"while True: pass": "was stopped after", "sys.exit(0)": "exit"}


@pytest.fixture(autouse=True)
def _short_limit(monkeypatch):
    monkeypatch.setattr(limits, "RULE_SECONDS", 0.2)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("command", ["resolve", "check", "simulate"])
@pytest.mark.parametrize("place", ["\nif True:", "@modifies('max_hp')\ndef stall(fight, fighter, number):"])
def test_a_rule_that_loops_or_exits_is_named_with_its_line(tmp_path, place, command, fault):
    duel, rule = tmp_path / "duel.yaml", tmp_path / "stall.py"
    duel.write_text(DUEL)
    rule.write_text(f"{OPENING}{place}\n    {fault}\n")
    result = CliRunner().invoke(main, [command, str(duel), "--house-rule", str(rule)])
    assert result.exit_code == 1
    assert "stall.py:5" in result.output
    assert FAULTS[fault] in result.output.lower()


@pytest.mark.parametrize("fault", FAULTS)
def test_the_web_table_says_so_stores_nothing_and_stays_up(tmp_path, fault):
    table, rule = Table(tmp_path, start=False), tmp_path / "house_rules/stall.py"
    rule.parent.mkdir()
    rule.write_text(f"{OPENING}@hook\ndef round_ends(fight):\n    {fault}\n")
    (tmp_path / "campaign.yaml").write_text("ruleset: ninpocho\nhouse_rules: [stall]\n")
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    table.post("Aiko", "pass")
    table.post("Ren", "pass")
    step = table.fight.progress().step
    with ThreadPoolExecutor() as threads:
        page = threads.submit(table.send, "moderator", "resolve", step=step).result()
    assert "The rule stall" in words(page)
    assert FAULTS[fault] in words(page)
    assert table.fight.progress().step == step
    table.post("Aiko", "pass")


def rule_from(tmp_path, source):
    module = run_rule(tmp_path / "slow.py", source).module
    return module, watching({module.__name__: "slow"})


def test_a_rule_that_catches_errors_is_stopped_too(tmp_path):
    source = "def spin():\n while True:\n  try:\n   while True: pass\n  except Exception: pass\n"
    rule, watch = rule_from(tmp_path, source)
    with pytest.raises(Refusal, match="slow was stopped"), watch:
        rule.spin()


def test_many_short_calls_and_a_wait_for_dice_are_not_stopped(tmp_path):
    source = (
        "import time\ndef nap(): time.sleep(0.005)\ndef roll(dice): return dice.face('Aiko', 'check', 6)\n"
    )
    rule, watch = rule_from(tmp_path, source)
    with watch:
        for _ in range(80):
            rule.nap()
        face = rule.roll(GivenDice("", ask=lambda *_: time.sleep(0.5) or 4))
    assert face == 4


def test_a_rule_that_reacts_to_itself_is_named(tmp_path):
    duel, rule = tmp_path / "duel.yaml", tmp_path / "echo.py"
    duel.write_text(DUEL)
    rule.write_text(
        f"{OPENING}class Again(Action):\n    def perform(self, fight, fighter): pass\n"
        "@hook\ndef after_action(fight, fighter): return Again(actor=fighter.name)\n"
    )
    assert (
        "the rule echo" in CliRunner().invoke(main, ["resolve", str(duel), "--house-rule", str(rule)]).output
    )
