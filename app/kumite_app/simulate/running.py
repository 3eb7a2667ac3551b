"""Sharing fights among processes. A fight's dice follow from its number, so who plays it can't matter."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from time import perf_counter

from kumite import Refusal
from kumite_app.simulate.playing import play_batch
from kumite_app.simulate.starts import PreparedStart, Start
from kumite_app.simulate.totals import Results, Totals

MOST_JOBS = 61  # Windows can wait on no more.
_LARGEST_BATCH = 250
_BATCHES_A_JOB = 40  # At least, so that the jobs finish together and progress shows.
_QUEUED_A_JOB = 4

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
    """Play fights 1 to `fights`, telling `advance` how many each batch held."""
    sides = start.sides()
    size = max(1, min(_LARGEST_BATCH, fights // (jobs * _BATCHES_A_JOB)))
    batches = (range(first, min(first + size, fights + 1)) for first in range(1, fights + 1, size))
    jobs = min(jobs, fights)
    if jobs == 1:
        prepared_starts = [side.open() for side in sides]
        played = (play_batch(prepared_starts, seed, numbers) for numbers in batches)
    else:
        played = _in_workers(sides, seed, batches, jobs)
    results, began = Results([Totals() for _ in sides]), perf_counter()
    try:
        with closing(played):
            for batch in played:
                results += batch
                advance(batch.fights)
    except KeyboardInterrupt:
        return Run(results, perf_counter() - began, stopped=True)
    return Run(results, perf_counter() - began, stopped=False)


def _in_workers(
    sides: Sequence[Start], seed: str, batches: Iterable[range], jobs: int
) -> Generator[Results, None, None]:
    """Play batches in worker processes. They return in order, so the first failure is always the same."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_settle_in)
    queued: deque[Future[Results]] = deque()
    try:
        for numbers in batches:
            with _holding_interrupts():
                queued.append(pool.submit(_work, sides, seed, numbers))
            if len(queued) >= jobs * _QUEUED_A_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except BrokenExecutor:
        raise Refusal("A process that was playing fights died.", "Try again with --jobs 1.") from None
    finally:
        # Waiting for them would not do: a batch can be long, and a rule can loop for ever.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """Hold back Ctrl-C while workers start, so that only this process ever handles it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Make this worker exit when its parent dies. It would otherwise wait for ever."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _work(sides: Sequence[Start], seed: str, numbers: range) -> Results:
    if not _arenas:
        _arenas[:] = [side.open() for side in sides]
    return play_batch(_arenas, seed, numbers)
