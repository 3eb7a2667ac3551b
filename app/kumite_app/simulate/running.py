"""Sharing fights among processes. A fight's dice follow from its number, so who plays it can't matter."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from time import perf_counter

from kumite import Fight
from kumite.hosting.fights import Dice
from kumite_app.simulate.playing import play_batch
from kumite_app.simulate.starts import PreparedStart, Start
from kumite_app.simulate.totals import Results, Totals
from kumite_app.simulate.watched_dice import WatchedDice
from kumite_app.simulate.workers import start_workers

MOST_JOBS = 61  # Windows can wait on no more.
_LARGEST_BATCH = 250
_BATCHES_A_JOB = 40  # At least, so that the jobs finish together and progress shows.
_FIRST = range(1, 2)  # A batch of its own.

_arenas: list[PreparedStart] = []  # A worker's own, built for its first batch.


@dataclass(frozen=True)
class Run:
    results: Results
    seconds: float
    stopped: bool  # By Ctrl-C. The results are then those of the first fights, with none missing.


def every_core() -> int:
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)


def simulate(
    start: Start, seed: str, fights: int, jobs: int = 1, advance: Callable[[int], None] = lambda fights: None
) -> Run:
    """Play fights 1 to `fights`, telling `advance` how many each batch held.

    If the first rolls no die, it stands for them all.
    """
    sides = start.sides()
    size = max(1, min(_LARGEST_BATCH, fights // (jobs * _BATCHES_A_JOB)))
    later = (range(first, min(first + size, fights + 1)) for first in range(2, fights + 1, size))
    batches = chain([_FIRST], later)
    jobs = min(jobs, fights)
    if jobs == 1:
        prepared_starts = [side.open() for side in sides]
        played = (_play(prepared_starts, seed, numbers) for numbers in batches)
    else:
        played = _in_workers(sides, seed, batches, jobs)
    results, began = Results([Totals() for _ in sides]), perf_counter()
    try:
        with closing(played):
            for batch in played:
                if all(side.no_dice for side in batch.sides):
                    results = batch * fights
                    advance(fights)
                    break
                results += batch
                advance(batch.fights)
    except KeyboardInterrupt:
        return Run(results, perf_counter() - began, stopped=True)
    return Run(results, perf_counter() - began, stopped=False)


def _in_workers(
    sides: Sequence[Start], seed: str, batches: Iterable[range], jobs: int
) -> Generator[Results, None, None]:
    with start_workers(jobs) as workers:
        yield from workers.map(partial(_work, sides, seed), batches)


def _work(sides: Sequence[Start], seed: str, numbers: range) -> Results:
    if not _arenas:
        _arenas[:] = [side.open() for side in sides]
    return _play(_arenas, seed, numbers)


def _play(prepared_starts: Sequence[PreparedStart], seed: str, numbers: range) -> Results:
    if numbers != _FIRST:
        return play_batch(prepared_starts, seed, numbers)
    watched: list[WatchedDice] = []

    def begin(prepared: PreparedStart, dice: Dice) -> Fight:
        watched.append(WatchedDice(dice.seed))
        return prepared.begin(watched[-1])

    results = play_batch(
        [replace(each, begin=partial(begin, each)) for each in prepared_starts], seed, numbers
    )
    for side, dice in zip(results.sides, watched, strict=True):
        side.no_dice = not dice.rolled
    return results
