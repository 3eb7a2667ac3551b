import threading
import tomllib
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from tests.authoring.bench import install
from tests.docs import ROOT
from tests.web.programs import program
from tests.web.table import Table

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


@pytest.fixture
def moot(tmp_path_factory, monkeypatch):
    """The example ruleset, installed as a stranger's would be."""
    site, project = tmp_path_factory.mktemp("site"), ROOT / "examples" / "moot"
    groups = tomllib.loads((project / "pyproject.toml").read_text())["project"]["entry-points"]
    install(site, "kumite_moot", groups)
    monkeypatch.syspath_prepend(project)
    monkeypatch.syspath_prepend(site)


@pytest.fixture
def served():
    """Serves a Table in this process: `url = served(table)`, then `visit(url("moderator", "links"))`."""

    def serve(table):
        server = make_server("127.0.0.1", 0, table.client.application, threaded=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        running.callback(server.shutdown)
        return lambda who, path="": f"http://127.0.0.1:{server.port}{table.links[who]}{path}"

    with ExitStack() as running:
        yield serve


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a page as a separate person. A script's error, or anything blocked by policy, fails the test."""
    faults, pages = [], []

    def open_page(url, **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.goto(url)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
