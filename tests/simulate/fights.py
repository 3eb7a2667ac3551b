"""An encounter and house rules that the simulator's tests share."""

import json
from pathlib import Path

from tests.command_line import kumite

DUEL = """\
ruleset: d20_rp
fighters:
  - {name: Aiko, level: 10, rank: chuunin, mods: {str: 4, dex: 4, con: 3}}
  - {name: Ren, level: 10, rank: chuunin, mods: {str: 4, dex: 4, con: 3}}
"""

# Whoever is not Aiko starts with one hit point.
FRAIL = """\
import kumite as k

@k.hook
def joins(fight, fighter):
    if fighter.name != "Aiko":
        fighter.pools["hp"].now = 1
"""


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def figures(*arguments, fights=100, jobs=1, seed=1):
    """All that a run reports, less its time."""
    options = ("--fights", fights, "--jobs", jobs, "--seed", seed, "--format", "json")
    data = json.loads(kumite("simulate", *arguments, *options).stdout)
    assert data.pop("seconds") > 0
    return data
