"""A technique or item that is known only by its name is announced, and the moderator plays the rest.

Nothing is rolled, and nobody else reads its name or targets, since it may be a Genjutsu or a poison.
"""

from __future__ import annotations

from kumite import Status, hook
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.engine.records import Cast, Fight, Fighter


class NameOnly(Status):
    """The fighter has entries that are known only by name."""

    name = "name-only entries"
    shown = False

    @hook
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.technique.name_only:
            cast.negated = True
            cast.seen_by, cast.action.private = (fighter.name,), True
            cast.cover = "an item" if isinstance(cast.technique, Item) else "a technique"


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if any(entry.name_only for entry in fighter.sheet.entries):
        fight.attach(fighter, NameOnly())
