"""Measures Kumite beside its baselines. Each figure is a ratio of runs that are made turn about."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter

ENCOUNTERS = Path(__file__).parent / "encounters"
KUMITE = shutil.which("kumite", path=sysconfig.get_path("scripts")) or "kumite"
SHOWDOWN = "@pkmn/sim@0.10.11"
BARE_IMPORT = "import click, pluggy, pydantic, ruamel.yaml"


@dataclass(frozen=True)
class Settings:
    baselines: Path
    repeats: int
    scale: float  # Of every run's length.


@dataclass(frozen=True)
class Figure:
    what: str
    ratio: float
    working: str
    least: float = 0
    most: float = float("inf")

    @property
    def holds(self) -> bool:
        return self.least <= self.ratio <= self.most

    def __str__(self) -> str:
        target = f"at least {self.least:g}" if self.least else f"at most {self.most:g}"
        verdict = "holds" if self.holds else "FAILS"
        return f"{self.what}: {self.ratio:.2f} ({target}: {verdict})\n  {self.working}"


def output(*command: object, **environment: str) -> str:
    words = [str(word) for word in command]
    run = subprocess.run(words, capture_output=True, text=True, env=os.environ | environment)
    if run.returncode:
        sys.exit(f"{' '.join(words)} failed:\n{run.stderr}")
    return run.stdout


def baseline_rate(*command: object, **environment: str) -> float:
    return float(re.findall(r"(\d+) attacks/s", output(*command, **environment))[-1])


def simulate_command(encounter: str, fights: int, jobs: int = 1) -> list[str]:
    options = f"--fights {fights} --jobs {jobs} --seed 1 --format json"
    return [KUMITE, "simulate", str(ENCOUNTERS / f"{encounter}.yaml"), *options.split()]


def fights_in(encounter: str, seconds: float) -> int:
    """About how many fights one job plays in this time."""
    fights = 4
    while (taken := json.loads(output(*simulate_command(encounter, fights)))["seconds"]) < 0.2:
        fights *= 5
    return max(4, round(fights * seconds / taken))


def attack_rate(encounter: str, fights: int, jobs: int = 1) -> float:
    figures = json.loads(output(*simulate_command(encounter, fights, jobs)))
    return float(figures["attacks"] / figures["seconds"])


def turn_about(repeats: int, one: Callable[[], float], other: Callable[[], float]) -> tuple[float, float]:
    """The median of each. Alternating them keeps a busy spell from falling on one alone."""
    pairs = [(one(), other()) for _ in range(repeats)]
    return median(first for first, _ in pairs), median(second for _, second in pairs)


def d20_rp(settings: Settings) -> list[Figure]:
    fights = fights_in("d20_rp_duel", 3 * settings.scale)
    bare, ours = turn_about(
        settings.repeats,
        lambda: baseline_rate(sys.executable, settings.baselines / "bare_loop.py"),
        lambda: attack_rate("d20_rp_duel", fights),
    )
    working = f"{ours:,.0f} attacks a second, and the bare loop {bare:,.0f}"
    return [Figure("Cost of a d20_rp attack over the bare loop's", bare / ours, working, most=55)]


def ninpocho(settings: Settings) -> list[Figure]:
    seconds = 20 * settings.scale
    fights = fights_in("ninpocho_duel", seconds)
    with tempfile.TemporaryDirectory() as folder:
        output("npm", "install", "--prefix", folder, SHOWDOWN)
        showdown = ("node", settings.baselines / "showdown.js", seconds)
        theirs, ours = turn_about(
            settings.repeats,
            lambda: baseline_rate(*showdown, NODE_PATH=f"{folder}/node_modules"),
            lambda: attack_rate("ninpocho_duel", fights),
        )
    working = f"{ours:,.0f} attacks a second, and Showdown {theirs:,.0f} moves, over {seconds:g} s"
    return [Figure("Speed of a ninpocho duel over Showdown's", ours / theirs, working, least=4)]


def jobs(settings: Settings) -> list[Figure]:
    fights = fights_in("d20_rp_duel", 8 * settings.scale)
    one, two = turn_about(
        settings.repeats,
        lambda: attack_rate("d20_rp_duel", fights, jobs=1),
        lambda: attack_rate("d20_rp_duel", fights, jobs=2),
    )
    working = f"{two:,.0f} attacks a second, and {one:,.0f}, over {fights:,} fights"
    return [Figure("Speed of two jobs over one", two / one, working, least=1.7)]


def crowd(settings: Settings) -> list[Figure]:
    return [_crowd(settings, ruleset) for ruleset in ("d20_rp", "ninpocho", "pow_agl")]


def _crowd(settings: Settings, ruleset: str) -> Figure:
    few, many = (fights_in(f"{ruleset}_{size}", 3 * settings.scale) for size in (4, 40))
    four, forty = turn_about(
        settings.repeats, lambda: attack_rate(f"{ruleset}_4", few), lambda: attack_rate(f"{ruleset}_40", many)
    )
    working = f"{forty:,.0f} attacks a second, and {four:,.0f}"
    return Figure(f"Cost of a {ruleset} attack among 40 fighters over 4", four / forty, working, most=1.5)


def peak_memory(command: Sequence[str]) -> float:
    """In megabytes."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory(settings: Settings) -> list[Figure]:
    fewer, more = (round(fights * settings.scale) for fights in (10_000, 100_000))
    low, high = (peak_memory(simulate_command("d20_rp_duel", fights)) for fights in (fewer, more))
    working = f"{high:.1f} MB, and {low:.1f} MB"
    return [Figure(f"Peak memory for {more:,} fights over {fewer:,}", high / low, working, most=1.05)]


def wall_time(*command: object) -> float:
    began = perf_counter()
    output(*command)
    return perf_counter() - began


def start_up(settings: Settings) -> list[Figure]:
    return [_start_up(settings, ruleset) for ruleset in ("d20_rp", "ninpocho", "pow_agl")]


def _start_up(settings: Settings, ruleset: str) -> Figure:
    with tempfile.TemporaryDirectory() as folder:
        example = Path(folder, "example.yaml")
        example.write_text(output(KUMITE, "demo", ruleset, "--source"), encoding="utf-8")
        bare, ours = turn_about(
            5 * settings.repeats,
            lambda: wall_time(sys.executable, "-c", BARE_IMPORT),
            lambda: wall_time(KUMITE, "resolve", example, "--seed", 1),
        )
    working = f"{ours * 1000:.0f} ms, and {bare * 1000:.0f} ms"
    return Figure(f"Time to resolve the {ruleset} demo over the bare import", ours / bare, working, most=2.5)


MEASURES = {measure.__name__: measure for measure in (d20_rp, ninpocho, jobs, crowd, memory, start_up)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baselines", type=Path, help="the folder that holds bare_loop.py and showdown.js")
    parser.add_argument("figures", nargs="*", help=f"any of {', '.join(MEASURES)}; by default, all")
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--scale", type=float, default=1, help="shortens the runs, for a rough look")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.figures) - MEASURES.keys():
        parser.error(f"there is no figure {min(unknown)}; choose from {', '.join(MEASURES)}")
    settings = Settings(arguments.baselines, arguments.repeats, arguments.scale)
    failures = 0
    for name in arguments.figures or MEASURES:
        for figure in MEASURES[name](settings):
            print(figure, flush=True)
            failures += not figure.holds
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
