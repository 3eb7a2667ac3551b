"""An export's format: its keys, its checksum, and a record of facts with none of Kumite's sentences."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import Field

from kumite import Amount, show_number
from kumite.hosting.fights import State
from kumite.hosting.reports import Report, SeenEvent, SeenFighter, SeenPool, SeenStatus, Step
from kumite_app.files.document import as_exact_yaml
from kumite_app.store.fight_log import Position
from kumite_app.store.log_entries import Hashes, LogEntry, Source, Stored, Written

Figure = int | Annotated[Decimal, Field(max_digits=80)]
Ending = Literal["standing", "moderator", "rule"]

_NUMBER = re.compile(r"-?\d[\d,]{0,30}(?:\.\d{1,30})?")
_DICE = re.compile(r"d([1-9]\d{0,4})[^\s(]{0,20} \(([^()]*)\)")  # As a stored `Term` has its faces.


class Face(Stored):
    of: str  # The number that it is part of, such as `dodge`, or `face` if it stands alone.
    sides: int | None = Field(default=None, ge=1)  # One that stands alone gets them with its source.
    face: int
    source: Source | None = None


class Total(Stored):
    of: str
    owner: str | None = None
    total: Figure


class Happened(Stored):
    kind: str
    time: Figure | None = None
    actor: str | None = None
    target: str | None = None
    figures: dict[str, Figure] = Field(default={})
    words: dict[str, str] = Field(default={})  # Names, notes and the like. A release may reword some.
    dice: list[Face] = Field(default=[])
    totals: list[Total] = Field(default=[])
    house_rules: list[str] = Field(default=[])


class Balance(Stored):
    before: Figure | None = None  # None for a pool that refills each round.
    lost: Figure = 0
    gained: Figure = 0
    now: Figure
    max: Figure


class Condition(Stored):
    name: str
    level: int
    detail: str = ""
    left: str = ""


class Stood(Stored):
    team: str
    owner: str | None = None
    out: bool = False
    gone: bool = False
    at: tuple[Figure, Figure] | None = None
    pools: dict[str, Balance] = Field(default={})
    statuses: list[Condition] = Field(default=[])


class Recorded(Stored):
    round: int
    events: list[Happened]
    fighters: dict[str, Stood]
    field: list[Condition] = Field(default=[])


class Result(Stored):
    state: State
    winner: str | None = None
    by: Ending | None = None


def record_of(report: Report) -> list[Recorded]:
    return [
        Recorded(
            round=played.number,
            events=[_happened(event, report.winner) for event in played.events if event.kind != "advice"],
            fighters={name: _stood(each) for name, each in played.fighters.items()},
            field=_conditions(played.field),
        )
        for played in report.rounds
    ]


def result_of(state: State, winner: str | None, record: Sequence[Recorded]) -> Result:
    if state == "ongoing":
        return Result(state=state)
    by: Ending = "moderator" if closing(record) else "standing" if len(sides_left(record)) < 2 else "rule"
    return Result(state=state, winner=winner, by=by)


def sides_left(record: Sequence[Recorded]) -> set[str]:
    return {
        each.team for last in record[-1:] for each in last.fighters.values() if not (each.out or each.owner)
    }


def closing(record: Sequence[Recorded]) -> Happened | None:
    """The event in which the moderator ended an unfinished fight."""
    return next((event for last in record[-1:] for event in last.events if event.kind == "end"), None)


def faces_in(of: str, rolled: str) -> Iterator[Face]:
    for sides, faces in _DICE.findall(rolled):
        yield from (Face(of=of, sides=int(sides), face=int(face)) for face in re.findall(r"\d{1,5}", faces))


def figure(shown: str) -> int | Decimal:
    plain = shown.replace(",", "")
    return Decimal(plain) if "." in plain else int(plain)


def _happened(event: SeenEvent, winner: str | None) -> Happened:
    # Only what its sentence gives, so that an export tells no more than the view does.
    words = {slot: text for text, slot in event.pieces if slot not in ("", "actor", "target")}
    figures = {slot: figure(words.pop(slot)) for slot, text in list(words.items()) if _NUMBER.fullmatch(text)}
    dice = [die for each in event.working for term in each.terms for die in faces_in(each.name, term.faces)]
    if isinstance(figures.get("face"), int):
        dice.append(Face(of="face", face=int(figures.pop("face"))))
    return Happened(
        kind=event.kind,
        time=event.time,
        actor=event.actor,
        target=event.target,
        figures=figures,
        words=words | {"winner": winner or ""} if event.kind == "end" else words,
        dice=dice,
        totals=[Total(of=each.name, owner=each.owner, total=each.total) for each in event.working],
        house_rules=event.house_rules,
    )


def _stood(fighter: SeenFighter) -> Stood:
    return Stood(
        team=fighter.team,
        owner=fighter.owner,
        out=fighter.out,
        gone=fighter.gone,
        at=fighter.at,
        pools={name: _balance(pool) for name, pool in fighter.pools.items()},
        statuses=_conditions(fighter.statuses),
    )


def _balance(pool: SeenPool) -> Balance:
    if pool.gauge.refills:
        return Balance(now=pool.now, max=pool.max)
    return Balance(before=pool.before, lost=pool.lost, gained=pool.gained, now=pool.now, max=pool.max)


def _conditions(statuses: Iterable[SeenStatus]) -> list[Condition]:
    return [Condition.model_validate(each, from_attributes=True) for each in statuses]


_ROUNDING = Decimal("0.002")  # Format 1 gives each of four amounts to three places.


@dataclass(frozen=True)
class ShownPool:
    name: str  # Such as `In round 2, Ren's hp`.
    where: tuple[str | int, ...]
    fault: str


def shown_pools(record: Sequence[Recorded]) -> Iterator[ShownPool]:
    closed: dict[tuple[str, str], Amount] = {}
    for place, played in enumerate(record):
        earlier, closed = closed, {}
        for fighter, stood in played.fighters.items():
            for name, pool in stood.pools.items():
                if pool.before is None:
                    continue
                closed[fighter, name], left = pool.now, earlier.get((fighter, name), pool.before)
                total, fault = pool.before - pool.lost + pool.gained, ""
                if abs(Decimal(total - pool.now)) > _ROUNDING:
                    fault = f"comes to {show_number(total)}, but is given as {show_number(pool.now)}"
                elif left != pool.before:
                    fault = f"opens at {show_number(pool.before)}, but was left at {show_number(left)}"
                where = "record", place, "fighters", fighter
                yield ShownPool(f"In round {played.round}, {fighter}'s {name}", where, fault)


FORMAT = 2


class Given(Stored):
    """The result of an entry that was played by a house rule's earlier text, and so can't be played again."""

    entry: int  # Its place in the log, from 0.
    position: Position
    step: Step


class Envelope(Stored):
    """The keys that every format has."""

    kumite_export: int
    kumite_version: str
    fight: str
    view: Literal["public", "moderator"]
    ruleset: str
    house_rules: list[str]
    house_rule_hashes: Hashes
    seed_hash: str
    seed: str | None = None
    ended: bool
    rulings: Written = Field({})
    scene: Written = Field({})
    fighters: list[Written] = Field([])
    log: list[LogEntry] = Field([])
    given: list[Given] = Field([])
    unbalanced: list[str] = Field([])
    checksum: str


class Export(Envelope):
    record: list[Recorded]
    outcome: Result


def checksum_of(data: dict[str, Any]) -> str:
    """A checksum of the content, so that a forum's line endings or a change of layout don't matter."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def export_text(content: dict[str, Any]) -> str:
    data = json.loads(json.dumps(content), parse_float=str)  # Our reader keeps decimals as text.
    return as_exact_yaml(data | {"checksum": checksum_of(data)}).removesuffix("\n")
