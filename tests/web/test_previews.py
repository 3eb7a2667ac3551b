"""The moderator's preview on the web table."""

import pytest
from playwright.sync_api import expect

from tests.web.table import FIGHT, Table, serving, unkeyed, words


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path, start=False)
    wisp = "{kind: ninjutsu, rank: C, cp: 100, damage: 300, accuracy: 40, reminders: Lights <b>reeds</b>.}"
    (tmp_path / "techniques/all.yaml").write_text(f"Wisp: {wisp}\n")
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    table.post("Aiko", "Wisp at Ren (+2 accuracy from Luck)")
    return table


def test_resolve_shows_a_preview_that_players_have_no_sign_of(table):
    before = [unkeyed(table.open(who).text) for who in ("Aiko", "Ren", "public")]
    assert "Lights <b>reeds</b>." in words(table.moderate("resolve", **{"pass": "Ren"}))
    assert table.fight.progress().round == 1
    assert [unkeyed(table.open(who).text) for who in ("Aiko", "Ren", "public")] == before
    assert "Not published" not in words(table.moderate("publish"))
    assert table.fight.progress().round == 2


def test_a_landing_has_a_form_and_holds_the_round_until_it_is_called(tmp_path):
    table = Table(tmp_path, start=False)
    wisp = "{kind: ninjutsu, rank: C, cp: 100, accuracy: 40, manual: true}"
    (tmp_path / "techniques/all.yaml").write_text(f"Wisp: {wisp}\n")
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    table.post("Aiko", "Wisp at Ren")
    assert "Call its effect" in words(table.moderate("resolve", **{"pass": "Ren"}))
    table.moderate("publish")
    assert table.fight.progress().round == 1
    form = {"call": "damage Ren 77", "for": "Wisp", "by": "Aiko", "on": "Ren"}
    table.send("moderator", "call", step=table.fight.progress().step, **form)
    assert "Ren takes 77 damage" in words(table.moderate("publish"))
    assert table.fight.progress().round == 2


def test_an_adjustment_shows_in_the_preview(table):
    table.moderate("resolve", **{"pass": "Ren"})
    adjusted = table.send(
        "moderator", "adjust", step=table.fight.progress().step, which="Aiko 1", change="+10% damage"
    )
    assert "Ren takes 330 damage" in words(adjusted)
    assert table.fight.progress().round == 1


def test_a_post_that_comes_in_closes_the_preview(table):
    table.moderate("resolve", **{"pass": "Ren"})
    table.post("Ren", "attack Aiko")
    assert "Not published" not in words(table.open("moderator"))
    assert "since the last preview" in words(table.moderate("publish"))
    assert table.fight.progress().round == 1


def test_in_a_browser_a_claim_is_accepted_an_action_adjusted_and_the_round_published(table, visit):
    with serving(table.folder) as (_, link, _):
        page = visit(link)
        page.get_by_label("Pass Ren").check()
        page.get_by_role("button", name="Resolve").click()
        page.get_by_role("button", name="Accept").click()
        expect(page.locator("#preview-claims")).to_have_count(0)
        page.get_by_text("Adjust an action", exact=True).click()
        page.get_by_label("Aiko 1. Wisp at Ren").fill("+10% damage")
        page.get_by_role("button", name="Adjust").click()
        expect(page.locator("#preview")).to_contain_text("Ren takes 330 damage")
        page.get_by_role("button", name="Publish").click()
        expect(page.locator("#rounds")).to_contain_text("Ren takes 330 damage")


def test_a_kept_call_that_was_never_needed_is_told_on_publishing(table):
    table.moderate("call", call="damage Ren 7 --at 5")
    table.moderate("call", call="damage Ren 900000 --at 1")
    for name in ("Aiko", "Ren"):
        table.post(name, "pass")
    assert "Round 1: " in words(table.moderate("publish")).partition("never needed: damage Ren 7")[0][-120:]


def test_a_manual_techniques_call_has_room_on_a_phone(tmp_path, served, visit):
    table = Table(tmp_path, start=False)
    (tmp_path / "techniques/all.yaml").write_text(
        "Wisp: {kind: ninjutsu, rank: C, accuracy: 40, manual: true}"
    )
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    table.post("Aiko", "Wisp at Ren\nWisp at Ren\nWisp at Ren"), table.post("Ren", "pass")
    table.moderate("resolve")
    page = visit(served(table)("moderator"), viewport={"width": 375, "height": 750})
    assert page.locator("#landing-1 [name=call]").bounding_box()["width"] > 200
