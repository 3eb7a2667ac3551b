"""A player's sheet, in plain words and with the figures that they have."""

import json
import re

from playwright.sync_api import expect

from tests.web.table import FIGHT, Table, words

GALE = {"name": "Gale", "kind": "ninjutsu", "rank": "C", "cp": 200, "ap": 2, "damage": 300, "targets": "area"}
GALE |= {"master": {"cp": 400, "damage": 555}}


def table_with(folder, **keys):
    table = Table(folder, start=False)
    sheet = folder / "characters/0.yaml"
    sheet.write_text(json.dumps(json.loads(sheet.read_text()) | keys))
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    return table


def test_a_mastered_jutsu_is_shown_at_the_price_that_its_owner_pays(tmp_path, served, visit):
    gale = GALE | {"mastered": True, "effects": [{"status": "bleeding", "chance": 30}]}
    table = table_with(tmp_path, techniques=[gale], **{"class": {"bonuses": ["-5% CP cost"]}})
    sheet = visit(served(table)("Aiko")).locator("#sheet")
    expect(sheet.locator(".figures")).to_have_text("Mastered: 2 AP, 380 CP, 555 damage, to an area")
    sheet.get_by_text("What it does", exact=True).click()
    expect(sheet.get_by_text("With a 30% chance")).to_be_visible()
    expect(sheet.locator(".facts")).to_contain_text("-5%")
    expect(sheet.locator(".rules")).not_to_contain_text(re.compile(r"300| 0%"))


def test_a_rank_that_is_not_yet_mastered_is_left_out(tmp_path):
    page = words(table_with(tmp_path, techniques=[GALE]).open("Aiko"))
    assert "Each use: 2 AP, 200 CP, 300 damage" in page
    assert "555 damage" not in page


def test_the_standard_bag_is_on_the_sheet(tmp_path, served, visit):
    page = visit(served(Table(tmp_path, "d20_rp"))("Aiko"))
    expect(page.locator("#sheet .facts")).to_contain_text("kunai ×3, shuriken ×3, explosive tag ×1")
