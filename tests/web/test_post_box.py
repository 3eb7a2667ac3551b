"""The post box in a browser: what is sent, what is kept, and what writes in it."""

import json
import re

import pytest
from playwright.sync_api import expect

from kumite.hosting.posts import read_post
from kumite_app.authoring.phrasebook import filled, load_phrasebook
from tests.web.table import FIGHT, Table, words


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def box(page):
    return page.get_by_label(re.compile("Aiko's actions for round"))


def table_with(folder, ruleset, *extras):
    table = Table(folder, ruleset, start=False)
    for place, extra in enumerate(extras):
        file = folder / f"characters/{place}.yaml"
        file.write_text(json.dumps(json.loads(file.read_text()) | extra))
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    return table


@pytest.mark.parametrize(("who", "sent"), [("Aiko", "Sent"), ("moderator", "Posted")])
def test_an_edit_is_shown_as_not_sent(table, served, visit, who, sent):
    table.post("Aiko", "attack Ren")
    page = visit(served(table)(who))
    if who == "moderator":
        page.locator("#roll summary").first.click()
    badge = page.locator(".badge[data-words]").first
    box(page).fill("Wisp at Ren")
    expect(badge).to_have_text("Edit not sent")
    press(page, "Go back to the sent post")
    expect(box(page)).to_have_value("attack Ren")
    expect(badge).to_have_text(sent)
    box(page).fill("Wisp at Ren\n")
    press(page, "Replace post for round 1")
    expect(badge).to_have_text(sent)
    assert page.evaluate("localStorage.length") == 0


def test_a_checked_edit_is_shown_as_not_sent_without_scripts(table):
    table.post("Aiko", "attack Ren")
    assert "Edit not sent" in words(table.send("Aiko", "check", text="pass", round=1))
    assert "Edit not sent" not in words(table.send("Aiko", "check", text="attack Ren", round=1))


def test_an_undo_gives_a_sent_post_back(table, served, visit):
    table.play_round()
    table.post("Aiko", "Wisp at Ren\nattack Ren")
    table.fight.undo()
    page = visit(served(table)("Aiko"))
    expect(page.locator("#posting")).to_contain_text("post for round 2 was not played")
    press(page, "Put it back in the box")
    expect(box(page)).to_have_value("Wisp at Ren\nattack Ren")
    expect(page.locator("#post-state")).to_have_text("Edit not sent")


def test_a_draft_outlives_its_tab_and_its_fight(table, served, visit):
    url = served(table)
    page = visit(url("Aiko"))
    box(page).fill("Wisp at <Ren>")
    page = visit(url("Aiko"), storage_state=page.context.storage_state())
    expect(box(page)).to_have_value("Wisp at <Ren>")
    table.fight.end()
    page.goto(url("Ren"))
    expect(page.locator("#drafts")).to_be_empty()
    page.goto(url("Aiko"))
    expect(page.locator("#drafts")).to_contain_text("Wisp at <Ren>")
    press(page, "Discard the draft")
    assert page.evaluate("localStorage.length") == 0


def test_the_box_grows_and_marks_the_faulty_line(table, served, visit):
    page = visit(served(table)("Aiko"))
    box(page).fill("attack Ren\n" + "\n" * 10 + "attack Rne")
    expect(page.locator(".faulty")).to_have_text(["attack Rne"])
    assert box(page).evaluate("box => box.scrollHeight <= box.clientHeight")
    box(page).fill("attack Ren")
    expect(page.locator(".faulty")).to_have_count(0)


def test_a_conditional_is_built_or_finished_by_chips(table, served, visit):
    page = visit(served(table)("Aiko"))
    box(page).fill("if I am hit, then ")
    press(page, "Wisp", "Ren")
    page.get_by_text("Build a conditional").click()
    page.get_by_label("If", exact=True).select_option("Ren attacks me")
    press(page, "Add the conditional")
    expect(box(page)).to_have_value("if I am hit, then Wisp at Ren\nif Ren attacks me, then attack Ren")
    expect(page.locator(".understood")).to_be_visible()


def test_a_minions_chips_command_it(tmp_path, served, visit):
    summoner = {"rank": "S", "summoning": 2, "contracts": [{"name": "Toad", "rank": "C"}]}
    table = table_with(tmp_path, "ninpocho", summoner)
    table.play_round(Aiko="summon Toad")
    page = visit(served(table)("Aiko"))
    page.get_by_role("group", name="Command Aiko's Toad").get_by_role("button", name="attack").click()
    press(page, "Ren", "Aiko's Toad")
    page.get_by_role("group", name="Add an action").get_by_role("button", name="attack").click()
    press(page, "Ren")
    expect(box(page)).to_have_value("Aiko's Toad: attack Ren\nAiko's Toad: attack Ren")
    expect(page.locator(".understood")).to_be_visible()


def test_the_map_chooses_a_place_by_tap_or_key(tmp_path, served, visit):
    table = table_with(tmp_path, "pow_agl", {"at": [0, 0]}, {"at": [4, 2]})
    page = visit(served(table)("Aiko"))
    press(page, "block", "dodge to")
    page.locator(".token .initial").last.click()
    expect(box(page)).to_have_value("block\ndodge to 4, 2")
    box(page).fill("")
    for key in ("ArrowLeft", "Enter", "ArrowDown", "Enter"):
        page.locator("#map").press(key)
    expect(box(page)).to_have_value("move to 3, 1")


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl"])
def test_every_example_and_conditional_can_be_read(tmp_path, ruleset):
    fight = Table(tmp_path, ruleset).fight.current()
    book = load_phrasebook(fight.ruleset.phrasebook)
    lines = list(book.examples)
    if parts := book.conditional:
        lines += [f"if {trigger}, then {action}" for trigger in parts.triggers for action in parts.actions]
    for line in filled(lines, ["Ren"], ["Wisp"]):
        assert read_post(fight, fight.fighters["Aiko"], line).actions, line
