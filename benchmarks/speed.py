"""Measures Kumite's speed and memory. Each figure is a ratio of runs that are made turn about."""

import argparse
import math
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import bare_loop
from commands import (
    KUMITE,
    attack_rate,
    fights_in,
    output,
    peak_memory,
    seconds_for,
    simulate_command,
    turn_about,
    wall_time,
)

HERE = Path(__file__).resolve().parent
RULESETS = ("d20_rp", "ninpocho", "pow_agl")
SHOWDOWN = "@pkmn/sim@0.10.11"
BARE_IMPORT = "import click, pluggy, ruamel.yaml; from pydantic import BaseModel"
MOST_BARE_LOOPS = {"d20_rp": 300, "ninpocho": 400}  # For an attack, with real sheets.
TEAM_FIGHTS = 200  # Few enough for what the default tactics work out once to count.


@dataclass(frozen=True)
class Settings:
    repeats: int
    scale: float  # Of every run's length.
    other: str  # Another installation's `kumite`.


@dataclass(frozen=True)
class Figure:
    what: str
    ratio: float
    working: str
    least: float = 0
    most: float = math.inf

    @property
    def holds(self) -> bool:
        return self.least <= self.ratio <= self.most

    def __str__(self) -> str:
        target = f"at least {self.least:g}" if self.least else f"at most {self.most:g}"
        verdict = f" ({target}: {'holds' if self.holds else 'FAILS'})" * (
            self.least > 0 or self.most < math.inf
        )
        return f"{self.what}: {self.ratio:.2f}{verdict}\n  {self.working}"


def encounter(name: str) -> Path:
    return HERE / "encounters" / f"{name}.yaml"


def attack_cost(settings: Settings, file: Path, most: float = math.inf) -> Figure:
    fights = fights_in(file, 4 * settings.scale)
    bare, ours = turn_about(
        settings.repeats,
        partial(bare_loop.attack_rate, 2 * settings.scale),
        partial(attack_rate, file, fights),
    )
    working = f"{ours:,.0f} attacks a second, and the bare loop {bare:,.0f}"
    return Figure(f"Bare loops for an attack in {file.name}", bare / (ours or math.nan), working, most=most)


def real(settings: Settings) -> Iterator[Figure]:
    for ruleset, most in MOST_BARE_LOOPS.items():
        yield attack_cost(settings, encounter(f"{ruleset}_real"), most)


def plain(settings: Settings) -> Iterator[Figure]:
    for ruleset in MOST_BARE_LOOPS:
        yield attack_cost(settings, encounter(f"{ruleset}_duel"))


def jobs(settings: Settings) -> Iterator[Figure]:
    duel = encounter("d20_rp_duel")
    rate = partial(attack_rate, duel, fights := fights_in(duel, 8 * settings.scale))
    one, two = turn_about(settings.repeats, partial(rate, jobs=1), partial(rate, jobs=2))
    working = f"{two:,.0f} attacks a second, and {one:,.0f}, over {fights:,} fights"
    yield Figure("Speed of two jobs over one", two / one, working, least=1.7)


def crowd(settings: Settings) -> Iterator[Figure]:
    for ruleset in RULESETS:
        files = (encounter(f"{ruleset}_{size}") for size in (4, 40))
        few, many = (partial(attack_rate, file, fights_in(file, 3 * settings.scale)) for file in files)
        four, forty = turn_about(settings.repeats, few, many)
        working = f"{forty:,.0f} attacks a second, and {four:,.0f}"
        yield Figure(f"Cost of a {ruleset} attack among 40 fighters over 4", four / forty, working, most=1.5)


def memory(settings: Settings) -> Iterator[Figure]:
    for ruleset in MOST_BARE_LOOPS:
        file = encounter(f"{ruleset}_real")
        fewer = fights_in(file, 2 * settings.scale)
        low, high = (peak_memory(simulate_command(file, fights)) for fights in (fewer, 10 * fewer))
        what = f"Peak memory for {10 * fewer:,} {ruleset} fights over {fewer:,}"
        yield Figure(what, high / low, f"{high:.1f} MB, and {low:.1f} MB", most=1.05)


def start_up(settings: Settings) -> Iterator[Figure]:
    bare_import = partial(wall_time, sys.executable, "-c", BARE_IMPORT)
    for ruleset in RULESETS:
        demo = partial(wall_time, KUMITE, "demo", ruleset, "--seed", 1)
        bare, ours = turn_about(5 * settings.repeats, bare_import, demo)
        working = f"{ours * 1000:.0f} ms, and {bare * 1000:.0f} ms"
        yield Figure(f"Time to play the {ruleset} demo over the bare import", ours / bare, working)


def other(settings: Settings) -> Iterator[Figure]:
    both = (KUMITE, settings.other)
    runs = {HERE.parent / "examples" / "ninpocho_3v3.yaml": TEAM_FIGHTS, encounter("pow_agl_4"): TEAM_FIGHTS}
    for ruleset in MOST_BARE_LOOPS:
        duel = encounter(f"{ruleset}_duel")
        runs[duel] = fights_in(duel, 3 * settings.scale)
    for file, fights in runs.items():
        ours, theirs = turn_about(
            settings.repeats, *(partial(seconds_for, file, fights, each) for each in both)
        )
        working = f"{fights / ours:,.1f} fights a second, and {fights / theirs:,.1f}, over {fights:,} fights"
        yield Figure(f"Speed on {file.name} over the other's", theirs / ours, working, least=1)
    for ruleset in RULESETS:
        demos = (partial(wall_time, each, "demo", ruleset, "--seed", 1) for each in both)
        ours, theirs = turn_about(5 * settings.repeats, *demos)
        working = f"{ours * 1000:.0f} ms, and {theirs * 1000:.0f} ms"
        yield Figure(f"Time to play the {ruleset} demo over the other's", ours / theirs, working)


def showdown(settings: Settings) -> Iterator[Figure]:
    seconds = 20 * settings.scale  # It gains speed for about this long, as its JIT compiler works.
    with tempfile.TemporaryDirectory() as folder:
        output("npm", "install", "--prefix", folder, SHOWDOWN)
        run = partial(output, "node", HERE / "showdown.js", seconds, NODE_PATH=f"{folder}/node_modules")
        file = encounter("ninpocho_real")
        rate = partial(attack_rate, file, fights_in(file, seconds))
        theirs, ours = turn_about(settings.repeats, lambda: float(run()), rate)
    working = f"{ours:,.0f} attacks a second, and Showdown {theirs:,.0f} moves, over {seconds:g} s"
    yield Figure(f"Speed on {file.name} over Showdown's", ours / theirs, working)


USUAL = (real, plain, jobs, crowd, memory, start_up)
MEASURES = {measure.__name__: measure for measure in (*USUAL, other, showdown)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    choices = f"any of {', '.join(MEASURES)}, or an encounter file to cost an attack in"
    parser.add_argument("figures", nargs="*", help=f"{choices}; by default, all but the last two")
    parser.add_argument("--other", default="", metavar="KUMITE", help="another installation's command")
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--scale", type=float, default=1, help="shortens the runs, for a rough look")
    arguments = parser.parse_intermixed_args()
    names = arguments.figures or [measure.__name__ for measure in USUAL] + ["other"] * bool(arguments.other)
    if unknown := [name for name in names if name not in MEASURES and not Path(name).is_file()]:
        parser.error(f"there is no figure or file {unknown[0]}; choose from {', '.join(MEASURES)}")
    if "other" in names and not arguments.other:
        parser.error("the figure other needs --other, such as --other old/.venv/bin/kumite")
    if arguments.repeats < 1 or not 0 < arguments.scale < math.inf:
        parser.error("--repeats and --scale must be more than 0")
    settings, failures = Settings(arguments.repeats, arguments.scale, arguments.other), 0
    for name in names:
        for figure in MEASURES[name](settings) if name in MEASURES else [attack_cost(settings, Path(name))]:
            print(figure, flush=True)
            failures += not figure.holds
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
