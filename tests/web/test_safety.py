import re
from types import SimpleNamespace

import pytest

from kumite_app.store import StoredFight
from kumite_app.web import presses
from kumite_app.web.address import Address, read_public_url
from tests.web.table import FIGHT, Table, unkeyed, words

PAGES = ("", "characters", "start", "links")


def routes(table, method):
    rules = table.client.application.url_map.iter_rules()
    return [rule.rule for rule in rules if method in rule.methods and "<token>" in rule.rule]


def token_of(table, who):
    return table.links[who].split("/")[2]


def test_links_are_long_random_and_not_stored(table):
    made = [
        re.search(r"/play/([\w-]+)/", table.send("moderator", "links/issue", holder="Aiko").text)[1]
        for _ in "ab"
    ]
    assert made[0] != made[1]
    assert len(made[0]) >= 32
    assert made[0].encode() not in (table.folder / "kumite.db").read_bytes()
    assert made[0] not in table.open("moderator", "links").text
    assert "For Aiko alone" in words(table.client.get(f"/play/{made[0]}/"))


def test_every_private_route_needs_its_own_kind_of_link(table):
    before = table.store.revision()
    for method in ("GET", "POST"):
        assert routes(table, method)
        for route in routes(table, method):
            other = token_of(table, "Aiko" if route.startswith("/moderate") else "moderator")
            for token in (other, "guess"):
                assert table.client.open(route.replace("<token>", token), method=method).status_code == 404
    assert table.store.revision() == before


def test_a_revoked_link_opens_nothing_even_for_a_poll(table):
    tag = table.open("Aiko").headers["ETag"]
    table.send("moderator", "links/revoke", holder="Aiko")
    assert table.open("Aiko", headers={"If-None-Match": tag}).status_code == 404
    assert table.send("Aiko", "post", text="pass", round=1).status_code == 404
    assert table.open("Ren").status_code == 200


def test_the_moderator_can_replace_their_own_link(table):
    renewed = table.send("moderator", "links/renew")
    assert table.open("moderator").status_code == 404
    assert (
        table.client.get(re.search(r'value="(http://localhost/moderate/[^"]+)"', renewed.text)[1]).status_code
        == 200
    )


@pytest.mark.parametrize("name", ["moderator", "Moderator", "public"])
def test_a_file_cannot_name_its_way_to_a_moderators_link(table, name):
    (table.folder / "characters/odd.yaml").write_text(f"name: {name}\n")
    assert table.send("moderator", "links/issue", holder=name).status_code == 422


def test_a_player_posts_only_for_themselves(table):
    table.send("Ren", "post", fighter="Aiko", text="pass", round=1)
    assert {name: each.post for name, each in table.fight.progress().players.items()} == {
        "Aiko": None,
        "Ren": "pass",
    }


def test_a_link_does_not_open_a_fighter_with_a_similar_name(tmp_path):
    table = Table(tmp_path, names=("Bo Lin", "Ren"))
    table.links["Bo-Lin"] = f"/play/{table.store.links.issue('Bo-Lin')}/"
    assert "Wisp" not in table.open("Bo-Lin").text
    assert table.send("Bo-Lin", "post", text="pass", round=1).status_code == 422


def test_nobody_is_sent_anothers_secrets(table):
    table.play_round(Ren="attack Aiko")
    table.post("Aiko", "Wisp at Ren\n- from the belfry")
    table.moderate("call", call="note a tripwire", secret="on")
    table.moderate("call", call="damage Ren 5 --at 3", why="a rockfall")
    seed = table.fight.export("moderator").split("seed: ")[1].split()[0].strip("'\"")
    secrets = ["Wisp", "belfry", "tripwire", "rockfall"]
    assert all(secret in table.open("moderator").text for secret in secrets)
    costs = ["cp: 137", "137 CP"]
    assert all(cost in table.open("Aiko").text for cost in costs)

    answers = [
        table.open(who, query) for who in ("Ren", "public") for query in ("", "?view=moderator&until=9")
    ]
    answers += [
        table.client.get(f"/round/{n}.{form}?fight={FIGHT}") for n in (1, 2) for form in ("json", "bbcode")
    ]
    answers += [
        table.send("Ren", path, fighter="Aiko", text=text, round=2)
        for path in ("echo", "check", "post")
        for text in ("Wissp at Aiko", "pass")
    ]
    for answer in answers:
        sent = answer.text + str(answer.headers)
        for secret in (
            *secrets,
            *costs,
            seed,
            'name="step"',
            token_of(table, "Aiko"),
            token_of(table, "moderator"),
        ):
            assert secret not in sent


@pytest.mark.parametrize("call", ["note a tripwire", "modifier Ren dodge -3", "damage Ren 5 --at 4"])
@pytest.mark.parametrize("played", [0, 1])
def test_a_secret_call_changes_nothing_that_others_are_sent(table, call, played):
    for _ in range(played):
        table.play_round(Aiko="attack Ren")
    tags = {who: table.open(who).headers["ETag"] for who in table.links}
    table.moderate("call", call=call, secret="on")
    polled = {who: table.open(who, headers={"If-None-Match": tag}).status_code for who, tag in tags.items()}
    assert polled == {"Aiko": 304, "Ren": 304, "public": 304, "moderator": 200}


def test_the_masked_key_is_chance_alone_and_masks_nothing_else(table, monkeypatch):
    pages = []
    for key in ("a" * 32, "b" * 32):
        monkeypatch.setattr(presses, "secrets", SimpleNamespace(token_urlsafe=lambda size, key=key: key))
        pages.append(table.open("Ren").text)
        assert key in pages[-1]
        assert unkeyed(pages[-1]) == pages[-1].replace(key, "KEY")
    assert unkeyed(pages[0]) == unkeyed(pages[1])


def test_replacing_a_post_changes_nothing_that_others_are_sent(table):
    table.post("Aiko", "pass")
    before = table.open("Ren").text
    table.post("Aiko", "Wisp at Ren")
    assert unkeyed(table.open("Ren").text) == unkeyed(before)


def test_changes_need_post(table):
    table.play_round()
    before, query = table.store.revision(), f"?fight={FIGHT}&step={table.fight.progress().step}&holder=Aiko"
    for route in routes(table, "POST"):
        url = route.replace("<token>", token_of(table, "moderator" if "moderate" in route else "Aiko"))
        shows_its_form = route in ("/moderate/<token>/start", "/moderate/<token>/odds")
        assert table.client.get(url + query).status_code == (200 if shows_its_form else 405), route
    assert table.store.revision() == before


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_changes_nothing_even_with_the_link(table, headers):
    assert table.send("Aiko", "post", headers, text="pass", round=1).status_code == 403
    assert table.fight.progress().players["Aiko"].post is None


def test_the_host_header_is_checked(table):
    for host in ("elsewhere.example", "localhost.elsewhere.example", "192.0.2.7", "[", ""):
        refused = table.open("public", headers={"Host": host})
        assert refused.status_code == 400
        assert "Hollow Pine" not in refused.text
    for host in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000"):
        assert table.open("public", headers={"Host": host}).status_code == 200


def test_a_table_on_the_network_answers_to_addresses_but_not_to_strange_names():
    assert Address("0.0.0.0").answers_to("192.0.2.7:8000")
    assert not Address("0.0.0.0").answers_to("elsewhere.example")


def test_behind_a_proxy_forms_and_links_use_the_public_url(tmp_path):
    table = Table(tmp_path, address=Address(public=read_public_url("HTTPS://Table.Example.org:443/")))
    assert table.open("public", headers={"Host": "table.example.org"}).status_code == 200
    issued = table.send("moderator", "links/issue", {"Origin": "https://table.example.org"}, holder="Ren")
    assert "https://table.example.org/play/" in issued.text
    assert issued.history[0].location.startswith("/moderate/")


def test_every_page_is_uncached_and_runs_only_our_own_files(table):
    table.play_round(Aiko="attack Ren")
    pages = [table.open("moderator", path) for path in PAGES]
    for page in (*pages, table.open("Aiko"), table.open("public"), table.open("public", "missing")):
        assert page.headers["Cache-Control"] == "no-store"
        assert page.headers["Referrer-Policy"] == "strict-origin"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert "Set-Cookie" not in page.headers
        assert not re.search(r'style=|<style| on\w+=|(src|href)="(https?:)?//', page.text)


def test_users_text_stays_text(tmp_path):
    name = "<x-y a=\"'>{{7*7}}"
    table = Table(tmp_path, "pow_agl", names=(name, "Ren"))
    for place, who in enumerate((name, "Ren")):
        table.moderate("call", call=f"move {who} {place}, 0")
    table.play_round(Ren=f"attack {name}")
    answers = [
        table.moderate("call", call="note </p><x-y>", why="<x-y>"),
        table.post(name, "pass\n- </textarea><x-y>"),
        table.send("Ren", "echo", text="<x-y>", round=2),
        table.send("Ren", "post", text='</textarea>"><x-y>', round=2),
        table.send("moderator", "characters/yaml", yaml="</textarea><x-y>: 1"),
        table.send("moderator", "links/issue", holder=name),
        table.open("public"),
        *(table.open("moderator", path) for path in PAGES),
    ]
    for answer in answers:
        assert "<x-y" not in answer.text
        assert "&lt;x-y" in answer.text
    assert name in words(table.open("public"))


@pytest.mark.parametrize("action", ["resolve", "undo", "call"])
def test_a_form_sent_twice_acts_once(table, action):
    table.play_round()
    table.play_round()
    fields = {"step": table.fight.progress().step, "pass": ["Aiko", "Ren"], "call": "damage Ren 5"}
    assert table.send("moderator", action, **fields).status_code == 200
    after = table.store.revision()
    again = table.send("moderator", action, **fields)
    assert (again.status_code, table.store.revision()) == (409, after)
    assert "The fight has moved on" in again.text


def test_a_form_without_its_step_is_refused(table):
    assert table.send("moderator", "resolve", **{"pass": ["Aiko", "Ren"]}).status_code == 400
    assert table.fight.progress().round == 1


def test_a_post_from_a_stale_tab_is_handed_back(table):
    table.play_round()
    late = table.send("Aiko", "post", text="Wisp at Ren", round=1)
    assert "This post is for round 1" in late.text
    assert "Wisp at Ren</textarea>" in late.text
    assert table.fight.progress().players["Aiko"].post is None


def test_a_huge_form_is_refused(table):
    assert table.send("Aiko", "post", text="x" * 1_000_001, round=1).status_code == 413
    assert "limit of 50,000 characters" in table.send("Aiko", "post", text="語" * 50_001, round=1).text


def test_a_crash_shows_no_traceback_and_logs_no_token(table, monkeypatch, caplog):
    monkeypatch.setattr(StoredFight, "report", lambda *_: 1 / 0)
    page = table.open("Aiko")
    assert page.status_code == 500
    assert "ZeroDivisionError" not in page.text
    assert "ZeroDivisionError" in caplog.text
    assert token_of(table, "Aiko") not in caplog.text


def test_a_page_that_cannot_be_handed_back_logs_no_token(table, caplog):
    assert table.client.post(f"{table.links['Aiko']}post?fight=moat", data={"round": 1}).status_code == 404
    (table.folder / "campaign.yaml").write_text("ruleset: [")
    for page in (table.open("moderator", "characters"), table.send("moderator", "start")):
        assert "campaign.yaml, line 1: This is not valid YAML" in page.text
    assert not caplog.text


def test_a_crash_of_the_error_page_itself_logs_no_token(table, monkeypatch, caplog):
    def crash(*_, **__):
        raise OSError(f"no page at {table.links['moderator']}")

    monkeypatch.setattr(StoredFight, "report", crash)
    monkeypatch.setattr("kumite_app.web.pages.render_template", crash)
    with pytest.raises(OSError, match="no page"):
        table.open("moderator")
    assert "Exception on /moderate/..." in caplog.text
    assert token_of(table, "moderator") not in caplog.text
