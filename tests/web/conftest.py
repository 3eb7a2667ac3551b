import os
import shutil
import tomllib

import pytest
from playwright.sync_api import sync_playwright

from tests.authoring.bench import install
from tests.docs import ROOT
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


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("There is no chromium on PATH. Install it to test the web table in a browser.")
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
