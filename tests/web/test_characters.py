import pytest

from kumite.loading.installed import load_ruleset
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import as_yaml
from tests.web.table import Table, words

SHEET = "rank: C\nstats: {agility: 40}\n"


def files(table):
    return {path: path.read_bytes() for path in table.folder.parent.rglob("*") if path.is_file()}


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "campaign", start=False)


def blanks(data, prefix="sheet"):
    for key, value in data.items():
        yield from (
            blanks(value, f"{prefix}.{key}") if isinstance(value, dict) else [(f"{prefix}.{key}", value)]
        )


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl", "moot"])
def test_each_ruleset_gets_a_form_from_its_sheet(tmp_path, moot, ruleset):
    table, sheet = Table(tmp_path, ruleset, start=False), {"name": "Kaede", **load_ruleset(ruleset).sample}
    fields, form = dict(blanks(sheet)), table.open("moderator", "characters").text
    assert all(f'name="{name}"' in form for name in fields)
    assert "Added Kaede" in table.send("moderator", "characters/form", **fields).text
    assert (tmp_path / "characters/kaede.yaml").read_text() == as_yaml(
        Campaign(tmp_path).character("Kaede").data
    )
    assert Campaign(tmp_path).character("Kaede").data == sheet


def test_the_form_takes_ticks_and_lists(tmp_path):
    table = Table(tmp_path, "d20_rp", start=False)
    typed = {"name": "Kaede", "level": "12", "rank": "genin", "blind": "on", "techniques": ["Wisp"]}
    typed |= {"weapons": {0: {"name": "Spear", "size": "large"}}}
    typed["mods"] = {"str": 0, "dex": "-1", "con": 0, "int": 0, "wis": 0}
    table.send("moderator", "characters/form", **dict(blanks(typed)))
    sheet = Campaign(tmp_path).sheet("Kaede")
    assert (sheet.blind, sheet.mods.dexterity) == (True, -1)
    assert [each.name for each in (*sheet.techniques, *sheet.weapons)] == ["Wisp", "Spear"]


def test_a_refused_form_keeps_what_was_typed(table):
    before = files(table)
    typed = {"name": "Kaede", **load_ruleset("ninpocho").sample, "level": "ten"}
    page = table.send("moderator", "characters/form", **dict(blanks(typed)))
    assert "level: 'ten' is not a number." in words(page)
    assert 'value="Kaede"' in page.text
    assert files(table) == before


def test_pasted_yaml_is_kept_as_it_was_typed(table):
    text = f"name: Kaede  # The elder.\n{SHEET}"
    table.send("moderator", "characters/yaml", yaml=text.replace("\n", "\r\n"))
    assert (table.folder / "characters/kaede.yaml").read_text() == text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name: Kaede\nrank: C\nstast: {}", "line 3: Unknown key 'stast'. Did you mean 'stats'?"),
        (SHEET, "has no name"),
        (f"name: AIKO\n{SHEET}", "already has a sheet named"),
        (f"name: moderator\n{SHEET}", "already means something"),
        (f"name: !!python/object/apply:print [hello]\n{SHEET}", "YAML tags are not read"),
        (f"name: Kaede\nhouse_rules: [../rule.py]\n{SHEET}", "Unknown key 'house_rules'"),
        (f"name: Kaede\nruleset: os\n{SHEET}", "Unknown key 'ruleset'"),
        ("print('hello')", "This is not a sheet"),
    ],
)
def test_a_bad_sheet_writes_nothing(table, text, said):
    before = files(table)
    assert said in words(table.send("moderator", "characters/yaml", yaml=text))
    assert files(table) == before


@pytest.mark.parametrize(
    "name", ["../house_rules/rule.py", "/rule.py", "..\\..\\rule", "...", "nul", "é" * 100]
)
def test_any_name_makes_one_yaml_file_among_the_characters(table, name):
    before = files(table)
    table.send("moderator", "characters/yaml", yaml=as_yaml({"name": name}) + SHEET)
    (made,) = files(table).keys() - before.keys()
    assert (made.parent, made.suffix) == (table.folder / "characters", ".yaml")


def test_a_forum_sheet_is_drafted_with_its_leftover_lines(table):
    before = files(table)
    pasted = "[b]Name:[/b] Kaede\nOOC Rank: C\nAgility: 120\nFavourite food: dumplings"
    page = table.send("moderator", "characters/forum", forum=pasted)
    assert "Line 4: Favourite food: dumplings" in words(page)
    assert "agility: 120" in page.text
    assert files(table) == before
