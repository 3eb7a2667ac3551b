"""Runs `kumite` as a user would, and times it."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter

KUMITE = shutil.which("kumite", path=sysconfig.get_path("scripts")) or "kumite"
_TWICE = """
import contextlib, io, kumite_app.cli
with contextlib.redirect_stdout(io.StringIO()):
    kumite_app.cli.main(standalone_mode=False)
kumite_app.cli.main()
"""


def output(*command: object, **environment: str) -> str:
    words = [str(word) for word in command]
    if not shutil.which(words[0]):
        sys.exit(f"There is no program {words[0]}.")
    run = subprocess.run(words, capture_output=True, text=True, env=os.environ | environment)
    if run.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{run.stderr}")
    return run.stdout


def simulate_command(encounter: Path, fights: int, jobs: int = 1, kumite: str = KUMITE) -> list[str]:
    options = f"--fights {fights} --jobs {jobs} --seed 1 --format json"
    return [kumite, "simulate", str(encounter), *options.split()]


def seconds_for(encounter: Path, fights: int, kumite: str = KUMITE) -> float:
    """The time spent playing, which includes all that tactics work out once."""
    return float(json.loads(output(*simulate_command(encounter, fights, kumite=kumite)))["seconds"])


def fights_in(encounter: Path, seconds: float) -> int:
    """About how many fights one job plays in this time. A fight with no dice is only played once."""
    first = json.loads(output(*simulate_command(encounter, 1)))
    if first.get("no_dice"):
        return 1
    fights = 5
    while (taken := seconds_for(encounter, fights) - first["seconds"]) < 0.2:
        fights *= 5
    return max(4, round(fights * seconds / taken))


def attack_rate(encounter: Path, fights: int, jobs: int = 1) -> float:
    """A lone fight is played twice in one process, and the first is not timed: it is mostly warming up."""
    command = simulate_command(encounter, fights, jobs)
    if fights == 1:
        command[:1] = [sys.executable, "-c", _TWICE]
    figures = json.loads(output(*command))
    return float(figures["attacks"] / figures["seconds"])


def wall_time(*command: object) -> float:
    began = perf_counter()
    output(*command)
    return perf_counter() - began


def peak_memory(command: Sequence[str]) -> float:
    """In megabytes."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def turn_about(repeats: int, one: Callable[[], float], other: Callable[[], float]) -> tuple[float, float]:
    """The median of each. Alternating them keeps a busy spell from falling on one alone."""
    pairs = [(one(), other()) for _ in range(repeats)]
    return median(first for first, _ in pairs), median(second for _, second in pairs)
