"""An export as a file: its keys, its checksum, and YAML that always reads back exactly."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any, Literal

from pydantic import Field, ValidationError

from kumite import Refusal
from kumite.history.record import Step
from kumite.history.views import Report
from kumite.refusals import Problem
from kumite_app.files.document import Document
from kumite_app.files.exported import MARK, is_export
from kumite_app.formats import wording
from kumite_app.formats.working import event_working
from kumite_app.store.entries import Hashes, LogEntry, Source, Stored, Written
from kumite_app.store.ledger import Position

FORMAT = 1
_WIDTH = 100
# What YAML forbids or folds, and what our reader takes for a stray space.
_FRAGILE = re.compile("[\x7f-\xa0\u2007\u200b\u2028-\u202f\u2066-\u2069\ufeff\ufffe\uffff]")

Traced = tuple[int, str, Source | None]  # A round, a die as it is shown there, and where the seed gave it.


class Recorded(Stored):
    """A round's results, in words."""

    round: int
    events: list[dict[str, str]]  # Each is one kind, and its sentence.
    standing: list[str]


class Given(Stored):
    """The result of an entry that was played by a house rule's earlier text, and so can't be played again."""

    entry: int  # Its place in the log, from 0.
    position: Position
    step: Step


class Export(Stored):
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
    record: list[Recorded]
    dice: list[Traced] = Field([])
    unbalanced: list[str] = Field([])
    outcome: str
    checksum: str


def record_of(report: Report) -> list[Recorded]:
    return [
        Recorded(
            round=played.number,
            events=[
                {
                    event.kind: " ".join(
                        filter(None, (wording.clock(event), event.text, working and f"[{working}]"))
                    )
                }
                for event in played.events
                for working in [event_working(event)]
            ],
            standing=[
                f"{name}: {'; '.join(filter(None, (*pools, wording.condition(each), place)))}"
                for name, each in played.fighters.items()
                for pools in [
                    [f"{pool.gauge.label} {wording.pool_line(pool)}" for pool in each.pools.values()]
                ]
                for place in [f"at {each.at[0]}, {each.at[1]}" if each.at else ""]
            ],
        )
        for played in report.rounds
    ]


def checksum_of(data: dict[str, Any]) -> str:
    """Of the content, so that a forum's line endings or a change of layout don't matter."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def export_text(content: dict[str, Any]) -> str:
    data = json.loads(json.dumps(content), parse_float=str)  # Our reader keeps decimals as text.
    return "\n".join(_block(data | {"checksum": checksum_of(data)}))


def _block(value: dict[str, Any] | list[Any]) -> Iterator[str]:
    parts = value.items() if isinstance(value, dict) else ((None, item) for item in value)
    for key, part in parts:
        lead = "-" if key is None else f"{key if re.fullmatch('[a-z_]+', key) else _flow(key)}:"
        flow = _flow(part)
        nested = isinstance(part, dict | list) and part and key not in ("position", "step")
        if not nested or (len(flow) <= _WIDTH and isinstance(part, list) and key not in ("log", "events")):
            yield f"{lead} {flow}"
        elif key is None:
            yield from (f"{'  ' if place else '- '}{line}" for place, line in enumerate(_block(part)))
        else:
            yield from (lead, *(f"  {line}" for line in _block(part)))


def _flow(value: object) -> str:
    return _FRAGILE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", json.dumps(value, ensure_ascii=False))


def read_export(document: Document) -> Export:
    if not is_export(document):
        raise Refusal(
            "This is not a Kumite export.", "Make one with 'kumite fight export'.", file=document.file
        )
    with document.locating():
        if (version := document.data[MARK]) != FORMAT:
            cause = f"This export is in format version {version}, and this Kumite reads {FORMAT}."
            raise Refusal(cause, "Upgrade Kumite.", (MARK,))
        try:
            return Export.model_validate(document.data)
        except ValidationError as error:
            mend = "It has been changed or cut short, so export it again."
            raise Refusal.of(
                Problem(f"The export's '{each['loc'][-1]}' is not as Kumite writes it.", mend, each["loc"])
                for each in error.errors()
            ) from None
