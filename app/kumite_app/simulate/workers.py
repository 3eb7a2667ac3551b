"""Processes that share out work, and never outlive the run."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from kumite import Refusal
from kumite_app import remedies

_QUEUED_A_JOB = 4

Task = TypeVar("Task")
Done = TypeVar("Done")


@dataclass(frozen=True)
class Workers:
    pool: ProcessPoolExecutor
    jobs: int

    def map(self, work: Callable[[Task], Done], tasks: Iterable[Task]) -> Generator[Done, None, None]:
        """The results come in order, so the first failure is always the same."""
        queued: deque[Future[Done]] = deque()
        for task in tasks:
            with _holding_interrupts():
                queued.append(self.pool.submit(work, task))
            if len(queued) >= self.jobs * _QUEUED_A_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()


@contextmanager
def start_workers(jobs: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_settle_in)
    try:
        yield Workers(pool, jobs)
    except BrokenExecutor:
        raise Refusal("A process that was playing fights died.", remedies.USE_ONE_PROCESS()) from None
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
