"""`kumite serve` on a real loopback socket."""

import shlex
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Barrier
from urllib.parse import urlencode, urlsplit

import pytest

from kumite_app.web.address import Address
from kumite_app.web.server import Server
from tests.command_line import kumite, refusal
from tests.docs import ROOT, blocks
from tests.web.table import FIGHT, Table, lay_out, serving

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def status_of(root, path, fields=None, headers=None):
    connection = HTTPConnection(urlsplit(root).netloc, timeout=60)
    try:
        connection.request(
            "POST" if fields else "GET", path, fields and urlencode(fields), FORM | (headers or {})
        )
        return connection.getresponse().status
    finally:
        connection.close()


def test_thirty_players_posting_at_once_lose_nothing(tmp_path):
    names = [f"Genin {number}" for number in range(30)]
    table, together = Table(tmp_path, names=names), Barrier(30)
    posts = {name: f"attack {names[place - 1]}" for place, name in enumerate(names)}
    with serving(tmp_path) as (server, _, root), ThreadPoolExecutor(30) as players:

        def post(name):
            together.wait()
            return status_of(
                root, f"{table.links[name]}post?fight={FIGHT}", {"text": posts[name], "round": 1}
            )

        assert list(players.map(post, names)) == [303] * 30
        assert {name: each.post for name, each in table.fight.progress().players.items()} == posts

        resolve = f"{table.links['moderator']}resolve?fight={FIGHT}"
        fields = {"step": table.fight.progress().step}
        assert sorted(players.map(lambda _: status_of(root, resolve, fields), range(4))) == [
            303,
            409,
            409,
            409,
        ]

        assert status_of(root, resolve, fields, {"Content-Length": "900000000"}) == 413
        server.terminate()
        logged = server.stderr.read()
    assert "Ctrl-C" in logged
    assert not any(link in logged for who, link in table.links.items() if who != "public")
    events = table.fight.report().rounds[0].events
    assert {event.actor for event in events if event.kind == "action"} == set(names)


def test_it_listens_on_loopback_unless_told_otherwise(tmp_path, monkeypatch):
    lay_out(tmp_path)
    monkeypatch.chdir(tmp_path)
    bound, create = [], socket.create_server

    def watched(*arguments, **options):
        bound.append(create(*arguments, **options))
        return bound[-1]

    monkeypatch.setattr(socket, "create_server", watched)
    monkeypatch.setattr(Server, "run", lambda server: None)
    printed = kumite("serve", "--port", 0).stdout
    with bound[0] as listener:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        assert f"Moderator: http://127.0.0.1:{port}/moderate/" in printed
        assert "Choose another with --port" in refusal("serve", "--port", port)


def test_it_needs_a_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "There is no campaign.yaml" in refusal("serve", "--port", 0)


@pytest.mark.parametrize(
    "url", ["table.example.org", "https://example.org/table", "ftp://example.org", "https://"]
)
def test_a_public_url_is_a_whole_site(url):
    assert "with no path" in refusal("serve", "--public-url", url)


def test_the_printed_address_can_be_opened():
    assert Address("::1").url(80) == "http://[::1]:80"
    assert Address("0.0.0.0").url(8000) == "http://localhost:8000"


def test_the_manuals_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [line for block in blocks("docs/web.md", "sh") for line in block.splitlines()]
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("kumite ")]
    roots = []
    for command in commands:
        if "serve" not in command:
            kumite(*command)
            continue
        with serving(command[1], *command[3:]) as (_, link, root):
            assert link.startswith(f"{root}moderate/")
            roots.append(root)
    assert [urlsplit(root).hostname for root in roots] == ["127.0.0.1", "table.example.org"]


def test_the_pictures_are_small():
    sizes = [picture.stat().st_size for picture in (ROOT / "docs/images").glob("*.png")]
    assert sizes
    assert max(sizes) < 200_000
