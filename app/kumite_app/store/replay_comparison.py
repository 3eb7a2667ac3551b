"""Comparing an export's record with its replay, fact by fact."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple

from kumite import show_number
from kumite.hosting.reports import Report
from kumite.refusals import Problem
from kumite_app.store import format_1
from kumite_app.store.dice_checks import shown_dice
from kumite_app.store.export_file import Export, Face, Recorded, record_of, result_of
from kumite_app.store.log_entries import Stored

_ASIDES = ("claim", "reminder", "unsettled")  # They change no result.
_LISTED = 5


class Fact(NamedTuple):
    round: int
    where: tuple[str | int, ...]
    about: str  # Such as `Aiko's action`.
    value: object
    worded: bool = False

    def __str__(self) -> str:
        return f"{self.about} as {json.dumps(self.value, ensure_ascii=False)}"


@dataclass
class ReplayComparison:
    faults: list[Problem] = field(default_factory=list)
    parting: Problem | None = None  # Where the rules of another release may have gone another way.
    round: int = 0  # That of the parting.
    reworded: list[str] = field(default_factory=list)


def compare(
    export: Export, report: Report, lenient: bool, refused: tuple[int, Problem] | None
) -> ReplayComparison:
    """Compare the two. `lenient` is for another release's export; `refused` is why the replay stopped."""
    record, found = record_of(report), ReplayComparison()
    facts = _coarse if export.kumite_export == 1 else _facts
    recorded, replayed = (
        [f for f in facts(each) if not (lenient and f.worded)] for each in (export.record, record)
    )
    difference = _first_difference(recorded, replayed)
    if not (difference or refused):
        if _differs_in_outcome(export, report, record):
            found.faults.append(Problem("The recorded outcome is not the replay's.", "", ("outcome",)))
    elif difference and not lenient:
        found.faults.append(difference[1])
    else:
        found.round, problem = min(filter(None, (refused, difference)), key=lambda each: each[0])
        mend = (
            f"It says that Kumite {export.kumite_version} began this fight. A rule mended since may be why, "
            "but a forgery would look the same. That release can tell."
        )
        found.parting = Problem(problem.cause, mend, problem.where)
        found.faults += _changed_face(export.record, record, found.round)
    if lenient:
        found.reworded = _reworded(export, report, record, found.round)
    return found


def _differs_in_outcome(export: Export, report: Report, record: Sequence[Recorded]) -> bool:
    if export.kumite_export == 1:
        return not format_1.has_outcome(export, report)
    return export.outcome != result_of(report.state, report.winner, record)


def _first_difference(recorded: Sequence[Fact], replayed: Sequence[Fact]) -> tuple[int, Problem] | None:
    """The first fact that differs. Later ones are left out, since they follow from it."""
    for was, now in zip_longest(recorded, replayed):
        if not (was and now) or (was.round, was.about, was.value) != (now.round, now.about, now.value):
            number = min(each.round for each in (was, now) if each)
            had, has = (each if each and each.round == number else "nothing more" for each in (was, now))
            return number, Problem(
                f"Round {number} records {had}, but the replay gives {has}.", "", (was or now).where
            )
    return None


def _changed_face(recorded: Sequence[Recorded], replayed: Sequence[Recorded], last: int) -> Iterator[Problem]:
    """A die whose face differs though the rolls so far match, which no mended rule could cause."""
    both = ([e for e in shown_dice(r) if _is_in_every_format(e.sort[0], e.die)] for r in (recorded, replayed))
    for was, now in zip(*both, strict=False):
        rolls = {(e.round, e.sort[0], e.sort[2], e.actor, frozenset(e.named)) for e in (was, now)}
        if was.round > last or len(rolls) > 1 or now.die.sides not in (None, was.die.sides):
            return
        if was.die.face != now.die.face:
            yield Problem(f"Round {was.round} shows {was}, but the seed gives {now.die.face}.", "", was.where)
            return


def _reworded(export: Export, report: Report, record: Sequence[Recorded], parting: int) -> list[str]:
    if export.kumite_export == 1:
        odd = format_1.strange_sentences(export, report)
    else:
        known = {(each.round, str(each)) for each in _facts(record) if each.worded}
        worded = [(each.round, str(each)) for each in _facts(export.record) if each.worded]
        odd = [each for each in worded if each not in known]
    lines = [
        f"Round {n}: the replay doesn't have these words: {text}" for n, text in odd if not 0 < parting <= n
    ]
    return lines[:_LISTED] + [f"Nor {len(lines) - _LISTED} more such lines."] * (len(lines) > _LISTED)


def _facts(record: Sequence[Recorded]) -> Iterator[Fact]:
    for place, played in enumerate(record):
        number = played.round
        for line, event in enumerate(played.events):
            where, about = ("record", place, "events", line), f"{event.actor or 'the fight'}'s {event.kind}"
            aside = event.kind in _ASIDES
            yield Fact(number, where, about, event.target, aside)
            yield from (Fact(number, where, f"{about}'s {die.of} die", die.face, aside) for die in event.dice)
            sides = [die.sides for die in event.dice if die.of != "face"]
            yield Fact(number, where, f"the sides of {about}'s dice", sides, aside)
            for key, value in _plain(event, "kind", "actor", "target", "dice").items():
                yield Fact(number, where, f"{about}'s {key}", value, aside or key == "words")
        for name, stood in played.fighters.items():
            at = "record", place, "fighters", name
            yield from (
                Fact(number, at, f"{name}'s {key}", _plain(pool)) for key, pool in stood.pools.items()
            )
            yield Fact(number, at, f"{name}'s status levels", [each.level for each in stood.statuses])
            for key, value in _plain(stood, "pools").items():
                yield Fact(number, at, f"{name}'s {key}", value, key == "statuses")
        yield Fact(number, ("record", place), "the field", [_plain(each) for each in played.field], True)


def _coarse(record: Sequence[Recorded]) -> Iterator[Fact]:
    """All that can be read with certainty from format 1: the dice, the pools and who is out."""
    before: dict[str, object] = {}
    # Format 1 filed a call that ends the fight under a round of its own, so all after the last action is one.
    last = max((p.round for p in record if any(event.kind == "action" for event in p.events)), default=1)
    for place, played in enumerate(record):
        number = min(played.round, last)
        for line, event in enumerate(played.events):
            for die in (each for each in event.dice if _is_in_every_format(event.kind, each)):
                yield Fact(number, ("record", place, "events", line), "a die", die.face)
        if played.round >= last and played is not record[-1]:
            continue
        for line, (name, stood) in enumerate(played.fighters.items()):
            kept = [
                pool for pool in stood.pools.values() if pool.before is not None and (pool.max or pool.before)
            ]
            now = [f"{show_number(pool.now)} / {show_number(pool.max)}" for pool in kept] + [
                "out"
            ] * stood.out
            if before.get(name) != now:
                yield Fact(number, ("record", place, "standing", line), f"{name}'s pools", now)
            before[name] = now


def _is_in_every_format(kind: str, die: Face) -> bool:
    """Whether format 1 also recorded this die, so that it can be compared."""
    return kind in ("chance", "pick", "action") or (die.of != "face" and kind != "dice")


def _plain(model: Stored, *without: str) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude=set(without), exclude_defaults=True)
