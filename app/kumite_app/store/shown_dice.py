"""Tracing the dice that a record shows to the seed, without its sheets or posts.

A die is a hash of the seed and its source: the round, roller, purpose, opponent and count. Free choice
of a source would let a forger find any face, so `_Tracer` admits only those that fit the record.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from kumite.engine.dice import PURPOSES
from kumite.refusals import Problem
from kumite_app.store.entries import Draw, Source
from kumite_app.store.export_file import Recorded, Traced
from kumite_app.store.real_dice import seeded_face

_ROLL = re.compile(r"(?:\b([^\W\d]{1,30})[:,]? )?\(?\b\d{0,4}d([1-9]\d{0,4})[^\s(]{0,20} \(([^()]*)\)")
_FACE = re.compile(r"\d{1,5}")


@dataclass(frozen=True)
class Shown:
    """A die in the record's words."""

    round: int
    where: tuple[str | int, ...]
    label: str  # The word before it, such as `dodge`.
    sides: int
    face: int
    sort: tuple[str, str, int, int]  # Its event's kind, its label and sides, and which such roll it is there.
    named: list[str]  # The fighters in its event, and then those in the action that it follows.

    def __str__(self) -> str:
        return f"{self.label} d{self.sides} ({self.face})".lstrip()


@dataclass(frozen=True)
class Tracing:
    problems: list[Problem]
    traced: Counter[tuple[str, str]]  # By sort, such as `dodge d20`, and purpose.
    untraced: list[Shown]
    skipped: Counter[int]  # By round: dice that were drawn before a shown one, and are not shown.


class _Tracer:
    def __init__(self) -> None:
        self._counts: dict[tuple[int, str, str, str], int] = {}
        self._manners: dict[tuple[str, str, int, int], tuple[str, bool, bool]] = {}
        self.skipped: Counter[int] = Counter()

    def admit(self, die: Shown, source: Source) -> bool:
        """Take a source that is unused, is between those named, and is rolled as all of its sort are."""
        roller, purpose, against, count = source
        if purpose not in PURPOSES or roller not in die.named or against not in ("", *die.named):
            return False
        key, manner = (die.round, roller, purpose, against), (purpose, bool(against), roller == die.named[0])
        last = self._counts.get(key, 0)
        if count <= last or self._manners.setdefault(die.sort, manner) != manner:
            return False
        self._counts[key] = count
        self.skipped.update({die.round: count - last - 1} if count > last + 1 else {})
        return True


def trace(record: Sequence[Recorded], draws: Sequence[Draw]) -> list[Traced]:
    """Each die shown, with its source if the seed gave it. No die that isn't shown is given away."""
    left: dict[tuple[int, int, int], list[Draw]] = {}
    for draw in draws:
        left.setdefault((draw.round, draw.sides, draw.face), []).append(draw)
    tracer, traced = _Tracer(), list[Traced]()
    for die in _shown(record):
        alike = left.get((die.round, die.sides, die.face), [])
        named = (draw for draw in alike if draw.source[0] in die.named)
        found = next((draw for draw in named if draw.typed or tracer.admit(die, draw.source)), None)
        if found:
            alike.remove(found)
        traced.append((die.round, str(die), found.source if found and not found.typed else None))
    return traced


def check_dice(record: Sequence[Recorded], listed: Sequence[Traced], seed: str) -> Tracing:
    tracer = _Tracer()
    tracing = Tracing([], Counter(), [], tracer.skipped)
    for place, played in enumerate(record):
        if played.round != place + 1:  # Under another number, a round would have other dice.
            cause = f"Round {played.round} stands where round {place + 1} should."
            return replace(tracing, problems=[Problem(cause, "", ("record", place))])
    for place, (die, entry) in enumerate(zip_longest(_shown(record), listed)):
        if not die or not entry or entry[:2] != (die.round, str(die)):
            shows = f"Round {die.round} shows {die}" if die else "The record shows no more dice"
            cause = f"{shows}, but the list of dice has {entry[1] if entry else 'no more'}."
            tracing.problems.append(Problem(cause, "", die.where if die else ("dice", place)))
            break  # All that follow may be out of step.
        if (source := entry[2]) is None:
            tracing.untraced.append(die)
        elif not tracer.admit(die, source):
            cause = f"Round {die.round} shows {die}, but lists a source that can't be that roll's."
            tracing.problems.append(Problem(cause, "", ("dice", place)))
            break
        elif (face := seeded_face(seed, die.round, source, die.sides)) != die.face:
            cause = f"Round {die.round} shows {die}, but the seed gives {face}."
            tracing.problems.append(Problem(cause, "", die.where))
            break
        else:
            tracing.traced[f"{die.label} d{die.sides}".lstrip(), source[1]] += 1
    return tracing


def _shown(record: Sequence[Recorded]) -> Iterator[Shown]:
    names = {line.partition(": ")[0] for played in record for line in played.standing}
    naming = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    for place, played in enumerate(record):
        acting: list[str] = []
        for line, event in enumerate(played.events):
            for kind, text in event.items():
                named = naming.findall(text)
                acting = named if kind == "action" else acting
                seen: Counter[str] = Counter()
                for label, sides, faces in _ROLL.findall(text):
                    seen[label] += 1
                    where, sort = ("record", place, "events", line), (kind, label, int(sides), seen[label])
                    for face in _FACE.findall(faces):
                        yield Shown(played.round, where, label, int(sides), int(face), sort, named + acting)
