"""A second press does no harm."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from kumite_app.store import receipts
from kumite_app.web.address import Address
from kumite_app.web.application import make_application
from tests.web.table import FIGHT, Table, words


def key_of(page):
    return re.search(r'name="press" value="([^"]+)"', page.text)[1]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def calls_in(table):
    """The entries that followed the fight's start, which in these tests are all calls."""
    return table.fight.progress().step - 1


def send_twice(page):
    """Deliver each form twice, and show the second answer, as a double click with no script does."""

    def deliver(route):
        if route.request.method == "POST":
            route.fetch(max_redirects=0)
        route.continue_()

    page.route("**/moderate/**", deliver)


def test_a_fight_is_started_once(tmp_path, served, visit):
    table = Table(tmp_path, start=False)
    page = visit(served(table)("moderator", "start"), java_script_enabled=False)
    page.get_by_label("The fight's name").fill("Ford")
    for name, side in (("Aiko", "A"), ("Ren", "B")):
        page.get_by_role("radiogroup", name=name).get_by_label(side, exact=True).check()
    send_twice(page)
    button(page, "Start the fight").click()
    expect(page.locator(".notice.done")).to_contain_text(re.compile("Started Ford.*done once", re.DOTALL))
    assert table.store.fight_names() == ["Ford"]


def test_a_character_is_added_once(table, served, visit):
    page = visit(served(table)("moderator", "characters"))
    form = page.locator("form[action*='/yaml']")
    form.evaluate("form => form.closest('details')?.setAttribute('open', '')")
    form.locator("textarea").fill((table.folder / "characters/1.yaml").read_text().replace("Ren", "Bo"))
    send_twice(page)
    form.get_by_role("button").first.click()
    expect(page.locator(".notice.done")).to_contain_text(re.compile("Added Bo.*done once", re.DOTALL))


def test_revoking_twice_leaves_the_moderator_in(table, served, visit):
    page = visit(served(table)("moderator", "links"))
    send_twice(page)
    page.get_by_role("button", name="Revoke them all").click()
    link = page.get_by_label("Link for moderator", exact=True).input_value()
    assert table.store.links.holder(link.split("/")[-2]) == "moderator"
    assert [each.holder for each in table.store.links.all()].count("moderator") == 1


def test_another_holder_of_a_revoked_link_is_not_given_the_new_one(table):
    mine, theirs = (key_of(table.open("moderator", "links")) for _ in range(2))
    assert table.send("moderator", "links/renew", press=mine).status_code == 200
    assert table.send("moderator", "links/renew", press=theirs).status_code == 404


@pytest.mark.parametrize("name", ["Jin-Woo", "Jin Woo"])
def test_one_new_link_is_made_for_the_very_name(table, served, visit, name):
    for each in ("Jin-Woo", "Jin Woo"):
        table.store.links.issue(each)
    page = visit(served(table)("moderator", "links"))
    send_twice(page)
    button(page, f"New link for {name}").click()
    link = page.get_by_label(f"Link for {name}", exact=True).input_value()
    assert table.store.links.holder(link.split("/")[-2]) == name
    assert [each.holder for each in table.store.links.all()].count(name) == 2


def test_a_newcomer_is_invited_under_a_free_name(table, served, visit):
    page = visit(served(table)("moderator", "links"))
    for name, said in (("aiko", "is taken"), ("Moderator", "No link was changed"), ("Bo", "a link for Bo")):
        page.get_by_label("A new player's character").fill(name)
        button(page, "Invite").click()
        expect(page.locator(".notice")).to_contain_text(said)
    assert [each.holder for each in table.store.links.all()] == ["Aiko", "Ren", "moderator", "Bo"]


def test_presses_that_arrive_together_make_one_link_and_the_store_never_holds_it(table):
    form = {"holder": "Ren", "press": key_of(table.open("moderator", "links"))}

    def press(_):
        client = table.client.application.test_client()
        return client.post(table.links["moderator"] + "links/issue", data=form).status_code

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(press, range(4))) == [303] * 4
    assert [each.holder for each in table.store.links.all()].count("Ren") == 2
    token = re.search(r"/play/([\w-]+)/", table.open("moderator", "links").text)[1]
    stored = (table.folder / "kumite.db").read_bytes()
    assert token.encode() not in stored
    assert table.links["moderator"].split("/")[2].encode() not in stored


def test_a_call_is_made_once_across_a_restart(table):
    form = {"call": "damage Ren 500", "step": table.fight.progress().step}
    form["press"] = key_of(table.open("moderator"))
    table.send("moderator", "call", **form)
    table.client = make_application(table.folder, Address()).test_client()
    again = words(table.send("moderator", "call", **form))
    assert "The call is made." in again
    assert "done once" in again
    assert calls_in(table) == 1


def test_only_the_latest_receipts_are_kept(table, monkeypatch):
    monkeypatch.setattr(receipts, "KEPT", 2)
    for key in "abc":
        table.store.receipts.keep(key, key.upper())
    assert [table.store.receipts.get(key) for key in "abc"] == [None, "B", "C"]


def paused(visit, url):
    page = visit("about:blank")
    page.clock.install()
    page.goto(url)
    return page


def test_a_call_whose_reply_was_lost_is_dealt_once_and_can_be_made_anew(table, served, visit):
    page = paused(visit, served(table)("moderator"))
    page.route(re.compile(r"/call\b"), lambda route: (route.fetch(max_redirects=0), route.abort()), times=1)
    call = page.get_by_label("Call", exact=True)
    call.fill("damage Ren 500")
    button(page, "Make the call").click()
    expect(page.locator(".notice")).to_contain_text("No answer came")
    page.clock.run_for(1600)
    expect(page.locator("#undo-does")).to_contain_text("damage Ren 500")
    button(page, "Make the call").click()
    expect(page.locator(".notice")).to_contain_text("done once")
    assert calls_in(table) == 1

    page.clock.run_for(700)
    call.fill("damage Ren 500")
    button(page, "Make the call").click()
    expect(call).to_have_value("")
    assert calls_in(table) == 2


def test_a_send_that_hangs_says_so_and_updates_go_on(table, served, visit):
    page, held = paused(visit, served(table)("moderator")), []
    page.route(re.compile(r"/call\b"), lambda route: held.append(route))
    page.get_by_label("Call", exact=True).fill("damage Ren 500")
    button(page, "Make the call").click()
    table.play_round()
    page.clock.fast_forward(3100)
    expect(page.locator(".notice")).to_contain_text("Still sending")
    page.clock.run_for(1600)
    expect(page.locator("#undo-does")).to_contain_text("round 1")
    held[0].continue_()
    expect(page.locator(".notice")).to_contain_text("The fight has moved on")


def test_undo_and_taking_off_say_what_they_do_and_record_why(tmp_path, served, visit):
    table = Table(tmp_path, names=("Aiko", "Ren", "Bo"))
    table.play_round()
    page = visit(served(table)("moderator"))
    expect(button(page, "Undo")).to_have_accessible_description(re.compile("takes back round 1"))
    page.get_by_label("Why undo").fill("wrong post")
    button(page, "Undo").click()
    expect(button(page, "Undo")).to_have_count(0)
    page.get_by_text("Join, leave or amend").click()
    page.locator("#amend-fighter").select_option("Bo")
    page.get_by_label("Why, for everyone").fill("gone home")
    expect(button(page, "Take them off")).to_have_accessible_description(re.compile("removes that fighter"))
    button(page, "Take them off").click()
    expect(page.locator("#undo-does")).to_contain_text("a leave in round 1")
    record = words(table.client.get(f"/?fight={FIGHT}", follow_redirects=True))
    assert "Reason: wrong post" in record
    assert "gone home" in record
