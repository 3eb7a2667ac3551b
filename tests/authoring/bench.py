"""Writing files and installing plugins, as an author would."""

import importlib
import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from tests.command_line import kumite

SHIPPED = ["d20_rp", "ninpocho", "pow_agl"]
RULESETS = [*SHIPPED, "moot"]


def as_json(*words):
    return json.loads(kumite(*words, "--format", "json").stdout)


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def install(site, project, groups, **modules):
    """What pip would leave in site-packages."""
    info = site / f"{project}-1.0.dist-info"
    write(info / "METADATA", f"Metadata-Version: 2.1\nName: {project}\nVersion: 1.0\n")
    lines = [
        line
        for group, points in groups.items()
        for line in (f"[{group}]", *(f"{name} = {target}" for name, target in points.items()))
    ]
    write(info / "entry_points.txt", "\n".join(lines))
    for name, source in modules.items():
        write(site / f"{name}.py", source)
        sys.modules.pop(name, None)
    importlib.invalidate_caches()


def run_pytest(*words):
    command = [sys.executable, "-m", "pytest", "-q", *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)
