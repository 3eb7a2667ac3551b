"""Plays the shell blocks of docs/campaigns.md and docs/moderating.md in this process."""

import re
import shutil
from pathlib import Path

from kumite_app.cli.fight import command
from kumite_app.store import Store
from tests.campaign.table import RULESETS, write
from tests.docs import ROOT, blocks, run

_COMMAND = re.compile(r"cat > (\S+) <<'EOF'\n(.*?)EOF\n|([^\n]+)", re.DOTALL)


def follow(page):
    for block in blocks(page, "sh"):
        for file, text, line in _COMMAND.findall(block):
            if file:
                write(file, text)
            run(line)


def test_the_moderators_guide_publishes_an_adjusted_round(tmp_path):
    shutil.copytree(ROOT / "examples/forum", tmp_path, dirs_exist_ok=True)
    follow("docs/moderating.md")
    fight = Store(Path()).fight()
    assert fight.progress().round == 2
    assert any("the high ground" in event.text for event in fight.report("moderator").rounds[0].events)


def test_the_walk_through_plays_five_rounds_of_each_ruleset(tmp_path):
    follow("docs/campaigns.md")
    played = {}
    for settings in tmp_path.glob("*/campaign.yaml"):
        report = Store(settings.parent).fight().report()
        kinds = {event.kind for each in report.rounds for event in each.events}
        played[report.ruleset] = len(report.rounds), {"join", "call", "undo", "end"} <= kinds
    assert played == dict.fromkeys(RULESETS, (5, True))


def test_the_page_names_every_command_and_option():
    page = Path(ROOT, "docs/campaigns.md").read_text(encoding="utf-8")
    for name, each in command.commands.items():
        assert f"`fight {name}" in page
        assert [
            o for option in each.params for o in option.opts if o.startswith("--") and o not in page
        ] == []
