"""Playing a plan against the rest of the line-up, and scoring how it did."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from kumite import Fight, Refusal, limits
from kumite.hosting.fights import Dice, play_by_tactics
from kumite.hosting.rulebooks import tally_key, try_tactics
from kumite.refusals import Problem
from kumite_app.coach.plans import Plan, as_tactic
from kumite_app.simulate.starts import PreparedStart, fight_seed
from kumite_app.simulate.watched_dice import WatchedDice

# Work is counted, not timed, so that a seed gives one answer on any machine. An event is 1.
_WORK_OF_A_POST = 2
_WORK_OF_A_START = 2  # For each fighter.
_WORK_OF_AN_IMAGINED_TURN = 8  # One that a ruleset's tactics play as they search.
# By result: a fight's score, and what a full lead in health adds, which tells a near miss from a rout.
# A draw is little better than a loss, or stalling would beat an even chance of winning.
_SCORES = {1: (0.5, 0.5), 0: (-0.4, 0.1), -1: (-0.5, 0.5)}
_FOR_HASTE = 0.02  # For a win in the first round.
_WRITTEN_OUT = 0.9  # The share of a fighter's posts that a list must make, to show how they fight.


class Bout(NamedTuple):
    """How one fight went for the coached fighter's team."""

    result: int  # 1 for a win, -1 for a loss, and 0 for a draw or a fight cut short.
    score: float  # From about -1 to 1.
    rounds: int


@dataclass(eq=False)
class Record:
    """A plan's fights on a run of dice."""

    plan: Plan
    bouts: list[Bout] = field(default_factory=list)
    played: Counter[int] = field(default_factory=Counter)  # By place. The last is the ruleset's own tactics.
    work: int = 0
    rolled: bool = False  # If no die was, every fight goes the same way.
    failure: Problem | None = None  # Why a fight could not be finished.

    @property
    def score(self) -> float:
        return sum(bout.score for bout in self.bouts) / len(self.bouts)

    @property
    def wins(self) -> int:
        return sum(bout.result == 1 for bout in self.bouts)

    @property
    def posts_a_fight(self) -> int:
        return self.played.total() // (len(self.bouts) if self.rolled else 1)

    @property
    def share_of_posts(self) -> float:
        """How many of the fighter's posts the plan made. The ruleset's own tactics made the rest."""
        return 1 - self.played[len(self.plan)] / self.played.total() if self.played.total() else 0

    @property
    def is_written_out(self) -> bool:
        return self.share_of_posts >= _WRITTEN_OUT

    @property
    def leans_on_default(self) -> bool:
        return self.share_of_posts <= 0.5

    def wins_over(self, other: Record) -> list[int]:
        """For each fight whose dice both have met: 1 if it alone won, and -1 if the other alone did."""
        pairs = zip(self.bouts, other.bouts, strict=False)
        return [(mine.result == 1) - (theirs.result == 1) for mine, theirs in pairs]

    def gains_over(self, other: Record) -> list[float]:
        """How much more it scored in each fight whose dice both have met."""
        return [mine.score - theirs.score for mine, theirs in zip(self.bouts, other.bouts, strict=False)]

    def add(self, more: Record) -> None:
        self.bouts += more.bouts
        self.played.update(more.played)
        self.work += more.work
        self.rolled |= more.rolled
        self.failure = self.failure or more.failure

    def repeat(self, fights: int) -> None:
        """With no die rolled, the first fight stands for any number."""
        self.bouts = self.bouts[:1] * fights


@dataclass(frozen=True)
class Sparring:
    """One fighter of a start, whose tactics can be swapped. The others' are only ever played."""

    prepared: PreparedStart
    name: str

    def begin(self, plan: Plan, dice: Dice) -> Fight:
        fight = self.prepared.begin(dice)
        try_tactics(fight, fight.fighters[self.name], tuple(map(as_tactic, plan)))
        return fight

    def play(self, plan: Plan, seed: str, numbers: range, most_rounds: int = limits.ROUNDS) -> Record:
        record = Record(plan)
        try:
            with self.prepared.blaming(lambda: numbers[len(record.bouts)]):
                for number in numbers:
                    self._play_one(record, WatchedDice(fight_seed(seed, number)), most_rounds)
                    if not record.rolled:
                        break
        except Refusal as refusal:
            record.failure = refusal.problems[0]
        return record

    def _play_one(self, record: Record, dice: WatchedDice, most_rounds: int) -> None:
        fight = self.begin(record.plan, dice)
        first = fight.round
        while not fight.over and fight.round - first < most_rounds:
            record.work += _step(fight)
        record.work += _WORK_OF_A_START * len(fight.fighters)
        record.rolled |= dice.rolled
        for place in range(len(record.plan) + 1):
            record.played[place] += fight.tally[tally_key(self.name, place)]
        record.bouts.append(_judge(fight, fight.fighters[self.name].team, fight.round - first + 1))

    def before_post(self, plan: Plan, seed: str, posts: int) -> tuple[Fight, int]:
        """A fight that waits for the fighter, who has made so many posts if it lasts. And the work done."""
        fight, made, work = self.begin(plan, Dice(seed)), 0, 0
        me = fight.fighters[self.name]
        while not (fight.over or me.out):
            if me in fight.waiting():
                if made == posts:
                    return fight, work
                made += 1
            work += _step(fight)
        fight, more = self.before_post(plan, seed, made - 1) if made else (self.begin(plan, Dice(seed)), 0)
        return fight, work + more


def _step(fight: Fight) -> int:
    """Play a step, drop its record, and say how much work it was."""
    posts = len(fight.waiting())
    play_by_tactics(fight)
    work = _WORK_OF_A_POST * posts + len(fight.events)
    work += _WORK_OF_AN_IMAGINED_TURN * fight.tally.pop("turns imagined", 0)
    fight.events, fight.changes, fight.credits = [], [], []
    return work


def _judge(fight: Fight, team: str, rounds: int) -> Bout:
    result = 0 if fight.winner is None else 1 if fight.winner == team else -1
    lead = _health(fight, team, ours=True) - _health(fight, team, ours=False)
    base, for_lead = _SCORES[result]
    return Bout(result, base + for_lead * lead + _FOR_HASTE * result / rounds, rounds)


def _health(fight: Fight, team: str, ours: bool) -> float:
    """The mean share of health that a side has left, minions aside."""
    gauge, shares = fight.ruleset.gauges[0], []
    for fighter in fight.fighters.values():
        if not fighter.owner and (fighter.team == team) == ours:
            pool = fighter.pools[gauge.name]
            share = float(pool.now / pool.max) if pool.max else 0
            shares.append(0 if fighter.out else max(0, 1 - share if gauge.counts_up else share))
    return sum(shares) / len(shares)
