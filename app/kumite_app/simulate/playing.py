"""Playing numbered fights: a run of them to count, or one to narrate."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from kumite import Fight
from kumite.hosting.fights import Dice, play_by_tactics, stop_reminding
from kumite.hosting.reports import Report, view, write_opening
from kumite_app.files.encounter import finish_by_tactics
from kumite_app.simulate.starts import PreparedStart, fight_seed
from kumite_app.simulate.totals import Outcome, Results, Totals

_MOST_EVENTS = 50  # Held at once. Nobody reads them, and memory that is used again stays in the cache.
_OBJECTS_A_COLLECTION = 50_000  # With Python's 700, a seventh of the time goes on a fight's live objects.


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """The threshold is the whole process's, so it is put back."""
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], _OBJECTS_A_COLLECTION))  # Lowering it would set off a collection.
    try:
        yield
    finally:
        gc.set_threshold(*before)


@_collecting_seldom()
def play_batch(prepared_starts: Sequence[PreparedStart], seed: str, numbers: range) -> Results:
    results = Results([Totals() for _ in prepared_starts])
    outcomes = [_play_side(*side, seed, numbers) for side in zip(prepared_starts, results.sides, strict=True)]
    if len(outcomes) == 2:
        for with_rule, without in zip(*outcomes, strict=True):
            results.winners[with_rule.winner, without.winner] += 1
            results.longer_by[with_rule.rounds - without.rounds] += 1
    return results


def replay(prepared: PreparedStart, seed: str, number: int, viewer: str) -> Report:
    with prepared.blaming(lambda: number):
        fight = prepared.begin(Dice(fight_seed(seed, number)))
        steps = [write_opening(fight), *finish_by_tactics(fight)]
    return view(prepared.rules.ruleset, steps[0].fighters, steps, viewer)


def _play_side(prepared: PreparedStart, totals: Totals, seed: str, numbers: range) -> list[Outcome]:
    outcomes: list[Outcome] = []
    with prepared.blaming(lambda: numbers[len(outcomes)]):
        for number in numbers:
            fight = prepared.begin(Dice(fight_seed(seed, number)))
            stop_reminding(fight)
            fight.narrated = bool(prepared.rules.house_rules)  # They may read the record.
            unposted = prepared.counted
            while not fight.over:
                posts = play_by_tactics(fight)
                if unposted and unposted.is_posted(posts):
                    totals.posted_in += 1
                    unposted = None
                if len(fight.events) > _MOST_EVENTS:
                    _take_damage(fight, totals)
            _take_damage(fight, totals)
            totals.tally.update(fight.tally)
            outcomes.append(Outcome(fight.winner, fight.round))
    totals.wins.update(outcome.winner for outcome in outcomes)
    totals.lengths.update(outcome.rounds for outcome in outcomes)
    return outcomes


def _take_damage(fight: Fight, totals: Totals) -> None:
    """Count what the pools lost, which leaves out overkill, and drop the record so far."""
    hits, dealt = totals.hits, totals.damage
    for change in fight.changes:
        if damage := change.damage:
            blow = (damage.by or "", damage.cause, change.pool)
            hits[blow] += 1
            dealt[blow] = dealt.get(blow, 0) + max(change.amount, -change.amount)
    fight.events, fight.changes, fight.credits = [], [], []
