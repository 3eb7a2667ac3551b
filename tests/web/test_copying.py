"""The moderator's copy buttons: one for each message, and none that leads nowhere."""

import pytest
from playwright.sync_api import expect

from kumite_app.formats.by_name import MARKUPS
from tests.web.table import FIGHT


@pytest.mark.parametrize(
    ("form", "button", "notes", "cap"),
    [("discord", "Discord message", 8, 2_000), ("bbcode", "BBCode post", 35, 10_000)],
)
def test_each_message_has_its_own_button(table, served, visit, form, button, notes, cap):
    for _ in range(notes):
        table.fight.call("note " + "The wind rises over the gorge. " * 10)
    messages = MARKUPS[form].posts(table.fight.report())
    page = visit(served(table)("moderator"), permissions=["clipboard-read", "clipboard-write"])
    buttons = page.get_by_role("link", name=button)
    assert buttons.count() == len(messages) > 1
    for each, message in zip(buttons.all(), messages, strict=True):
        each.press("Enter")
        expect(each).to_contain_class("copied")
        assert page.evaluate("navigator.clipboard.readText()") == message
        assert len(message) <= cap


def test_a_round_with_only_a_secret_call_has_nothing_to_copy(table, served, visit):
    table.play_round(Aiko="attack Ren")
    table.moderate("call", call="note a tripwire", secret="on")
    page = visit(served(table)("moderator"))
    secret, played = page.locator(".round").all()
    expect(secret).to_contain_text("tripwire")
    expect(secret.locator("[data-copy]")).to_have_count(0)
    links = [each.get_attribute("href") for each in played.locator("[data-copy]").all()]
    assert [table.client.get(link).status_code for link in links] == [200] * 4


@pytest.mark.parametrize("message", ["0", "2", "-1", "x"])
def test_a_message_that_a_round_lacks_is_not_found(table, message):
    table.play_round()
    page = table.client.get(f"/round/1.discord?fight={FIGHT}&message={message}")
    assert (page.status_code, "Its last is message 1." in page.text) == (404, True)
