"""An export as a file: its keys, its checksum, and YAML that always reads back exactly."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any, Literal

from pydantic import Field

from kumite.reports.record import Step
from kumite_app.store.entries import Hashes, LogEntry, Stored, Written
from kumite_app.store.facts import Recorded, Result
from kumite_app.store.fight_log import Position

FORMAT = 2
_WIDTH = 100
# What YAML forbids or folds, and what our reader takes for a stray space.
_FRAGILE = re.compile("[\x7f-\xa0\u2007\u200b\u2028-\u202f\u2066-\u2069\ufeff\ufffe\uffff]")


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
        nested = isinstance(part, dict | list) and part and key not in ("position", "step")
        flow = _flow(part)
        entry = isinstance(part, dict) and "do" in part
        if not nested or (not entry and key not in ("log", "events") and len(flow) <= _WIDTH):
            yield f"{lead} {flow}"
        elif key is None:
            yield from (f"{'  ' if place else '- '}{line}" for place, line in enumerate(_block(part)))
        else:
            yield from (lead, *(f"  {line}" for line in _block(part)))


def _flow(value: object) -> str:
    return _FRAGILE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", json.dumps(value, ensure_ascii=False))
