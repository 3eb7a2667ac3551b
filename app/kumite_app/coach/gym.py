"""Sharing the search's fights among processes, and counting the work. No result depends on who played it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from kumite import limits
from kumite_app.coach.plans import Plan
from kumite_app.coach.sparring import Record, Sparring
from kumite_app.coach.variations import Variation, vary
from kumite_app.simulate.starts import Start
from kumite_app.simulate.workers import Workers, start_workers

_FIGHTS_A_TASK = 8  # About: fewer would be mostly the cost of sending them.
_VARIATIONS_A_TASK = 4

T = TypeVar("T")
Done = TypeVar("Done", bound=Record | Variation)

_own: list[Sparring] = []  # A worker's, built for its first task.


class Wanted(NamedTuple):
    """A variation to make."""

    plan: Plan
    posts: int
    seed: str
    line: str = ""


@dataclass
class Gym:
    start: Start
    sparring: Sparring
    workers: Workers | None
    advance: Callable[[int], None]  # Told of each piece of work done.
    work: int = 0

    def play(self, records: Sequence[Record], seed: str, fights: int, rounds: int = limits.ROUNDS) -> None:
        """Bring each record up to so many fights of this seed."""
        runs = [(record, numbers) for record in records for numbers in _still_to_play(record, fights)]
        calls = [
            partial(Sparring.play, plan=record.plan, seed=seed, numbers=numbers, most_rounds=rounds)
            for record, numbers in runs
        ]
        size = _FIGHTS_A_TASK // max((len(numbers) for _, numbers in runs), default=1)
        for (record, _), more in zip(runs, self._do(calls, max(1, size)), strict=True):
            record.add(more)
        for record in records:
            if not (record.rolled or record.failure):
                record.repeat(fights)

    def vary(self, wanted: Iterable[Wanted], options: Mapping[str, float]) -> list[Variation]:
        calls = [partial(vary, options=options, **each._asdict()) for each in wanted]
        return [*self._do(calls, _VARIATIONS_A_TASK)]

    def _do(self, calls: Sequence[Callable[[Sparring], Done]], size: int) -> Iterator[Done]:
        tasks = _in_parts(calls, size)
        if self.workers:
            results = self.workers.map(partial(_in_worker, self.start, self.sparring.name), tasks)
        else:
            results = ([call(self.sparring) for call in task] for task in tasks)
        for some in results:
            for done in some:
                self.work += done.work
                self.advance(done.work)
                yield done


@contextmanager
def open_gym(start: Start, sparring: Sparring, jobs: int, advance: Callable[[int], None]) -> Iterator[Gym]:
    if jobs == 1:
        yield Gym(start, sparring, None, advance)
    else:
        with start_workers(jobs) as workers:
            yield Gym(start, sparring, workers, advance)


def _still_to_play(record: Record, fights: int) -> list[range]:
    if record.failure or (record.bouts and not record.rolled):
        return []
    parts = _in_parts(range(len(record.bouts) + 1, fights + 1), _FIGHTS_A_TASK)
    return [range(part[0], part[-1] + 1) for part in parts]


def _in_parts(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def _in_worker(start: Start, name: str, task: Sequence[Callable[[Sparring], Done]]) -> list[Done]:
    if not _own:
        _own.append(Sparring(start.open(), name))
    return [call(_own[0]) for call in task]
