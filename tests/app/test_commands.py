import json
from pathlib import Path

from kumite_app.cli import COMMANDS
from tests.command_line import kumite, refusal


def test_check_lists_every_problem_at_once(duel):
    message = refusal("check", duel("level: 10", "level: ten", "rank: C", "rnak: C", "wis: 1", "wiz: 1"))
    assert all(f"duel.yaml:{line}:" in message for line in (3, 6, 10))


def test_check_plays_the_rounds(duel):
    assert "No problems" in kumite("check", duel()).stdout
    assert "duel.yaml:12:" in refusal("check", duel("attack Ren", "attack Nobody"))


def test_check_finds_a_fault_in_any_file_of_a_campaign(duel):
    for folder in ("characters", "techniques"):
        Path(folder).mkdir()
    Path("campaign.yaml").write_text("ruleset: d20_rp\n")
    Path("techniques/fire.yaml").write_text("Spark:\n  kind: ninjutsu\n  rank: Z\n")
    Path("characters/bo.yaml").write_text("name: Bo\nrank: genin\nlevel: x\nmods: {con: 1}\n")
    message = refusal("check").replace("\\", "/")
    assert "techniques/fire.yaml:3:" in message
    assert "characters/bo.yaml:3:" in message


def test_a_sheet_shows_its_working(duel):
    sheets = json.loads(kumite("sheet", duel(), "--format", "json").stdout)
    assert sheets["Aiko"][0]["total"] == "17"
    assert "10 level" in kumite("sheet", duel()).stdout


def test_a_campaigns_sheet_is_found_by_a_short_name(duel):
    Path("characters").mkdir()
    Path("campaign.yaml").write_text("ruleset: d20_rp\n")
    Path("characters/one.yaml").write_text("name: Bo Lee\nrank: genin\nlevel: 4\nmods: {con: 6}\n")
    assert kumite("sheet", "lee").stdout.startswith("Bo Lee\n")
    assert "Bo Lee" in refusal("sheet", "Nobody")


def test_a_lone_sheet_needs_its_ruleset(duel):
    Path("bo.yaml").write_text("name: Bo\nrank: genin\nlevel: 4\nmods: {con: 6}\n")
    assert "--ruleset" in refusal("sheet", "bo.yaml")
    assert "10" in kumite("sheet", "bo.yaml", "--ruleset", "d20_rp").stdout.splitlines()[1]


def test_roll_takes_a_leading_minus_and_spaces():
    totals = json.loads(
        kumite("roll", "-1d6", "+", "1", "--times", 200, "--seed", 1, "--format", "json").stdout
    )["totals"]
    assert set(totals) == {-5, -4, -3, -2, -1, 0}


def test_help_and_completion_know_every_command():
    assert all(f"  {name} " in kumite("--help").stdout for name in COMMANDS)
    assert "_KUMITE_COMPLETE" in kumite("completion", "bash").stdout
    typing = {"_KUMITE_COMPLETE": "bash_complete", "COMP_WORDS": "kumite res", "COMP_CWORD": "1"}
    assert kumite(env=typing, prog_name="kumite").stdout.split() == ["plain,resolve", "plain,restore"]


def test_plugins_lists_the_rulesets():
    assert all(name in kumite("plugins").stdout for name in ("ninpocho", "d20_rp", "pow_agl"))


def test_a_campaign_sheets_tactics_may_name_another_character(duel):
    Path("characters").mkdir()
    Path("campaign.yaml").write_text("ruleset: d20_rp\n")
    sheet = "name: {}\nrank: genin\nlevel: 4\nmods: {{con: 1}}\ntactics: [attack {}]\n"
    Path("characters/bo.yaml").write_text(sheet.format("Bo", "Cyrus"))
    Path("characters/cyrus.yaml").write_text(sheet.format("Cyrus", "Boo"))
    (problem,) = refusal("check").splitlines()
    assert "cyrus.yaml:5:" in problem


def test_commands_whose_words_may_open_with_a_minus_sign_still_have_short_help():
    for command in (["roll"], ["odds"], ["fight", "call"]):
        assert kumite(*command, "-h").stdout == kumite(*command, "--help").stdout
    assert kumite("roll", "-2d1kh1").stdout.endswith("= -1\n")
