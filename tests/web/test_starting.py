"""From nothing to a fight on the table."""

import socket
import subprocess
import sys

from playwright.sync_api import expect

from kumite_app.store import Store
from tests.web.table import Table


def new(folder, ruleset, port):
    return [
        sys.executable,
        "-m",
        "kumite_app",
        "new",
        folder,
        "--ruleset",
        ruleset,
        "--serve",
        f"--port={port}",
    ]


def test_one_command_opens_a_table_with_a_fight(tmp_path, visit):
    with subprocess.Popen(new(tmp_path / "vale", "ninpocho", 0), stdout=subprocess.PIPE, text=True) as server:
        try:
            page = visit(next(line for line in server.stdout if line.startswith("Moderator:")).split()[-1])
            expect(page.locator("h1")).to_contain_text("First fight")
            expect(page.locator("#roll > li")).to_have_count(2)
        finally:
            server.terminate()


def test_a_taken_port_leaves_the_campaign_and_says_how_to_open_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = new("vale", "d20_rp", taken.getsockname()[1])
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode
    assert "kumite -C vale serve --port 0" in done.stderr
    assert Store(tmp_path / "vale").fight_names() == ["First fight"]


def test_sides_are_given_names(tmp_path, served, visit):
    page = visit(served(Table(tmp_path, start=False))("moderator", "start"))
    page.get_by_label("The fight's name").fill("The Ford")
    page.get_by_text("Give the sides names").click()
    for name, side, team in (("Aiko", "A", "Reed Watch"), ("Ren", "B", "Toll Gang")):
        page.get_by_role("radiogroup", name=name).get_by_label(side, exact=True).check()
        page.get_by_label(f"Side {side}").fill(team)
    page.get_by_role("button", name="Start the fight").click()
    for team in ("Reed Watch", "Toll Gang"):
        expect(page.locator("#story")).to_contain_text(team)
