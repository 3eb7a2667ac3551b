from pathlib import Path

import pytest

from tests.command_line import kumite, refusal
from tests.simulate.fights import DUEL, figures, write

pytestmark = pytest.mark.usefixtures("_folder")

HEAD_START = """\
import kumite as k

class Fields(k.SheetFields):
    wounded: k.Whole = 0

@k.hook
def joins(fighter):
    fighter.pools["hp"].now -= fighter.sheet.wounded
"""


def test_each_side_is_the_run_that_would_be_made_alone():
    data = figures("duel.yaml", "--compare", "frail.py")
    comparison = data.pop("compare")
    assert data == figures("duel.yaml", "--house-rule", "frail.py")
    assert comparison["without"].items() <= figures("duel.yaml").items()
    gained = data["wins"]["Aiko"] - comparison["without"]["wins"]["Aiko"]
    assert comparison["wins"]["Aiko"]["difference"] == gained / 100
    assert comparison["wins"]["Aiko"]["beyond_noise"]
    assert comparison["rounds"]["difference"] < 0


def test_a_rule_that_does_nothing_changes_no_fight():
    write("idle.py", "import kumite as k\n@k.hook\ndef joins(): pass\n")
    comparison = figures("duel.yaml", "--compare", "idle.py")["compare"]
    assert comparison["rounds"] == {"difference": 0, "margin": 0, "p_value": 1, "beyond_noise": False}
    text = kumite("simulate", "duel.yaml", "--compare", "idle.py", "--fights", 20).stdout
    assert "The change in who wins is within the noise." in text


def test_the_rule_may_be_listed_or_not_and_named_or_given_as_a_file():
    expected = figures("duel.yaml", "--compare", "frail.py")
    write("listed.yaml", f"{DUEL}house_rules: [frail]\n")
    assert figures("listed.yaml", "--compare", "frail.py") == expected
    assert figures("duel.yaml", "--house-rule", "frail.py", "--compare", "frail") == expected
    write("campaign.yaml", "ruleset: d20_rp\n")
    with open("frail.py") as rule:
        write("house_rules/frail.py", rule.read())
    assert (
        figures("duel.yaml", "--compare", "frail") == figures("listed.yaml", "--compare", "frail") == expected
    )


def test_a_file_may_use_the_rules_own_keys_on_both_sides():
    write("wounds.py", HEAD_START)
    write("hurt.yaml", DUEL.replace("name: Ren,", "name: Ren, wounded: 12,"))
    data = figures("hurt.yaml", "--compare", "wounds.py")
    assert data["compare"]["without"]["wins"] == figures("duel.yaml")["wins"] != data["wins"]


def test_an_unknown_rule_is_refused():
    assert "--compare: There is no house rule 'fragile'." in refusal(
        "simulate", "duel.yaml", "--compare", "fragile"
    )


def test_a_mechanic_that_the_rule_replaces_is_back_without_it():
    write("no_crits.py", 'REPLACES = "d20_rp.criticals"\n')
    data = figures("duel.yaml", "--compare", "no_crits.py")
    assert data["compare"]["without"]["lengths"] == figures("duel.yaml")["lengths"] != data["lengths"]


def test_a_tactic_that_posts_the_rules_verb_is_passed_over_without_it():
    write(
        "second_wind.py",
        Path(__file__).parents[2].joinpath("examples/house_rules/second_wind.py").read_text(),
    )
    tactics = "name: Ren, tactics: [{if: my hp below 50%, post: second wind}, attack enemy],"
    write("wind.yaml", DUEL.replace("name: Ren,", tactics))
    write("plain.yaml", DUEL.replace("name: Ren,", "name: Ren, tactics: [attack enemy],"))
    without = figures("wind.yaml", "--compare", "second_wind.py", fights=20)["compare"]["without"]
    assert without["lengths"] == figures("plain.yaml", fights=20)["lengths"]
    write("wind.yaml", DUEL.replace("name: Ren,", tactics.replace("wind", "wnd")))
    assert "not understood" in refusal("simulate", "wind.yaml", "--compare", "second_wind.py")
