"""Simulating for the odds page, in a process of its own, so that it can be cut short and slows no page."""

import multiprocessing
import os
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock
from time import monotonic

from kumite import Refusal
from kumite.hosting.fights import Dice
from kumite.refusals import Problem
from kumite_app.files.campaign import Campaign
from kumite_app.files.encounter import begin_fight
from kumite_app.simulate.running import simulate
from kumite_app.simulate.starts import PreparedStart, Start
from kumite_app.simulate.summary import Summary, summarise
from kumite_app.store.lineups import line_up
from kumite_app.store.sides import side_names

FIGHTS = 1000
SECONDS = 5  # No new batch of fights begins after this.
_MOST_SECONDS = 20  # Then the process is ended, whatever it is doing.
_SEED = "odds"  # Never a fight's own, so it foretells no real die.

_running = Lock()


@dataclass(frozen=True)
class FromCharacters(Start):
    """A match-up of the campaign's characters, as a new fight would have them."""

    sides_named: list[list[str]]

    def open(self) -> PreparedStart:
        setup, _ = line_up(Campaign(Path()), "odds", self.sides_named)
        return PreparedStart(setup.rules, partial(begin_fight, setup), "")


@dataclass(frozen=True)
class Odds:
    summary: Summary
    sides: dict[str, str]  # What the table calls each team.


def find_odds(folder: Path, start: Start) -> Odds:
    """One run at a time, so that the odds hold at most one of the table's threads and one core."""
    if not _running.acquire(blocking=False):
        raise Refusal("Other odds are being worked out.", "Try again in a few seconds.")
    try:
        answer = _in_a_process(folder.resolve(), start)
    finally:
        _running.release()
    if not isinstance(answer, Odds):
        raise Refusal.of(answer)
    return answer


def _in_a_process(folder: Path, start: Start) -> Odds | list[Problem]:
    context = multiprocessing.get_context("spawn")  # A fork would copy locks that other threads hold.
    answers, child_end = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(folder, start, SECONDS, child_end), daemon=True)
    with answers:
        with child_end:
            process.start()
        try:
            if not answers.poll(_MOST_SECONDS):
                return [Problem("These fights take too long for this page.", "Use 'kumite simulate'.")]
            answer: Odds | list[Problem] = answers.recv()
            return answer
        except EOFError:
            return [Problem("The process that was playing the fights died.", "Try 'kumite simulate'.")]
        finally:
            process.kill()
            process.join()


def _work(folder: Path, start: Start, seconds: float, answers: Connection) -> None:
    os.chdir(folder)  # A start finds the campaign's house rules from here.
    deadline = monotonic() + seconds

    def stop_in_time(fights: int) -> None:
        if monotonic() > deadline:
            raise KeyboardInterrupt  # `simulate` then gives the fights so far.

    try:
        opening = start.open().begin(Dice(_SEED))
        run = simulate(start, _SEED, FIGHTS, 1, stop_in_time)
        answers.send(Odds(summarise(run, opening, _SEED, start, secrets=True), side_names(opening.fighters)))
    except Refusal as refusal:
        answers.send([*refusal.problems])
