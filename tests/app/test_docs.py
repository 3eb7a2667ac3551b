import re
import shlex
from pathlib import Path

import pytest

from tests.command_line import kumite
from tests.docs import ROOT, blocks, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def test_the_encounters_page_runs_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("duel.yaml").write_text(blocks("docs/encounters.md", "yaml")[0], encoding="utf-8")
    for line in "".join(blocks("docs/encounters.md", "sh")).splitlines():
        assert kumite(*shlex.split(line)[1:]).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!http|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readmes_pasted_text_becomes_the_round_that_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kumite_app.store.service.secrets.token_hex", lambda size: "0" * 32)  # The seed.
    *pastes, shown = blocks("README.md", "text")
    for name, paste in zip(("jutsu.txt", "sheet.txt", "post.txt"), pastes, strict=True):
        Path(name).write_text(paste, encoding="utf-8")
    *_, resolved = map(run, blocks("README.md", "sh")[0].splitlines())
    assert resolved.stdout.strip() == shown.strip()


def test_the_readmes_table_lists_every_page():
    table = (ROOT / "README.md").read_text(encoding="utf-8").partition("## The manual")[2]
    pages = [page.relative_to(ROOT).as_posix() for page in PAGES if page.name != "README.md"]
    assert [page for page in pages if f"]({page})" not in table] == []


def test_the_manual_shows_a_real_forum_post():
    (shown,) = blocks("docs/encounters.md", "markdown")
    assert kumite("demo", "--seed", "1", "--format", "markdown").stdout.startswith(shown)


def test_the_readmes_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    for line in blocks("README.md", "sh")[2].splitlines():
        assert kumite(*shlex.split(line, comments=True)[1:]).output
