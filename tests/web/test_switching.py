"""A page stays on its fight, whatever happens to that fight or to another."""

import pytest
from playwright.sync_api import expect

from tests.web.table import FIGHT, Table, words

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def start(table, name):
    return table.store.start(name, [["Aiko"], ["Ren"]]).fight


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def with_clock(visit, url, **options):
    """A page whose next poll can be brought forward."""
    page = visit("about:blank", **options)
    page.clock.install()
    page.goto(url, wait_until="networkidle")
    return page


@pytest.mark.parametrize("script", [True, False])
def test_the_menu_a_reload_and_the_forms_keep_to_the_fight(table, served, visit, script):
    table.play_round()
    page = visit(served(table)("moderator"), java_script_enabled=script)
    other = start(table, "ford")
    page.reload()
    for name in ("Links", "Table"):
        follow(page, name)
    expect(page.locator("h1")).to_have_text(FIGHT)
    page.get_by_label("Call", exact=True).fill("damage Aiko 500")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("The call is made.")
    assert any("500" in event.text for event in table.fight.report().rounds[-1].events)
    assert other.progress().step == start(table, "untouched").progress().step


def test_ending_a_fight_leaves_the_moderator_on_it(table, served, visit):
    start(table, "ford")
    page = visit(served(table)("moderator", f"?fight={FIGHT}"))
    page.get_by_role("heading", name="End the fight").click()
    page.get_by_label("This is final").check()
    page.get_by_role("button", name="End the fight").click()
    expect(page.get_by_role("link", name="Go to ford")).to_be_visible()
    expect(page.locator("h1")).to_have_text(FIGHT)
    page.reload()
    expect(page.locator("h1")).to_have_text(FIGHT)


def test_a_spectator_keeps_the_ending(table, served, visit):
    page = with_clock(visit, served(table)("public"))
    start(table, "ford")
    table.fight.end("Ren")
    page.clock.fast_forward(2_000)
    expect(page.locator("#headline")).to_have_text("Ren wins")
    expect(page.get_by_role("link", name="Go to ford")).to_be_visible()
    assert "ford" not in page.locator("main").get_attribute("data-poll")


def test_a_player_on_old_rounds_hears_of_the_next_fight(table, served, visit):
    for _ in range(4):
        table.play_round()
    page = with_clock(visit, served(table)("Aiko", "?until=1"), viewport={"width": 360, "height": 740})
    page.locator("#footer").scroll_into_view_if_needed()
    start(table, "ford")
    page.clock.fast_forward(2_000)
    expect(page.get_by_text("Another fight is waiting for your post.")).to_be_in_viewport()
    expect(page.locator(".round h2")).to_have_text(["Round 1"])
    follow(page, "Go to ford")
    expect(page.locator("h1")).to_have_text("ford")


def test_a_page_opened_before_any_fight_belongs_to_the_first(tmp_path, served, visit):
    table = Table(tmp_path, start=False)
    page = with_clock(visit, served(table)("moderator"))
    start(table, "ford")
    page.clock.fast_forward(2_000)
    expect(page.locator("h1")).to_have_text("ford")
    assert page.url.endswith("?fight=ford")
    start(table, "gate")
    follow(page, "Table")
    expect(page.get_by_role("link", name="gate", exact=True)).to_be_visible()
    expect(page.locator("h1")).to_have_text("ford")


def test_the_switcher_reaches_an_ended_fight_by_keyboard(table, served, visit):
    table.fight.end(None)
    start(table, "Salt & Smoke #2")
    page = visit(served(table)("public"))
    expect(page.locator("#switcher [aria-current]")).to_have_text("Salt & Smoke #2")
    page.locator("#switcher [aria-current]").focus()
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text(FIGHT)


@pytest.mark.parametrize("who", ["public", "Aiko", "moderator"])
def test_a_link_that_names_no_fight_takes_a_browser_to_one_that_does(table, who):
    assert table.open(who, headers=BROWSER).location == f"{table.links[who]}?fight={FIGHT}"
    assert table.open(who).status_code == 200


@pytest.mark.parametrize("who", ["public", "Aiko", "moderator"])
def test_the_way_back_from_an_unknown_fight_is_the_visitors_own_link(table, who):
    page = table.open(who, "?fight=moat")
    assert page.status_code == 404
    assert f'<a href="{table.links[who]}">' in page.text


def test_a_player_in_several_fights_is_told_of_the_one_that_awaits_them(table):
    start(table, "ford")
    start(table, "gate").post("Aiko", "pass")
    page = words(table.open("Aiko", f"?fight={FIGHT}"))
    assert "waiting for your post. Go to ford" in page
    assert "Go to gate" not in page


def test_a_player_in_a_fight_is_not_called_away_to_other_peoples(tmp_path):
    table = Table(tmp_path, names=("Aiko", "Ren", "Bo", "Kaede"), start=False)
    start(table, "ford")
    table.store.start("gate", [["Bo"], ["Kaede"]])
    assert "Go to gate" not in words(table.open("Aiko"))
    assert "Go to ford" in words(table.open("Aiko", "?fight=gate"))


def test_a_search_of_the_library_keeps_the_fight(table, served, visit):
    start(table, "ford")
    page = visit(served(table)("moderator", f"library?fight={FIGHT}"))
    page.get_by_role("search").locator("input:visible").first.fill("Wisp")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    follow(page, "Table")
    expect(page.locator("h1")).to_have_text(FIGHT)
