"""The library, and what players send to it."""

import pytest
from playwright.sync_api import expect

from kumite_app.authoring.submissions import MOST_CHARACTERS, MOST_WAITING
from kumite_app.files.campaign import Campaign
from kumite_app.files.editing import version
from kumite_app.web.address import Address
from kumite_app.web.application import make_application
from tests.docs import ROOT
from tests.web.table import Table, words

FORUM = ROOT / "examples/forum"
WISP = "library/edit?section=techniques&name=Wisp"
SHELF = "# Ours\nWisp:\n  kind: ninjutsu\n  rank: C  # Agreed\n  cp: 137\nMote: {kind: ninjutsu, rank: D}\n"


def jutsu(name, cp=50):
    return f"name: {name}\nkind: ninjutsu\nrank: C\ncp: {cp}\n"


def submit(table, who, path, text, what="technique", **more):
    fields = {"what.0": what, "yaml.0": text, "do": "save", **more}
    return table.client.post(table.links[who] + path, data=fields, follow_redirects=True)


def techniques(table):
    return Campaign(table.folder).own_entries["techniques"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def paste(page, text, what="technique"):
    page.locator("select[name=what]").select_option(what)
    page.get_by_label("The text").fill(text)
    press(page, "Read it back")


def test_a_pasted_jutsu_is_read_back_beside_its_text_mended_and_saved(table, served, visit):
    page = visit(served(table)("moderator", "library"))
    paste(page, (FORUM / "jutsu/cinder_spit.txt").read_text(encoding="utf-8"))
    expect(page.get_by_role("group", name="As pasted")).to_contain_text("Cinder Spit")
    page.locator("[name='fill.0.kind']").select_option("ninjutsu")
    page.locator("[name='fill.0.rank']").select_option("D")
    press(page, "Read it back again")
    expect(page.locator(".read-back").first).to_contain_text("95 CP")
    page.get_by_text("Mend it").click()
    page.get_by_label("As YAML").fill(jutsu("Cinder Spit", 77))
    press(page, "Read it back again")
    expect(page.locator(".read-back").first).to_contain_text("77")
    assert "Cinder Spit" not in techniques(table)
    press(page, "Save")
    expect(page.get_by_text("Cinder Spit: added.")).to_be_visible()
    assert techniques(table)["Cinder Spit"]["cp"] == 77


def test_a_thread_is_saved_without_what_is_left_out(table, served, visit):
    page = visit(served(table)("moderator", "library"))
    paste(page, (FORUM / "thread.txt").read_text(encoding="utf-8"), "thread")
    page.get_by_label("Leave this one out").first.check()
    _, *names = page.locator("main h2").all_inner_texts()
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert names
    assert {each.name for each in Campaign(table.folder).entries} == {"Wisp", *names}


def test_an_entry_is_found_edited_copied_and_deleted(table, served, visit):
    file, url = table.folder / "techniques/all.yaml", served(table)
    file.write_text(SHELF)
    page = visit(url("moderator", "library?search=wisp"))
    expect(page.get_by_role("link", name="Mote")).to_have_count(0)
    page.get_by_role("link", name="Wisp").click()
    expect(page.get_by_text("Held by Aiko.")).to_be_visible()
    page.get_by_label("As YAML").fill(jutsu("Wisp", 140))
    press(page, "Save")
    expect(page.get_by_text("Saved Wisp.")).to_be_visible()
    assert file.read_text() == SHELF.replace("137", "140")
    page.get_by_role("link", name="Make a copy").click()
    press(page, "Save")
    page.get_by_role("link", name="Wisp", exact=True).click()
    page.get_by_text("Delete it", exact=True).click()
    page.get_by_label("although it is held").check()
    press(page, "Delete Wisp")
    expect(page.get_by_text("Aiko's sheet still names it.")).to_be_visible()
    assert set(techniques(table)) == {"Mote", "Wisp Copy"}


def test_a_players_jutsu_waits_for_approval(table, served, visit):
    url = served(table)
    player = visit(url("Ren"))
    player.get_by_role("link", name="Send a sheet").click()
    player.get_by_label("It is YAML").check()
    paste(player, jutsu("Gale"))
    press(player, "Send to the moderator")
    expect(player.get_by_text("Waiting", exact=True)).to_be_visible()
    assert "Gale" not in techniques(table)
    assert "Gale" not in table.open("Aiko", "send").text
    moderator = visit(url("moderator", "library"))
    moderator.get_by_role("link", name="Gale", exact=True).click()
    press(moderator, "Approve")
    expect(moderator.get_by_text("Gale: added.")).to_be_visible()
    assert "GaleApproved" in words(table.open("Ren", "send"))


def test_a_submission_outlives_a_restart_and_can_be_turned_down(table):
    submit(table, "Ren", "send/save", jutsu("Gale"))
    table.client = make_application(table.folder, Address()).test_client()
    (file,) = (table.folder / "submissions").iterdir()
    assert table.open("Aiko", f"send/again?id={file.stem}").status_code == 404
    path = f"library/save?id={file.stem}"
    submit(table, "moderator", path, jutsu("Gale"), do="turn down", answer="Too cheap.")
    assert "Turned down Too cheap." in words(table.open("Ren", "send"))
    assert submit(table, "moderator", path, jutsu("Gale")).status_code == 422
    assert "Gale" not in techniques(table)


def test_what_a_player_sends_is_limited(table):
    assert "is for Ren" in words(submit(table, "Ren", "send/save", "name: Aiko", "sheet"))
    assert "past the limit" in words(submit(table, "Ren", "send/save", jutsu("A") + "#" * MOST_CHARACTERS))
    codes = [submit(table, "Ren", "send/save", jutsu(f"A{n}")).status_code for n in range(MOST_WAITING + 1)]
    assert codes == [200] * MOST_WAITING + [422]


def test_nothing_is_replaced_unasked_or_over_a_change_made_meanwhile(table):
    file = table.folder / "techniques/all.yaml"
    seen = version(file.read_text())
    file.write_text(SHELF)
    assert "already has another Wisp" in words(submit(table, "moderator", "library/save", jutsu("Wisp")))
    assert submit(table, "moderator", "library/save", jutsu("Wisp"), **{"replace.0": seen}).status_code == 422
    assert "was changed after" in words(submit(table, "moderator", WISP, jutsu("Wisp"), version=seen))
    assert "held by Aiko" in words(submit(table, "moderator", WISP, jutsu("Puff"), version=version(SHELF)))
    assert file.read_text() == SHELF
    submit(table, "moderator", "library/save", jutsu("Wisp"), **{"replace.0": version(SHELF)})
    assert file.read_text() == SHELF.replace("137", "50")


def test_a_blank_is_filled_in_and_a_fault_is_placed(table):
    text = jutsu("Gale").replace("rank: C", "rank: to fill in")
    assert "line 3" in words(submit(table, "moderator", "library/save", text, **{"fill.0.rank": "Q"}))
    submit(table, "moderator", "library/save", text, **{"fill.0.rank": "B"})
    assert techniques(table)["Gale"]["rank"] == "B"


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl", "moot"])
def test_any_ruleset_has_a_library(tmp_path, moot, ruleset):
    table = Table(tmp_path, ruleset, start=False)
    submit(table, "moderator", "library/save", "name: Calm\nreminders: [Breathe.]", "ability")
    assert "Calm" in words(table.open("moderator", "library"))
    page = table.open("moderator", "library/entry?section=abilities&name=Calm")
    assert "Left to the moderatorBreathe." in words(page)
