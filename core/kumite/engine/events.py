"""The records of what happens in a fight: events, damage, changes to pools and the results of attacks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Literal, NamedTuple

from kumite.engine.numbers import Number
from kumite.engine.secrets import Audience, Guise, Secret
from kumite.lazy_fields import lazy_dataclass
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.engine.fighters import Fighter
    from kumite.sheets.sheets import Entry


@lazy_dataclass(slots=True, eq=False)
class Origin:
    """The action, call or lasting effect that caused some events and changes. A report shows them together.

    With `seen_by`, only those fighters read its public events, though all read who goes out or comes back.
    """

    name: str | Secret = ""  # The cause given for its changes. By default, its action's `name` fact.
    seen_by: Audience = None
    cover: str | None = None  # The template that everyone else reads in place of it all.
    landing: object = None  # The attack whose effects are landing, if that is after its action.


@lazy_dataclass(slots=True, eq=False)
class Event:
    """One sentence of the record. Users' text goes in `facts`, which `template` names as `{slots}`."""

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


@lazy_dataclass(slots=True, eq=False)
class Damage:
    """Harm on its way to a fighter. A ruleset may subclass it to say more."""

    number: Number
    by: str | None = None
    cause: str = ""  # An entry's name, for statistics. It is not shown in the record.
    pool: str | None = None  # The ruleset's first pool, unless given.
    template: str = "{target} takes {amount} damage."
    dealt: Amount = 0
    label: str | Secret = field(default="", kw_only=True)  # The cause shown, if not its origin's name.


@lazy_dataclass(slots=True, eq=False)
class Change:
    """A gain or loss in one of a fighter's pools."""

    fighter: str
    pool: str
    amount: Amount
    damage: Damage | None = None
    label: str | Secret = ""  # The cause shown, if not its origin's name.
    origin: Origin | None = None
    floored: bool = False  # The damage was more than an overdrawn pool could lose.


class AttackResult(NamedTuple):
    """How one attack on one target went. It is `stopped` by any defence but a dodge, such as a barrier."""

    attacker: Fighter
    target: Fighter
    outcome: Literal["hit", "dodged", "stopped"]
    entry: Entry | None = None  # The entry that it was made with.
    natural: int | None = None  # The face of the attack's die, if one was rolled.
    action: Action | None = None  # None if the attack lands after its action, as in the target's turn.
    critical: bool = False
    last: bool = True  # No more hits of the same attack follow on this target.
    shielded: bool = False  # It struck something in front of the target, so it did not miss.
    margin: Amount | None = None  # The attack's total less the defence's, if both were rolled.


class HeldEntry(NamedTuple):
    """An entry that a fighter could use, or that is at work on them."""

    entry: Entry
    in_force: bool = False  # It works with no action: an ability, gear, or an entry that is kept up.
    attacks: bool = False  # It makes attacks of its own.
