import pytest
from playwright.sync_api import expect

from kumite.loading.installed import load_ruleset
from kumite_app.files.campaign import Campaign
from kumite_app.files.encounter import demo_document
from kumite_app.web.form_values import FormValues, in_own_spelling
from kumite_app.web.sheet_form import sheet_form
from tests.web.table import Table, words

SHEET = """# Approved in May
name: Kaede
OOC Rank: C
stats:
  agi: 120  # trained
  stamina: 80
jutsu:
  - Wisp
weapons:
  - {name: Tanto, type: slashing}  # her mother's
"""
PAGE = "characters/sheet?file=kaede.yaml"


@pytest.fixture
def path(table):
    path = table.folder / "characters/kaede.yaml"
    path.write_text(SHEET)
    return path


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_an_edit_changes_one_line_of_the_file(table, path, served, visit):
    before, page = path.read_text(), visit(served(table)("moderator", "characters"))
    page.get_by_role("link", name="Kaede").click()
    page.get_by_label("agility", exact=True).fill("150")
    press(page, "Save the sheet")
    assert path.read_text() == before.replace("120", "150")


def test_a_change_made_meanwhile_survives_every_try(table, path, served, visit):
    page = visit(served(table)("moderator", PAGE))
    path.write_text(theirs := path.read_text().replace("80", "90"))
    page.get_by_label("agility", exact=True).fill("150")
    for _ in range(2):
        press(page, "Save the sheet")
        expect(page.get_by_text("was changed after this page was opened")).to_be_visible()
    expect(page.get_by_label("agility", exact=True)).to_have_value("150")
    assert path.read_text() == theirs


def test_a_sheet_is_deleted(table, path, served, visit):
    page = visit(served(table)("moderator", PAGE))
    page.get_by_text("Delete this sheet").click()
    press(page, "Delete Kaede")
    assert not path.exists()


def test_weapons_are_added_and_removed_and_a_fault_is_at_its_control(table, path, served, visit):
    page = visit(served(table)("moderator", PAGE))
    page.get_by_role("button", name="Add another to weapons").click()
    page.locator("[name='sheet.weapons.0:remove']").check()
    page.locator("[name='sheet.weapons.2.name']").fill("Yari")
    press(page, "Save the sheet")
    wrong = page.locator("[aria-invalid]")
    expect(wrong).to_have_attribute("name", "sheet.weapons.2.type")
    wrong.select_option("piercing")
    press(page, "Save the sheet")
    assert Campaign(table.folder).character("Kaede").data["weapons"] == [{"name": "Yari", "type": "piercing"}]


def test_a_blank_stat_is_asked_for(table, served, visit):
    page = visit(served(table)("moderator", "characters"))
    page.locator("[name='sheet.name']").fill("Kaede")
    page.locator("[name='sheet.rank']").select_option("C")
    press(page, "Add the character")
    expect(page.get_by_label("stamina", exact=True)).to_have_accessible_description(
        "Stamina is blank. Type a number. The default is 5."
    )
    assert "Kaede" not in Campaign(table.folder).characters[0]


def test_a_summons_fields_are_marked_and_come_last(tmp_path, served, visit):
    page = visit(served(Table(tmp_path, "d20_rp"))("moderator", "characters"))
    legends = [each for each in page.locator("legend").all_text_contents() if "weapons" in each]
    assert legends == ["weapons", "summon: weapons"]


def test_a_broken_file_is_mended_as_text(table, path, served, visit):
    path.write_text("name: [Kaede\n")
    page = visit(served(table)("moderator", PAGE))
    for name in ("Aiko", "Kaede"):
        page.get_by_label("The sheet, as YAML").fill(f"name: {name}\nrank: C")
        press(page, "Save the file")
        assert ("already has a sheet named" in page.content()) == (name == "Aiko")
    assert path.read_text() == "name: Kaede\nrank: C\n"


def test_only_a_sheet_can_be_opened(table):
    assert "no such sheet" in words(table.open("moderator", "characters/sheet?file=../campaign.yaml"))


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl", "moot"])
def test_a_sheet_passes_through_the_form_unchanged(tmp_path, moot, ruleset):
    Table(tmp_path, ruleset, start=False)
    form = sheet_form(Campaign(tmp_path))
    for sheet in demo_document(load_ruleset(ruleset)).data["fighters"]:
        values = FormValues.of(form, sheet)
        assert in_own_spelling(form, sheet, values.read(before=values)) == sheet


@pytest.mark.parametrize(
    ("ruleset", "typed", "saved"),
    [
        ("d20_rp", {"tools.0.name": "kunai", "tools.0.number": "7"}, {"tools": {"kunai": 7}}),
        ("ninpocho", {"at.x": "3", "at.y": "0"}, {"at": [3, 0]}),
        ("ninpocho", {"class.name": "Scout", "class.hp": "40"}, {"class": {"name": "Scout", "hp": 40}}),
    ],
)
def test_tools_places_and_classes_have_controls(tmp_path, served, visit, ruleset, typed, saved):
    page = visit(served(Table(tmp_path, ruleset))("moderator", "characters/sheet?file=0.yaml"))
    before = Campaign(tmp_path).character("Aiko").data
    page.get_by_text("Everything else that a sheet may have").click()
    for name, text in typed.items():
        page.locator(f"[name='sheet.{name}']").fill(text)
    press(page, "Save the sheet")
    assert Campaign(tmp_path).character("Aiko").data == before | saved
