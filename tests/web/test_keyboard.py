"""The main paths with no pointer: only Tab, the arrows, Space, Enter and typing."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.table import Table


def tab_to(control):
    """Press Tab until the control has the focus."""
    expect(control).to_be_attached()
    element = control.element_handle()
    for _ in range(150):
        if element.evaluate("control => control === document.activeElement"):
            return control.page.keyboard
        control.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}.")


def press(page, name, role="button"):
    tab_to(page.get_by_role(role, name=name, exact=True).first).press("Enter")


def test_a_player_posts_with_chips_and_opens_the_working(table, served, visit):
    page = visit(served(table)("Aiko"))
    press(page, "Wisp")
    press(page, "Ren")
    expect(page.get_by_label(re.compile("actions for round"))).to_have_value("Wisp at Ren")
    press(page, "Send post for round 1")
    expect(page.get_by_role("button", name="Replace post for round 1")).to_be_focused()
    table.play_round()
    tab_to(page.locator(".events summary").first).press("Enter")
    expect(page.locator(".events [open] .working")).to_be_visible()


def test_a_moderator_starts_a_fight(tmp_path, served, visit):
    table = Table(tmp_path, start=False)
    page = visit(served(table)("moderator"))
    press(page, "New fight", "link")
    tab_to(page.get_by_label("The fight's name")).type("The Ford")
    for name, steps in (("Aiko", 1), ("Ren", 2)):
        keyboard = tab_to(page.get_by_role("radiogroup", name=name).get_by_label("Not in"))
        for _ in range(steps):
            keyboard.press("ArrowRight")
    press(page, "Start the fight")
    expect(page.locator("#roll .name")).to_have_text(["Aiko", "Ren"])


def test_a_moderator_posts_for_one_passes_another_resolves_and_makes_a_call(table, served, visit):
    page = visit(served(table)("moderator"))
    tab_to(page.locator("#roll summary").first).press("Enter")
    tab_to(page.get_by_label("Aiko's actions for round 1")).type("Wisp at Ren")
    press(page, "Send post for round 1")
    expect(page.get_by_label("Pass Aiko")).to_have_count(0)
    tab_to(page.get_by_label("Pass Ren")).press("Space")
    press(page, "Resolve")
    expect(page.locator(".round")).to_contain_text("Wisp")
    tab_to(page.get_by_label("Call", exact=True)).type("damage Ren 77\n")
    expect(page.locator("#rounds")).to_contain_text("Ren takes 77 damage")
