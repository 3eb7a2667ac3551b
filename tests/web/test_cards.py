"""The fighters' cards, the turn order, the map and the notices, in a browser."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.web.table import Table, words

PHONE = {"viewport": {"width": 360, "height": 740}}
LINES = """(name) => { const range = new Range(); range.selectNodeContents(name);
                       return range.getClientRects().length; }"""


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_card_gives_the_ap_of_the_coming_round(table, served, visit):
    table.play_round(Aiko="attack Ren\nattack Ren")
    page = visit(served(table)("Aiko"))
    expect(page.locator("#fighter-Aiko .pool").last).to_have_text("AP 10 a round")
    expect(page.locator("#turns")).to_have_count(0)


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl", "moot"])
def test_the_turn_order_is_the_one_that_is_played(tmp_path, moot, served, visit, ruleset):
    table = Table(tmp_path, ruleset, names=("Aiko", "Ren", "Bo"))
    page = visit(served(table)("public"))
    for name in [text.split()[0] for text in page.locator("#turns li").all_inner_texts()]:
        assert table.fight.progress().missing == [name]
        assert f"{name} now" in words(table.open("public"))
        table.fight.post(name, "pass", 1)
        table.fight.resolve()
    assert table.fight.progress().round == 2


def test_names_stay_whole_on_a_phone(tmp_path, served, visit):
    table = Table(tmp_path, names=("Shikamaru", "Wolfeschlegelsteinhausen", "Bo", "Momochizuki"))
    url = served(table)
    for who in ("Bo", "moderator"):
        page = visit(url(who), **PHONE)
        assert [name.evaluate(LINES) for name in page.locator(".fighter h2").all()] == [1] * 4
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_tokens_in_melee_cover_no_token_or_name(tmp_path, served, visit):
    names = ("Aiko", "Ren", "Shikamaru", "Momochizuki", "Bo")
    table = Table(tmp_path, "pow_agl", names, start=False)
    for place, at in enumerate(("0, 0", "0, 0", "1, 0", "0, 1", "40, 0")):
        sheet = tmp_path / f"characters/{place}.yaml"
        sheet.write_text(f'{sheet.read_text()[:-1]}, "at": [{at}]}}')
    table.store.start("melee", [[name] for name in names])
    page = visit(served(table)("public"), **PHONE)
    boxes = [each.bounding_box() for each in page.locator(".token > :not(.initial)").all()]
    assert len(boxes) == 10
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def refused(page):
    page.get_by_label("actions for round").fill("attack Nobody")
    expect(page.locator(".echo .fault")).to_be_visible()
    send = page.get_by_role("button", name="Send post")
    send.evaluate("(button) => button.scrollIntoView({block: 'end'})")
    send.click()
    expect(page.locator(".notice.refused")).to_be_visible()
    return send


def test_a_refusal_leaves_send_clear_and_goes_when_the_post_is_edited(table, served, visit):
    page = visit(served(table)("Aiko"), viewport={"width": 360, "height": 500})
    send = refused(page)
    assert not overlap(send.bounding_box(), page.locator(".notice").bounding_box())
    page.get_by_label("actions for round").fill("attack Ren")
    expect(page.locator(".notice")).to_have_count(0)


def test_a_refusal_goes_when_the_fight_moves_on(table, served, visit):
    page = visit(served(table)("Aiko"))
    refused(page)
    table.play_round()
    expect(page.locator(".notice.refused")).to_have_count(0)
