import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.simulate.fights import figures, write

pytestmark = pytest.mark.usefixtures("_folder")
posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals or a pseudo-terminal.")

MAIN = (
    "import multiprocessing, signal, sys; multiprocessing.set_start_method(sys.argv.pop(1));"
    "signal.signal(signal.SIGINT, signal.default_int_handler);"  # A shell's background job ignores Ctrl-C.
    "from kumite_app.cli import main; main()"
)
# Says when fight 600 is reached, and never finishes it.
STUCK = """\
import pathlib, time
import kumite as k

@k.hook
def joins(fight):
    if fight.dice.seed == "1/600":
        pathlib.Path("reached").touch()
        time.sleep(600)
"""


def command(*arguments, method="spawn"):
    words = ["simulate", "duel.yaml", "--seed", 1, "--format", "json", *arguments]
    return [sys.executable, "-c", MAIN, method, *map(str, words)]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_the_figures_are_the_same_for_any_jobs_however_they_are_started(method):
    words = command("--compare", "frail.py", "--fights", 100, "--jobs", 3, method=method)
    run = subprocess.run(words, capture_output=True, text=True, check=True)
    data = json.loads(run.stdout)
    del data["seconds"]
    assert (data, run.stderr) == (figures("duel.yaml", "--compare", "frail.py"), "")


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_every_process_and_reports_the_fights_so_far(jobs):
    words = command("--house-rule", write("stuck.py", STUCK), "--fights", 2000, "--jobs", jobs)
    pipe = subprocess.PIPE
    with subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True, start_new_session=True) as process:
        while not Path("reached").exists() and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, said = process.communicate(timeout=60)  # A worker left alive would hold the pipes open.
    data = json.loads(out)
    assert (process.returncode, data["stopped"]) == (130, True)
    assert said == f"Stopped after {data['fights']} of 2,000 fights.\n"
    assert data["wins"] == figures("duel.yaml", fights=data["fights"])["wins"]


def test_a_worker_that_dies_is_reported():
    write("fatal.py", STUCK.replace("time.sleep(600)", "__import__('os')._exit(9)"))
    run = subprocess.run(command("--house-rule", "fatal.py", "--jobs", 2), capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.startswith("error: A process that was playing fights died.")


@posix
def test_a_terminal_is_shown_progress():
    screen, terminal = os.openpty()
    run = subprocess.run(command("--fights", 5, "--jobs", 1), stdout=subprocess.PIPE, stderr=terminal)
    shown = os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert b"5/5" in shown
    assert json.loads(run.stdout)["fights"] == 5
