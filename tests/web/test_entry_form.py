"""A library entry's form, and its rows of effects."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kumite_app.authoring.library_edits import as_proposal
from kumite_app.authoring.proposals import review
from kumite_app.files.campaign import Campaign
from kumite_app.web.sheet_form import entry_form
from tests.docs import ROOT
from tests.web.table import Table

SAMPLES = sorted((ROOT / "examples/forum/as_data").glob("*.yaml"))
# What a browser would send from the page's form, without the cost of drawing it.
SENT = """html => [...new FormData(
    new DOMParser().parseFromString(html, "text/html").querySelector("[aria-labelledby=by-form]")
)]"""


@pytest.fixture(scope="module")
def reader(browser):
    with browser.new_page() as page:
        yield page


def save_form(table, reader, entry, changes=()):
    address = {"section": entry.section, "name": entry.name}
    fields = {"do": ["save"]}
    for name, value in reader.evaluate(
        SENT, table.open("moderator", "library/entry", query_string=address).text
    ):
        fields.setdefault(name, []).append(value)
    url = table.links["moderator"] + "library/edit"
    return table.client.post(url, query_string=address, data=fields | dict(changes))


def test_an_untouched_form_changes_nothing_in_any_sample(tmp_path, reader):
    """The samples are of several rulesets, so each entry is saved in the first that can read it."""
    left = {sample.name: sample for sample in SAMPLES}
    assert left
    for ruleset in ("ninpocho", "pow_agl", "d20_rp"):
        table = Table(tmp_path / ruleset, ruleset, start=False)
        copies = {Path(shutil.copy(each, table.folder / "techniques")): each for each in left.values()}
        campaign = Campaign(table.folder)
        for entry in campaign.entries:
            if not review(campaign.rules, campaign, [as_proposal(entry)])[0].faults:
                assert save_form(table, reader, entry).status_code == 303, entry.name
                left.pop(Path(entry.document.file).name, None)
        assert all(copy.read_bytes() == sample.read_bytes() for copy, sample in copies.items())
    assert not left


def test_an_edit_keeps_comments_and_what_no_control_holds(tmp_path, reader):
    table, path = Table(tmp_path, start=False), tmp_path / "techniques/all.yaml"
    text = "Wisp:\n  kind: ninjutsu\n  rank: C  # Agreed\n  cp: 137\n  effects:\n"
    path.write_text(text + "    - {modifier: accuracy, value: [-1, -2], lasts: 2 rounds}\n")
    (entry,) = Campaign(tmp_path).entries
    assert save_form(table, reader, entry, {"sheet.effects.1:kind": "status"}).status_code == 422
    assert save_form(table, reader, entry, {"sheet.effects.0.lasts": "3 rounds"}).status_code == 303
    assert path.read_text().startswith(text)
    effects = Campaign(tmp_path).entries[0].fields["effects"]
    assert effects == [{"modifier": "accuracy", "value": [-1, -2], "lasts": "3 rounds"}]


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl", "moot"])
def test_every_section_has_a_form_for_a_new_entry(tmp_path, moot, ruleset):
    table = Table(tmp_path, ruleset, start=False)
    for section in Campaign(tmp_path).rules.ruleset.sections:
        assert "Save the form" in table.open("moderator", f"library/entry?section={section}").text


def test_a_new_entry_gets_an_effect_by_controls_alone(table, served, visit):
    page = visit(served(table)("moderator", "library"))
    page.get_by_role("link", name="New ability").click()
    form = page.get_by_role("form", name="Edit by form")
    form.locator("[name='sheet.name']").fill("Keen Eye")
    form.get_by_role("button", name="Add another to effects").first.click()
    row = form.locator("[data-row='sheet.effects.1']")
    row.get_by_label("Kind of effect").select_option("modifier")
    row.get_by_label("modifier", exact=True).select_option("accuracy")
    row.get_by_label("value", exact=True).fill("+2")
    form.get_by_role("button", name="Save the form").click()
    expect(page.get_by_text("Saved Keen Eye.")).to_be_visible()
    expect(page.locator(".read-back").first).to_contain_text("+2 accuracy", ignore_case=True)
    expect(page.locator("[name='sheet.effects.0.modifier']")).to_have_value("accuracy")


def test_an_effects_when_suggests_the_rulesets_own_triggers_too(tmp_path):
    (tmp_path / "campaign.yaml").write_text("ruleset: ninpocho\n")
    status = entry_form(Campaign(tmp_path), "techniques").kinds()["status"]
    (when,) = (part for part in status.parts if part.key == "when")
    assert {"i dodge", "i land a full hit"} <= {each.lower() for each in when.choices}
