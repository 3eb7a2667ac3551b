"""The code blocks of a page of the manual, for tests that run what it shows."""

import os
import re
import shlex
from pathlib import Path

from tests.command_line import kumite

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def run(line):
    """Runs one line of a shell block in this process, and gives Kumite's result if there is one."""
    match shlex.split(line, comments=True):
        case ["cd", folder]:
            os.chdir(folder)
        case ["echo", text, "|", "kumite", *words]:
            return kumite(*words, input=text)
        case ["kumite", *words, ">", file]:
            Path(file).write_text(kumite(*words).stdout, encoding="utf-8")
        case ["kumite", *words]:
            return kumite(*words)
        case words:
            assert not words
    return None
