"""What every ruleset says of its entries and attacks, in words that no one game owns."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from kumite.engine.fighters import Fighter
    from kumite.sheets.sheets import Entry


class AttackResult(NamedTuple):
    """How one attack on one target went. It is `stopped` by any defence but a dodge, such as a barrier."""

    attacker: Fighter
    target: Fighter
    outcome: Literal["hit", "dodged", "stopped"]
    entry: Entry | None = None  # The technique or item that it was made with.


class HeldEntry(NamedTuple):
    """An entry that a fighter could use, or that is at work on them."""

    entry: Entry
    in_force: bool = False  # It works with no action: an ability, gear, or a technique that is kept up.
    attacks: bool = False  # It makes attacks of its own.
