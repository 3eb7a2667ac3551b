"""What happened, kept as facts. Wording waits until someone looks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kumite.engine.numbers import Number
from kumite.engine.secrets import Audience, Guise, Secret
from kumite.words import Amount


@dataclass(slots=True, eq=False)
class Origin:
    """The action, call or lasting effect that some events and changes come of. They share a line of a post.

    With `seen_by`, whatever it would tell everyone is told to those alone, except who goes out or comes back.
    """

    name: str | Secret = ""  # The cause given for its changes. By default, its action's `name` fact.
    seen_by: Audience = None
    cover: str | None = None  # The template that everyone else reads in place of it all.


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
    origin: Origin | None = None


@dataclass(slots=True, eq=False)
class Damage:
    """Harm on its way to a fighter. A ruleset may subclass it to say more."""

    number: Number
    by: str | None = None
    cause: str = ""  # A technique's name, for statistics. It is not shown in the record.
    pool: str | None = None  # The ruleset's first pool, unless given.
    template: str = "{target} takes {amount} damage."
    dealt: Amount = 0
    label: str | Secret = field(default="", kw_only=True)  # The cause shown, if not its origin's name.


@dataclass(slots=True, eq=False)
class Change:
    """A pool moved by this much."""

    fighter: str
    pool: str
    amount: Amount
    damage: Damage | None = None
    label: str | Secret = ""  # The cause shown, if not its origin's name.
    origin: Origin | None = None
    floored: bool = False  # The damage was more than an overdrawn pool could lose.
