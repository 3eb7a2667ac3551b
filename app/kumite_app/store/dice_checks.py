"""Tracing the dice that a record shows to the seed, without its sheets or posts.

A die is a hash of the seed and its source: the round, roller, purpose, opponent and count. Free choice
of a source would let a forger find any face, so `_Tracer` admits only those that fit the record.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from kumite.refusals import Problem
from kumite_app.store.export_file import Face, Recorded
from kumite_app.store.log_entries import Draw, Source
from kumite_app.store.typed_dice import seeded_face


@dataclass(frozen=True)
class Shown:
    """A die, and its place in the record."""

    round: int
    where: tuple[str | int, ...]
    die: Face
    sort: tuple[str, str, int]  # Its event's kind, its number, and which of that number's dice it is.
    named: list[str]  # The fighters in its event, and then those in the action that it follows.
    actor: str  # Whose action that is.

    @property
    def label(self) -> str:
        return f"{self.die.of} {f'd{self.die.sides}' if self.die.sides else ''}".strip()

    def __str__(self) -> str:
        return f"{self.label} ({self.die.face})"


@dataclass(frozen=True)
class Tracing:
    problems: list[Problem]
    traced: Counter[tuple[str, str]]  # By sort, such as `dodge d20`, and purpose.
    untraced: list[Shown]
    skipped: Counter[int]  # By round: dice that were drawn before a shown one, and are not shown.


class _Tracer:
    def __init__(self) -> None:
        self._counts: dict[tuple[int, str, str, str], int] = {}
        self._manners: dict[tuple[object, ...], tuple[str, bool, bool]] = {}
        self.skipped: Counter[int] = Counter()

    def admit(self, die: Shown, source: Source, sides: int) -> bool:
        """Accept a die's source if it is unused, names the right fighters, and fits others of its kind."""
        roller, purpose, against, count = source
        if roller not in die.named or against not in ("", *die.named):
            return False
        key, manner = (die.round, roller, purpose, against), (purpose, bool(against), roller == die.named[0])
        last = self._counts.get(key, 0)
        if count <= last or self._manners.setdefault((*die.sort, sides), manner) != manner:
            return False
        self._counts[key] = count
        self.skipped.update({die.round: count - last - 1} if count > last + 1 else {})
        return True


def trace(record: Sequence[Recorded], draws: Sequence[Draw]) -> list[Recorded]:
    """The record with a source for each die that the seed gave. No die that isn't shown is given away."""
    left: dict[tuple[int, int], list[Draw]] = {}
    for draw in draws:
        left.setdefault((draw.round, draw.face), []).append(draw)
    tracer, traced = _Tracer(), list[Face]()
    for shown in shown_dice(record):
        die, alike = shown.die, left.get((shown.round, shown.die.face), [])
        named = (draw for draw in alike if draw.source[0] in shown.named and die.sides in (None, draw.sides))
        found = next(
            (draw for draw in named if draw.typed or tracer.admit(shown, draw.source, draw.sides)), None
        )
        if found:
            alike.remove(found)
        if found and not found.typed:
            die = die.but(sides=found.sides, source=found.source)
        traced.append(die)
    return with_dice(record, traced)


def with_dice(record: Sequence[Recorded], dice: Sequence[Face]) -> list[Recorded]:
    """The record with these in place of its own dice, in order."""
    left = iter(dice)
    return [
        played.but(events=[event.but(dice=[next(left) for _ in event.dice]) for event in played.events])
        for played in record
    ]


def check_dice(record: Sequence[Recorded], seed: str, purposes: Collection[str] | None) -> Tracing:
    """Check the record's dice against the seed. `purposes` is None if the rules are missing."""
    tracer = _Tracer()
    tracing = Tracing([], Counter(), [], tracer.skipped)
    for place, played in enumerate(record):
        if played.round != place + 1:  # Under another number, a round would have other dice.
            cause = f"Round {played.round} stands where round {place + 1} should."
            return replace(tracing, problems=[Problem(cause, "", ("record", place))])
    for shown in shown_dice(record):
        source, sides = shown.die.source, shown.die.sides
        if source is None or sides is None:
            tracing.untraced.append(shown)
            continue
        if (purposes is not None and source[1] not in purposes) or not tracer.admit(shown, source, sides):
            fault = "lists a source that can't be that roll's"
        elif (face := seeded_face(seed, shown.round, source, sides)) != shown.die.face:
            fault = f"the seed gives {face}"
        else:
            tracing.traced[shown.label, source[1]] += 1
            continue
        tracing.problems.append(Problem(f"Round {shown.round} shows {shown}, but {fault}.", "", shown.where))
        break  # All that follow may be out of step.
    return tracing


def shown_dice(record: Sequence[Recorded]) -> Iterator[Shown]:
    names = {name for played in record for name in played.fighters}
    naming = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    for place, played in enumerate(record):
        acting: list[str] = []
        for line, event in enumerate(played.events):
            named = [name for name in (event.actor, event.target, *(t.owner for t in event.totals)) if name]
            named += naming.findall("\n".join(event.words.values()))
            acting = named if event.kind == "action" else acting
            seen: Counter[str] = Counter()
            for die in event.dice:
                seen[die.of] += 1
                where, sort = ("record", place, "events", line), (event.kind, die.of, seen[die.of])
                yield Shown(played.round, where, die, sort, named + acting, acting[0] if acting else "")
