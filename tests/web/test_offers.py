"""A reminder's figures, applied from the preview with one press."""

import pytest
from playwright.sync_api import expect

from tests.web.table import FIGHT, Table


def reminded(folder, reminder):
    table = Table(folder, start=False)
    wisp = f"{{kind: ninjutsu, rank: C, cp: 100, damage: 300, accuracy: 40, reminders: '{reminder}'}}"
    (folder / "techniques/all.yaml").write_text(f"Wisp: {wisp}\n")
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    table.fight.post("Aiko", "attack Ren\nWisp at Ren")
    table.fight.post("Ren", "pass")
    return table


@pytest.mark.parametrize(
    ("reminder", "changes"),
    [
        ("At night it has +2 Accuracy and deals 15% more damage.", ["+2 accuracy", "+15% damage"]),
        ("In rain, −3 to accuracy and 10% less damage.", ["-3 accuracy", "-10% damage"]),
        ("It deals 10-20 damage, or +5%/+10% damage by rank.", []),
        ("It lights +3 reeds.", []),
    ],
)
def test_the_figures_are_offered_for_the_action_that_uses_the_entry(tmp_path, reminder, changes):
    offers = reminded(tmp_path, reminder).fight.preview_round([]).offers
    assert [offer.call for offer in offers] == [f"adjust Aiko 2 {change}" for change in changes]


def test_one_press_applies_a_figure_once_and_undo_offers_it_again(tmp_path, served, visit):
    table = reminded(tmp_path, "Among reeds it deals +10% damage.")
    page = visit(served(table)("moderator"))
    apply = page.get_by_role("button", name="Apply +10% damage")
    page.get_by_role("button", name="Resolve").click()
    apply.click()
    expect(page.locator("#preview")).to_contain_text("Ren takes 330 damage")
    expect(apply).to_have_count(0)
    table.fight.undo()
    assert [offer.taken for offer in table.fight.preview_round([]).offers] == [False]


def test_an_offer_shows_its_condition_and_publish_comes_before_the_log(tmp_path, served, visit):
    table = reminded(tmp_path, "It glows. Fire alone deals +15% damage. It hums.")
    page = visit(served(table)("moderator"))
    page.get_by_role("button", name="Resolve").click()
    expect(page.locator("#preview-offers q")).to_have_text("Fire alone deals +15% damage.")
    publish = page.get_by_role("button", name="Publish").bounding_box()
    assert publish["y"] < page.locator("#preview .events").first.bounding_box()["y"]
