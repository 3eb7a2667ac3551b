"""What the public may be told of a fight's log, entry by entry, as each was when it happened."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kumite.hosting.reports import PUBLIC, Report, SeenEvent, Step, view
from kumite_app.store.fight_log import FightLog
from kumite_app.store.log_entries import Ended, Played, Undid
from kumite_app.store.progress import Progress, progress_of
from kumite_app.store.reports import report_of, ruleset_named
from kumite_app.store.sides import with_side_names

MOST_ENTRIES = 20  # At one go, so that a long backlog holds up no writer.


@dataclass(frozen=True)
class News:
    items: list[Report | SeenEvent]  # A report for a step, a call or the like; a line for an undo or the end.
    told: int  # The last entry that these cover.
    caught_up: bool
    new_turn: bool  # A step was played or something undone, so whoever is awaited is awaited afresh.
    progress: Progress
    latest: Report  # The latest round.


def news_of(fight_log: FightLog, told: int) -> News:
    """The news in the entries after `told`. A secret call leaves no trace in it."""
    last = min(fight_log.entries, told + MOST_ENTRIES)
    items: list[Report | SeenEvent] = []
    new_turn = False
    for number in range(told + 1, last + 1):
        if found := list(_items(fight_log, number)):
            items += found
            new_turn |= isinstance(fight_log.entry(number), Played | Undid)
    latest = report_of(fight_log, PUBLIC, -1)
    return News(items, last, last == fight_log.entries, new_turn, progress_of(fight_log), latest)


def _items(fight_log: FightLog, number: int) -> Iterator[Report | SeenEvent]:
    entry, outcome = fight_log.entry(number), fight_log.outcome(number)
    if notice := fight_log.notice(number):
        step = replace(fight_log.last_result().step, events=[notice])
        yield from _lines(fight_log, step)
    elif outcome and isinstance(entry, Ended):
        yield from _lines(fight_log, outcome.step)
    elif outcome and (isinstance(entry, Played) or _lines(fight_log, outcome.step)):
        yield _report(fight_log, number, outcome.step)


def _lines(fight_log: FightLog, step: Step) -> list[SeenEvent]:
    (played,) = view(ruleset_named(fight_log.ruleset), step.fighters, [step]).rounds
    return [event for event in played.events if event.kind != "advice"]


def _report(fight_log: FightLog, number: int, step: Step) -> Report:
    """An entry's step, along with the secret calls just before it, whose effects may show now."""
    steps, before = [step], step
    for kind, before in fight_log.steps_before(number):
        if kind != "call" or _lines(fight_log, before):
            break
        steps.insert(0, replace(before, round=step.round))
    named = [with_side_names(each) for each in steps]
    return view(ruleset_named(fight_log.ruleset), with_side_names(before).fighters, named)
