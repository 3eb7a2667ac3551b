import re
import shlex

import pytest

from tests.command_line import kumite
from tests.docs import ROOT, blocks
from tests.simulate.fights import write

PAGE = "docs/simulation.md"
(ENCOUNTER,) = blocks(PAGE, "yaml")

pytestmark = pytest.mark.usefixtures("_folder")


def test_the_commands_on_the_page_run():
    write("duel.yaml", ENCOUNTER)
    write("hard_hits.py", *blocks(PAGE, "python"))
    lines = [line for block in blocks(PAGE, "sh") for line in block.splitlines()]
    results = [kumite(*shlex.split(line)[1:]) for line in lines]
    assert [result.stderr for result in results] == [""] * len(lines)
    assert "The change in length is more than noise." in results[-1].stdout


def test_the_conditions_on_the_page_are_accepted():
    table = (ROOT / PAGE).read_text(encoding="utf-8").partition("| A condition on")[2].partition("\n\n")[0]
    conditions = re.findall("`(.+?)`", table)
    assert conditions
    for condition in conditions:
        kumite("check", write("duel.yaml", ENCOUNTER.replace("enemy hp below 25%", condition)))
