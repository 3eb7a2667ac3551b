import re

import pytest

from kumite_app.formats.by_name import FORMATS
from kumite_app.store import StoredFight
from tests.web.table import FIGHT, Table, words


def rounds_on(page):
    return [int(number) for number in re.findall(r"<h2>Round (\d+)</h2>", page.text)]


def test_a_campaign_with_no_fight_welcomes_everyone(tmp_path):
    table = Table(tmp_path, start=False)
    assert "Welcome to Hollow Pine" in words(table.open("public"))
    assert "Welcome, Aiko" in words(table.open("Aiko"))
    assert "Start a fight" in words(table.open("moderator"))


def test_a_fight_needs_two_sides(tmp_path):
    table = Table(tmp_path, names=("Aiko", "Ren", "Bo"), start=False)
    sides = {"side.Aiko": "A", "side.Ren": "A", "side.Bo": ""}
    assert "needs two sides" in table.send("moderator", "start", name="ford", **sides).text
    table.send("moderator", "start", name="ford", **sides | {"side.Bo": "alone"})
    assert [each.team for each in table.store.fight().progress().players.values()] == [
        *["Aiko and Ren"] * 2,
        "Bo",
    ]


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl", "moot"])
def test_each_ruleset_plays_through_the_pages(tmp_path, moot, ruleset):
    table = Table(tmp_path, ruleset)
    table.post("Aiko", "attack Ren")
    table.moderate("post", fighter="Ren", text="pass", round=1)
    table.moderate("resolve")
    told = [event.text for event in table.fight.report().rounds[0].events if event.kind == "action"]
    assert told
    for who in table.links:
        page = table.open(who)
        assert all(sentence in words(page) for sentence in told)
        assert "/ 90,000" in words(page)
        assert ('class="timeline"' in page.text) == (ruleset == "ninpocho")
    assert 'data-words="attack"' in table.open("Aiko").text


def test_an_action_is_marked_at_its_second_in_its_fighters_lane(table):
    table.play_round(Ren="attack Aiko")
    (action,) = (event for event in table.fight.report().rounds[0].events if event.kind == "action")
    assert f'<svg x="{action.time * 10:.2f}%" y="66"' in table.open("public").text


def test_the_map_is_to_scale_with_north_up(tmp_path):
    table = Table(tmp_path, "pow_agl")
    assert 'id="arena"' not in table.open("public").text
    table.moderate("call", call="move Aiko 0, 0")
    page = table.moderate("call", call="move Ren 20, 10")
    (x, y), (far_x, far_y) = (map(float, at) for at in re.findall(r"translate\((\S+) (\S+)\)", page.text))
    assert far_x - x == pytest.approx(2 * (y - far_y), abs=0.3)
    assert far_x > x
    assert "Ren at 20, 10" in words(page)


def test_a_player_is_told_what_is_incoming(tmp_path):
    table = Table(tmp_path, "pow_agl")
    table.post("Aiko", "Wisp at Ren")
    table.moderate("resolve")
    assert re.search(r"Incoming Ren is next.*#1, Aiko's Wisp", words(table.open("Ren")))
    assert "Incoming" not in words(table.open("Aiko"))


def test_the_echo_names_the_line_and_stores_nothing(table):
    echo = table.send("Aiko", "echo", text="attack Ren\nWissp at Ren", round=1)
    assert re.search(r"Line 2: .*Wisp", words(echo))
    assert table.fight.progress().missing == ["Aiko", "Ren"]


def test_resolving_without_a_post_says_what_to_do_on_the_page(table):
    table.post("Aiko", "pass")
    page = table.send("moderator", "resolve", step=table.fight.progress().step)
    assert "no post from Ren. Wait for it, post for them, or tick 'Pass'." in words(page)


@pytest.mark.parametrize("form", ["bbcode", "markdown"])
def test_what_the_moderator_copies_is_the_public_view(table, form):
    table.moderate("call", call="note a tripwire", secret="on")
    table.play_round(Aiko="Wisp at Ren")
    link = re.search(rf'href="(/round/1\.{form}[^"]*)"', table.open("moderator").text)[1]
    copied = table.client.get(link)
    assert (copied.mimetype, copied.text) == ("text/plain", FORMATS[form](table.fight.report()))
    assert "tripwire" not in copied.text


def test_the_moderator_changes_who_is_in_the_fight_and_ends_it(table):
    (table.folder / "characters/bo.yaml").write_text("rank: C\n")
    assert "bo joins the fight, on the side of Ren" in words(table.moderate("join", joiner="bo", team="Ren"))
    (table.folder / "characters/bo.yaml").write_text("rank: B\n")
    assert "amends bo's sheet" in words(table.moderate("amend", fighter="bo"))
    assert "bo leaves the fight" in words(table.moderate("leave", fighter="bo"))
    assert table.send("moderator", "end", step=table.fight.progress().step).status_code == 422
    table.moderate("end", winner="Ren", sure="on")
    for who in table.links:
        assert "Ren wins" in words(table.open(who))
        assert table.fight.progress().seed in table.open(who).text


def test_an_edited_house_rule_stops_play_until_it_is_accepted(tmp_path):
    table, rule = Table(tmp_path, start=False), tmp_path / "house_rules/calm.py"
    rule.parent.mkdir()
    rule.write_text('REPLACES = "ninpocho.knockouts"\n')
    (tmp_path / "campaign.yaml").write_text("ruleset: ninpocho\nhouse_rules: [calm]\n")
    table.fight = table.store.start(FIGHT, [["Aiko"], ["Ren"]]).fight
    rule.write_text(rule.read_text() + "# Edited.\n")
    assert "calm has changed" in table.open("Aiko").text
    assert "Accept the change to calm" in table.open("moderator").text
    table.moderate("accept", rule="calm")
    table.post("Aiko", "pass")


def test_each_player_is_shown_their_own_fight(tmp_path):
    table = Table(tmp_path, names=("Aiko", "Ren", "Bo", "Kaede"), start=False)
    table.store.start("ford", [["Aiko"], ["Ren"]])
    table.store.start("gate", [["Bo"], ["Kaede"]])
    assert "<h1>ford</h1>" in table.open("Aiko").text
    assert "<h1>gate</h1>" in table.open("public").text
    assert "Aiko is not in this fight" in table.open("Aiko", "?fight=gate").text
    assert table.open("public", "?fight=moat").status_code == 404


def test_an_open_page_stays_on_a_fight_that_is_won_and_offers_the_next(table):
    table.moderate("leave", fighter="Ren")
    polled = re.search(r'data-poll="([^"]+)"', table.open("Aiko").text)[1].replace("&amp;", "&")
    table.store.start("rematch", [["Aiko"], ["Ren"]])
    page = table.client.get(polled)
    assert f"<h1>{FIGHT}</h1>" in page.text
    assert "waiting for your post. Go to rematch" in words(page)


def test_a_long_fight_is_shown_a_few_rounds_at_a_time(table):
    for _ in range(15):
        table.play_round()
    assert rounds_on(table.open("public")) == [15, 14, 13]
    assert rounds_on(table.open("public", "?until=12")) == [12, 11, 10]
    assert rounds_on(table.open("public", "?since=-5")) == list(range(15, 3, -1))
    assert rounds_on(table.open("public", "?until=-1&since=x")) == [1]


def test_a_poll_reads_no_rounds_until_the_store_changes(table, monkeypatch):
    seen = {"If-None-Match": table.open("public").headers["ETag"]}
    with monkeypatch.context() as patch:
        patch.delattr(StoredFight, "report")
        assert table.open("public", headers=seen).status_code == 304
    table.post("Aiko", "pass")
    assert "Waiting for Ren" in table.open("public", headers=seen).text


def test_a_rounds_text_needs_no_fight_name_when_there_is_one_fight(table):
    table.play_round(Aiko="Wisp at Ren")
    assert table.client.get("/round/1.bbcode").text == FORMATS["bbcode"](table.fight.report())
