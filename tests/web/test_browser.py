"""The table in real Chromium, served by a real `kumite serve`."""

import re

from playwright.sync_api import expect

from tests.web.table import FIGHT, Table, lay_out, serving

PHONE = {"viewport": {"width": 360, "height": 740}}
expect.set_options(timeout=20_000)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def box(page):
    return page.get_by_label(re.compile("actions for round"))


def test_a_moderator_and_two_players_play_two_rounds(tmp_path, visit):
    store = lay_out(tmp_path, names=["Aiko"])
    with serving(tmp_path) as (_, link, public):
        watcher, moderator = visit(public), visit(link, permissions=["clipboard-read", "clipboard-write"])
        expect(watcher.get_by_role("heading")).to_have_text("Welcome to Hollow Pine")

        moderator.get_by_role("link", name="Add characters").click()
        moderator.locator("[name='sheet.name']").fill("Ren")
        moderator.locator("[name='sheet.rank']").select_option("C")
        for stat in ("agility", "stamina", "ninjutsu", "taijutsu", "genjutsu", "chakra control"):
            moderator.get_by_label(stat, exact=True).fill("300" if stat == "stamina" else "5")
        press(moderator, "Add the character")
        moderator.get_by_role("link", name="Links").click()
        press(moderator, "Make a link for everyone who has none")
        aiko, ren = (
            visit(moderator.get_by_label(f"Link for {n}", exact=True).input_value(), **PHONE)
            for n in ("Aiko", "Ren")
        )
        moderator.get_by_role("link", name="New fight").click()
        moderator.get_by_label("The fight's name").fill("The Ford")
        for name, side in (("Aiko", "A"), ("Ren", "B")):
            moderator.get_by_role("radiogroup", name=name).get_by_label(side, exact=True).check()
        press(moderator, "Start the fight")

        press(aiko, "Wisp")
        press(aiko, "Ren")
        expect(box(aiko)).to_have_value("Wisp at Ren")
        expect(aiko.locator(".echo")).to_contain_text(re.compile(r"of 10 AP.*Wisp at Ren", re.DOTALL))
        press(aiko, "Send post for round 1")
        box(ren).fill("attack Akio")
        expect(ren.locator(".echo")).to_contain_text("Did you mean 'Aiko'?")
        box(ren).fill("attack Aiko")
        ren.keyboard.press("Tab")
        ren.keyboard.press("Enter")
        expect(moderator.locator("#headline")).to_have_text("Ready to resolve")
        moderator.get_by_role("button", name="Resolve").dblclick()

        expect(watcher.locator(".timeline li")).to_have_text(["Aiko", "Ren"])
        for page, post in ((aiko, "attack Ren"), (ren, "attack Aiko\nattack Aiko")):
            expect(box(page)).to_have_value("")
            box(page).fill(post)
            press(page, "Send post for round 2")
        expect(moderator.locator("#headline")).to_have_text("Ready to resolve")
        press(moderator, "Resolve")

        for page in (watcher, aiko, ren, moderator):
            expect(page.locator(".round h2")).to_have_text(["Round 2", "Round 1"])
        expect(watcher.locator(".round").first.locator("[data-kind=action]")).to_have_count(3)
        assert aiko.evaluate("document.documentElement.scrollWidth") == 360
        moderator.get_by_role("link", name="BBCode").first.click()
        expect(moderator.locator(".copied")).to_be_visible()
        assert "[b]Round 2[/b]" in moderator.evaluate("navigator.clipboard.readText()")
    assert store.fight().progress().round == 3


def test_an_update_leaves_typing_folds_and_focus_alone(tmp_path, visit):
    table = Table(tmp_path, names=("Aiko", "Ren", "Bo"))
    table.play_round(Aiko="attack Ren")
    with serving(tmp_path) as (_, link, public):
        aiko, moderator = visit(public + table.links["Aiko"][1:]), visit(link)
        aiko.locator(".events summary").first.click()
        box(aiko).fill("attack R")
        moderator.get_by_label("Pass Bo").check()
        moderator.get_by_label("Call", exact=True).fill("damage Re")
        for _ in range(4):
            table.play_round()

        for page in (aiko, moderator):
            expect(page.locator(".round h2").first).to_have_text("Round 5")
            page.keyboard.type("n" if page is moderator else "en")
        expect(box(aiko)).to_have_value("attack Ren")
        expect(aiko.locator(".echo")).to_contain_text("You began this for round 2. It is now for round 6.")
        expect(aiko.locator(".events [open] .working")).to_be_visible()
        expect(moderator.get_by_label("Call", exact=True)).to_have_value("damage Ren")
        expect(moderator.get_by_label("Pass Bo")).not_to_be_checked()

        table.fight.call("damage Aiko 95000")
        expect(box(aiko)).to_have_count(0)
        table.fight.undo()
        expect(box(aiko)).to_have_value("attack Ren")

        aiko.reload()
        expect(aiko.locator(".echo")).to_contain_text("You began this for round 2.")

        table.store.links.revoke("Aiko")
        expect(aiko.locator("#connection")).to_contain_text("revoked")
        expect(box(aiko)).to_have_value("attack Ren")


def test_a_slow_double_click_undoes_one_round(tmp_path, visit):
    table = Table(tmp_path)
    table.play_round()
    table.play_round()
    with serving(tmp_path) as (_, link, _):
        moderator = visit(link)
        moderator.get_by_role("button", name="Undo").click(click_count=2, delay=150)
        expect(moderator.locator(".notice")).to_contain_text("Undid round 2.")
    assert table.fight.progress().round == 2


def test_the_forms_work_without_scripts(tmp_path, visit):
    table = Table(tmp_path)
    with serving(tmp_path) as (_, link, public):
        aiko = visit(public + table.links["Aiko"][1:], java_script_enabled=False)
        box(aiko).fill("Wisp at Ren")
        press(aiko, "Check")
        expect(aiko.locator(".notice")).to_contain_text("of 10 AP")
        press(aiko, "Send post for round 1")
        expect(aiko.locator(".notice")).to_contain_text("is in")
        moderator = visit(link, java_script_enabled=False)
        moderator.get_by_label("Pass Ren").check()
        press(moderator, "Resolve")
        expect(moderator.locator(".notice")).to_contain_text("Round 1 is resolved.")
    assert table.store.fight(FIGHT).progress().round == 2
