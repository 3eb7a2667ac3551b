"""The search: vary the best plans so far, race the variations on shared dice, and keep the winners.

A race plays every plan a few times, and only the better ones more, so little is spent on bad plans.
Plans that are written out have places of their own in each heat, since strong default tactics would
otherwise crowd them out before they were any good.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from kumite import Refusal
from kumite.refusals import Problem
from kumite_app.coach.gym import Gym, Wanted
from kumite_app.coach.plans import Plan, length
from kumite_app.coach.shortening import shortened
from kumite_app.coach.sparring import Record
from kumite_app.coach.variations import Variation

_VARIATIONS = 40  # In a generation.
_MOST_GENERATIONS = 150
_PATIENCE = 25  # With no dice, the search ends after so many generations with the same best plan.
_UNBEATEN = 5  # It also ends once the best written-out plan has won every fight for so many.
_HEATS = (4, 12, 36)  # The fights that a plan has had by the end of each, at the usual size.
_FINAL_HEATS = (24, 72, 200)
_USUAL_FIGHTS = 20_000  # A search that can afford more than this has larger heats.
_GO_ON = 1 / 3  # The share of a heat that goes on to the next.
_KEPT = (6, 2)  # How many plans are varied, at first and at last.
_OPENING_SHARE, _VARYING_SHARE = 0.2, 0.8  # Of the work, by the time that each stage ends.
_PRICE_OF_A_LINE = 0.004  # Of a score, so that a line must earn its place.
_PROMISE_SCALE = 0.15  # Of a score: an option that gains this much more is tried e times as often.
_LONGEST_FIGHT, _SHORTEST_CUT = 60, 15  # Rounds.


class Search:
    """`best` is the best plan so far at any moment, so the search may be stopped."""

    def __init__(self, gym: Gym, own: Plan, options: Sequence[str], seed: str, budget: int) -> None:
        self.best = own
        self.written: Plan | None = None  # The best that leaves few posts to the ruleset's own tactics.
        self.tried: set[Plan] = set()
        self.failure: Problem | None = None  # The first that put a plan out.
        self._gym, self._own, self._seed, self._budget = gym, own, f"{seed}/search", budget
        self._random = Random(self._seed)
        self._gains: dict[str, list[float]] = {line: [] for line in options}
        self._kept: list[Record] = []
        self._champions: list[Plan] = []
        self._races = 0
        self._rounds = _LONGEST_FIGHT
        self._size = 1.0

    def run(self) -> None:
        self._size_up()
        self._try_each_option()
        self._evolve()
        finalists = [*self._champions[-8:], *(each.plan for each in self._kept), self._own, ()]
        ranked = self._race(finalists, _FINAL_HEATS)
        written = next(iter(_written_out(ranked)), None)
        self.best = self._shortened(ranked[0])
        if written:
            self.written = self.best if written is ranked[0] else self._shortened(written, True)

    @property
    def _spent(self) -> float:
        return self._gym.work / self._budget

    def _size_up(self) -> None:
        """Play the tactics as they stand, to learn how long a fight is and how many there is time for."""
        records = [Record(plan) for plan in dict.fromkeys((self._own, ()))]
        for fights in (1, _HEATS[1]):
            if self._spent < _OPENING_SHARE / _HEATS[1]:
                self._gym.play(records, self._seed, fights, self._rounds)
        own = records[0]
        if own.failure:
            raise Refusal.of([own.failure])
        decided = [bout.rounds for record in records for bout in record.bouts if bout.result]
        self._rounds = min(_LONGEST_FIGHT, max(_SHORTEST_CUT, 2 * max(decided, default=0)))
        affordable = self._budget * len(own.bouts) / own.work
        self._size = min(3, max(0.25, affordable / _USUAL_FIGHTS))
        self._kept = [record for record in records if not record.failure]

    def _try_each_option(self) -> None:
        """Begin with a plan for each option, which posts it as often as it can."""
        lines = [*self._gains]
        for first in range(0, len(lines), _VARIATIONS):
            if self._spent < _OPENING_SHARE:
                some = lines[first : first + _VARIATIONS]
                wanted = [Wanted((), 0, f"{self._seed}/{line}", line) for line in some]
                self._generation(self._gym.vary(wanted, self._promise()))

    def _evolve(self) -> None:
        unchanged = unbeaten = 0
        for generation in range(_MOST_GENERATIONS):
            if self._spent >= _VARYING_SHARE or unchanged >= _PATIENCE or unbeaten >= _UNBEATEN:
                return
            odds = [1 / (place + 1) for place in range(len(self._kept))]
            parents = self._random.choices(self._kept, odds, k=_VARIATIONS)
            wanted = [
                Wanted(parent.plan, parent.posts_a_fight, f"{self._seed}/{generation}/{number}")
                for number, parent in enumerate(parents)
            ]
            variations, before = self._gym.vary(wanted, self._promise()), (self.best, self.written)
            records = self._generation(variations)
            for parent, (plan, line, _) in zip(parents, variations, strict=True):
                if line and plan in records:
                    self._gains[line].append(_gain(records[plan], records[parent.plan]))
            best = records[self.written or self.best]
            unchanged = 0 if (self.best, self.written) != before or best.rolled else unchanged + 1
            unbeaten = unbeaten + 1 if best.wins == len(best.bouts) else 0

    def _generation(self, variations: Iterable[Variation]) -> dict[Plan | None, Record]:
        kept = [record.plan for record in self._kept]
        new = [each.plan for each in variations if each.plan is not None]
        ranked = self._race(new, _HEATS, kept)
        most = round(_KEPT[0] + (_KEPT[1] - _KEPT[0]) * min(1, self._spent / _VARYING_SHARE))
        # Plans that lean on different lines are kept, so that one early idea doesn't crowd out the rest.
        by_mainstay: dict[str, Record] = {}
        written = _written_out(ranked)
        for record in ranked:
            if len(record.bouts) == len(ranked[0].bouts):
                by_mainstay.setdefault(_mainstay(record) if record in written else "", record)
        runners_up = [record for record in ranked[1:2] if record not in by_mainstay.values()]
        self._kept = [*[*by_mainstay.values()][:most], *runners_up]
        for champion in (self.best, self.written):
            if champion is not None and champion not in self._champions[-2:]:
                self._champions.append(champion)
        return {record.plan: record for record in ranked}

    def _race(self, plans: Iterable[Plan], heats: Sequence[int], seeded: Sequence[Plan] = ()) -> list[Record]:
        """Rank plans on fresh dice, best first. The `seeded` ones play every heat."""
        self._races += 1
        running = [Record(plan) for plan in dict.fromkeys((*seeded, *plans))]
        self.tried.update(record.plan for record in running)
        beaten: list[Record] = []
        for heat, fights in enumerate(heats):
            if heat:
                distinct = _unlike(running)
                places = max(2, math.ceil(len(distinct) * _GO_ON))
                reserved = _written_out(distinct)[: math.ceil(places / 2)]
                going_on = [*dict.fromkeys([*reserved, *distinct])][:places]
                beaten[:0] = [each for each in running if not (each in going_on or each.plan in seeded)]
                running = [each for each in running if each not in beaten]
            size = self._size * (0.75 + min(1, self._spent) / 2)
            self._gym.play(running, f"{self._seed}/{self._races}", math.ceil(fights * size), self._rounds)
            failures = [each.failure for each in running if each.failure]
            if len(failures) == len(running):
                raise Refusal.of(failures[:1])
            self.failure = self.failure or next(iter(failures), None)
            running = sorted((each for each in running if not each.failure), key=_worth, reverse=True)
        self.best = running[0].plan
        self.written = next((each.plan for each in _written_out(running + beaten)), None)
        return running + beaten

    def _shortened(self, record: Record, written_out: bool = False) -> Plan:
        def play(record: Record, fights: int) -> None:
            self._gym.play([record], f"{self._seed}/shorter", fights, self._rounds)

        plan = tuple(each for place, each in enumerate(record.plan) if record.played[place])
        return shortened(plan, play, math.ceil(_FINAL_HEATS[-1] * self._size), written_out)

    def _promise(self) -> dict[str, float]:
        """How often to try each option, from how the plans that it went into did. Untried, it is 1."""
        means = {line: sum(gains) / (len(gains) + 2) for line, gains in self._gains.items()}
        return {line: math.exp(max(-3, mean / _PROMISE_SCALE)) for line, mean in means.items()}


def _worth(record: Record) -> float:
    return record.score - _PRICE_OF_A_LINE * length(record.plan)


def _written_out(ranked: Sequence[Record]) -> list[Record]:
    """The plans that show how to fight. If the best makes most of the posts itself, that is enough."""
    if ranked[0].leans_on_default:
        return [record for record in ranked if record.is_written_out]
    return [record for record in ranked if not record.leans_on_default]


def _unlike(ranked: Sequence[Record]) -> list[Record]:
    """Of the plans whose fights all went the same way, only the first, which is the shortest."""
    firsts: dict[object, Record] = {}
    for record in ranked:
        firsts.setdefault(tuple(record.bouts), record)
    return [*firsts.values()]


def _gain(varied: Record, parent: Record) -> float:
    """A change that changed nothing was a try wasted."""
    gains = varied.gains_over(parent)
    return sum(gains) / len(gains) if any(gains) else -_PROMISE_SCALE


def _mainstay(record: Record) -> str:
    """The line that a plan posts most."""
    posted: Counter[str] = Counter()
    for place, choice in enumerate(record.plan):
        for line in choice.lines:
            posted[line] += record.played[place]
    return posted.most_common(1)[0][0]
