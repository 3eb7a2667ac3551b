"""An export as a file: its keys, its checksum and its text."""

import json
from hashlib import sha256
from typing import Any, Literal

from pydantic import Field

from kumite.hosting.reports import Step
from kumite_app.files.document import as_exact_yaml
from kumite_app.store.export_record import Recorded, Result
from kumite_app.store.fight_log import Position
from kumite_app.store.log_entries import Hashes, LogEntry, Stored, Written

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
