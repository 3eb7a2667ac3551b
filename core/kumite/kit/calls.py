"""The moderator's plain calls: `damage`, `heal`, `set`, `move` and `note`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kumite.engine.actions import Action
from kumite.posts.call_options import unquoted
from kumite.posts.lines import Line
from kumite.posts.verbs import call
from kumite.words import NUMBER, Amount, choose, read_number

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter


@dataclass(eq=False, repr=False)
class PoolCall(Action):
    pool: str = ""
    amount: Amount = 0

    def move(self, fight: Fight, fighter: Fighter, by: Amount) -> None:
        pool, label = fighter.pools[self.pool], fight.rules.gauges[self.pool].label
        event = fight.tell("pool", "{actor}'s {pool} goes from {before} to {after}.", fighter)
        before = pool.now
        if not fight.rules.gauges[self.pool].counts_up and before + by > pool.max:
            event.template = "{actor}'s {pool} goes from {before} to its maximum, {after}."
        event.facts = {
            "pool": label,
            "before": before,
            "after": before + fight.change(fighter, self.pool, by),
        }


class DamageCall(PoolCall):
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if self.pool == fight.ruleset.gauges[0].name:
            fight.hurt(fighter, self.amount, "by the moderator")
        else:
            self.move(
                fight, fighter, self.amount if fight.rules.gauges[self.pool].counts_up else -self.amount
            )


class HealCall(PoolCall):
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        self.move(fight, fighter, -self.amount if fight.rules.gauges[self.pool].counts_up else self.amount)


class SetCall(PoolCall):
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        self.move(fight, fighter, self.amount - fighter.pools[self.pool].now)


def _read_pool_call(kind: type[PoolCall], line: Line, name: str, amount: str, pool: str) -> Action:
    """The pool may stand before the amount or after it."""
    # The amount is the last number: an earlier one is part of a name, such as `Guard 2`.
    if later := re.fullmatch(rf"(.* )?([+-]?{NUMBER})( .*)?", pool):
        name, amount, pool = f"{name} {amount} {later[1] or ''}", later[2], later[3] or ""
    name, before = line.fighter_then(name)
    gauges = line.fight.rules.gauges
    typed = f"{before.removesuffix('to')} {pool}".strip()
    number = read_number(amount)
    if number < 0 and kind is not SetCall:
        raise line.refuse("The amount can't be negative.", "Use damage to take away and heal to give back.")
    return kind(name, (), choose(typed, gauges, "pool") if typed else next(iter(gauges)), number)


@call("damage {name} {#amount} [{pool}]")
def read_damage(line: Line, name: str, amount: str, pool: str = "") -> Action:
    """Deal damage, or take from another pool."""
    return _read_pool_call(DamageCall, line, name, amount, pool)


@call("heal {name} {#amount} [{pool}]")
def read_heal(line: Line, name: str, amount: str, pool: str = "") -> Action:
    """Give back to a pool."""
    return _read_pool_call(HealCall, line, name, amount, pool)


@call("set {name_and_pool} {#amount} [{pool}]")
def read_set(line: Line, name_and_pool: str, amount: str, pool: str = "") -> Action:
    """Set a pool to a value."""
    return _read_pool_call(SetCall, line, name_and_pool, amount, pool)


@dataclass(eq=False, repr=False)
class MoveCall(Action):
    to: tuple[Amount, Amount] = (0, 0)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fighter.at = self.to


@call("move {name} [to] {#x} [,] {#y}")
def read_move(line: Line, name: str, x: str, y: str) -> Action:
    """Put a fighter at a place on the map."""
    return MoveCall(line.fighter(name), (), (read_number(x), read_number(y)))


@dataclass(eq=False, repr=False)
class Note(Action):
    text: str = ""

    def describe(self) -> str:
        return self.text

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        """The call's own line in the record is all that there is to it."""


@call("note {text}")
def read_note(line: Line, text: str) -> Action:
    """Narrate."""
    return Note("", (), unquoted(text))
