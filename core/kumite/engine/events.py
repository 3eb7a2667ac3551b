"""What happened, kept as facts. Wording waits until someone looks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kumite.engine.numbers import Number
from kumite.engine.secrets import Audience, Guise
from kumite.words import Amount


@dataclass(slots=True, eq=False)
class Event:
    """`template` names `{actor}`, `{target}` and the facts. Users' text goes in facts, never in it."""

    kind: str
    template: str
    actor: str | None
    target: str | None
    facts: Mapping[str, object]
    working: Sequence[Number]
    time: Amount | None
    depth: int  # How many actions were under way.
    seen_by: Audience
    cover: str | None  # The template for everyone else, who otherwise see nothing. It may name `{actor}`.
    guises: Sequence[Guise] = ()


@dataclass(slots=True, eq=False)
class Damage:
    """Harm on its way to a fighter. A ruleset may subclass it to say more."""

    number: Number
    by: str | None = None
    cause: str = ""  # A technique's name, for statistics. It is not shown in the record.
    pool: str | None = None  # The ruleset's first pool, unless given.
    template: str = "{target} takes {amount} damage."
    dealt: Amount = 0


@dataclass(slots=True, eq=False)
class Change:
    """A pool moved by this much."""

    fighter: str
    pool: str
    amount: Amount
    damage: Damage | None = None
