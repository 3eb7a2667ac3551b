"""The hooks that word a player's own sheet for them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kumite.engine.decorators import declare
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.sheets.sheets import Entry


@declare.collect
def sheet_facts(fight: Fight, fighter: Fighter) -> Mapping[str, str] | None:
    """A player is shown their sheet. Return words by key, to add to its own keys or stand in their place."""


@declare.first
def describe_entry(fight: Fight, fighter: Fighter, entry: Entry) -> tuple[Entry, Sequence[str]] | None:
    """A player is shown an entry. Return the form that they use and its figures, if not as written."""
