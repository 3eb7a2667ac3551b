from pathlib import Path

import pytest

from tests.authoring.bench import as_json, write
from tests.command_line import kumite, refusal

SHEET = """
    [b]Name:[/b] Sayo Minami
    Rank: C
    Agility: 200
    Stamina: 180
    Ninjutsu: 220
    Taijutsu: 100
    Genjutsu: 90
    Chakra Control: 210
    She is fond of plums.
"""
TECHNIQUE = """
    Kind: Ninjutsu
    Rank: C
    CP Cost: 500
    Damage: 700
    The user spits a cinder.
"""


@pytest.fixture
def campaign():
    write("campaign.yaml", "ruleset: ninpocho")


def test_a_sheet_becomes_a_file_that_plays_and_keeps_what_was_left(campaign):
    result = kumite("import", "sheet", write("pasted.txt", SHEET))
    assert "pasted.txt:9: She is fond of plums." in result.stderr
    assert "Mend" not in result.stderr
    assert "# 9: She is fond of plums." in Path("characters/sayo_minami.yaml").read_text()
    assert list(as_json("sheet", "characters/sayo_minami.yaml")) == ["Sayo Minami"]


def test_a_technique_needs_a_name_and_then_a_sheet_can_use_it(campaign):
    assert "--name" in refusal("import", "technique", write("pasted.txt", TECHNIQUE))
    kumite("import", "technique", "pasted.txt", "--name", "Cinder Spit")
    kumite("import", "sheet", write("pasted.txt", SHEET))
    with Path("characters/sayo_minami.yaml").open("a") as sheet:
        sheet.write("techniques: [Cinder Spit]\n")
    kumite("sheet", "characters/sayo_minami.yaml")


def test_it_says_what_the_draft_lacks(campaign):
    said = kumite("import", "sheet", "-", input=SHEET.replace("Rank: C", "")).stderr
    assert "--set rank=..." in said


@pytest.mark.parametrize(
    ("what", "text", "file", "mine"),
    [
        ("sheet", SHEET, "characters/other.yaml", "name: ASH"),
        ("technique", TECHNIQUE, "techniques/all.yaml", "ash: {kind: ninjutsu, rank: C, cp: 1}"),
    ],
)
def test_it_never_overwrites_a_file_or_doubles_a_name(campaign, what, text, file, mine):
    kept = write(file, mine)
    assert "already" in refusal("import", what, write("pasted.txt", text), "--name", "Ash")
    assert [path.read_text() for path in kept.parent.iterdir()] == [mine]


def test_a_file_that_holds_someone_else_is_left_alone(campaign):
    kept = write("characters/ash.yaml", "name: Someone Else")
    kumite("import", "sheet", write("pasted.txt", SHEET), "--name", "Ash")
    assert kept.read_text() == "name: Someone Else"
    assert Path("characters/ash_2.yaml").read_text().startswith("name: Ash")


@pytest.mark.parametrize(("name", "stem"), [("../../Évil", "evil"), ("NUL", "sheet_nul"), ("???", "sheet")])
def test_a_name_becomes_a_safe_file_name(campaign, name, stem):
    kumite("import", "sheet", write("pasted.txt", SHEET), "--name", name)
    assert [path.name for path in Path("characters").iterdir()] == [f"{stem}.yaml"]


def test_a_line_left_over_cannot_escape_its_comment(campaign):
    result = kumite("import", "sheet", write("pasted.txt", SHEET + "plums\u2028team: Evil\x1b[2J"))
    assert "\x1b" not in result.stderr
    kumite("sheet", "characters/sayo_minami.yaml")


def test_outside_a_campaign_the_draft_is_printed():
    assert "--ruleset" in refusal("import", "sheet", write("pasted.txt", SHEET))
    draft = kumite("import", "sheet", "pasted.txt", "--ruleset", "ninpocho").stdout
    assert [path.name for path in Path().iterdir()] == ["pasted.txt"]
    assert "Sayo Minami" in as_json("sheet", write("sayo.yaml", draft), "--ruleset", "ninpocho")


def test_text_with_nothing_to_import_is_refused(campaign):
    assert "pasted.txt" in refusal("import", "sheet", write("pasted.txt", "Hello."), "--name", "Ash")
    assert "no forum layout" in refusal("import", "sheet", "pasted.txt", "--ruleset", "moot")
    assert not Path("characters").exists()


def test_a_missing_stat_or_cost_is_named_and_the_draft_does_not_play_until_it_is_filled_in(campaign):
    said = kumite("import", "sheet", "-", input=SHEET.replace("Stamina: 180", "Stamina: 180 + 20")).stderr
    assert "--set stats.stamina=..." in said
    assert "stamina" in refusal("sheet", "characters/sayo_minami.yaml")
    pasted = TECHNIQUE.replace("CP Cost: 500", "")
    assert "--set cp=..." in kumite("import", "technique", "-", "--name", "Ash", input=pasted).stderr
