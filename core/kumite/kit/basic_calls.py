"""The moderator's plain calls: `damage`, `heal`, `set`, `move`, `side` and `note`."""

import re

from kumite.engine.actions import Action
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.lazy_fields import action_fields
from kumite.posts.call_options import unquoted
from kumite.posts.calls import PublicCall
from kumite.posts.lines import Line
from kumite.posts.verbs import call
from kumite.sheets.models import Model, Name
from kumite.words import NUMBER, Amount, choose, fold, quote, read_number


@action_fields
class PoolCall(Action):
    """The moderator sets, damages or heals a pool."""

    verb: str = "set"  # Or `damage`, or `heal`.
    pool: str = ""
    amount: Amount = 0

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if self.verb == "damage" and self.pool == fight.ruleset.gauges[0].name:
            fight.hurt(fighter, self.amount, "by the moderator")
            return
        gauge, pool = fight.rules.gauges[self.pool], fighter.pools[self.pool]
        before, healing = pool.now, -self.amount if gauge.counts_up else self.amount
        by = {"damage": -healing, "heal": healing, "set": self.amount - before}[self.verb]
        event = fight.tell("pool", "{actor}'s {pool} goes from {before} to {after}.", fighter)
        if not gauge.counts_up and before + by > pool.max:
            event.template = "{actor}'s {pool} goes from {before} to its maximum, {after}."
        after = before + fight.change(fighter, self.pool, by)
        event.facts = {"pool": gauge.label, "before": before, "after": after}


def _read_pool_call(verb: str, line: Line, name: str, amount: str, pool: str) -> Action:
    """The pool may stand before the amount or after it."""
    # The amount is the last number: an earlier one is part of a name, such as `Guard 2`.
    if later := re.fullmatch(rf"(.* )?([+-]?{NUMBER})( .*)?", pool):
        name, amount, pool = f"{name} {amount} {later[1] or ''}", later[2], later[3] or ""
    name, before = line.fighter_then(name)
    gauges = line.fight.rules.gauges
    typed = f"{before.removesuffix('to')} {pool}".strip()
    number = read_number(amount)
    if number < 0 and verb != "set":
        raise line.refuse("The amount can't be negative.", "Use damage to take away and heal to give back.")
    return PoolCall(name, (), verb, choose(typed, gauges, "pool") if typed else next(iter(gauges)), number)


@call("damage {name} {#amount} [{pool}]")
def read_damage(line: Line, name: str, amount: str, pool: str = "") -> Action:
    """Deal damage, or take from another pool."""
    return _read_pool_call("damage", line, name, amount, pool)


@call("heal {name} {#amount} [{pool}]")
def read_heal(line: Line, name: str, amount: str, pool: str = "") -> Action:
    """Give back to a pool."""
    return _read_pool_call("heal", line, name, amount, pool)


@call("set {name_and_pool} {#amount} [{pool}]")
def read_set(line: Line, name_and_pool: str, amount: str, pool: str = "") -> Action:
    """Set a pool to a value."""
    return _read_pool_call("set", line, name_and_pool, amount, pool)


@action_fields
class MoveCall(Action):
    """The moderator puts a fighter somewhere on the map."""

    to: tuple[Amount, Amount] = (0, 0)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fighter.at = self.to


@call("move {name} [to] {#x} [,] {#y}")
def read_move(line: Line, name: str, x: str, y: str) -> Action:
    """Put a fighter at a place on the map."""
    return MoveCall(line.fighter(name), (), (read_number(x), read_number(y)))


@action_fields
class Note(Action):
    """The moderator writes a line in the record."""

    text: str = ""

    def describe(self) -> str:
        return self.text

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        """The call's own line in the record is all that there is to it."""


@call("note {text}")
def read_note(line: Line, text: str) -> Action:
    """Narrate."""
    return Note("", (), unquoted(text))


class _Side(Model):
    name: Name


@action_fields
class NameSide(PublicCall):
    """The moderator names a fighter's side."""

    name: str = ""

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        rivals = (each for each in fight.fighters.values() if each.team != fighter.team)
        if any(fold(self.name) in (fold(each.team), fold(each.name)) for each in rivals):
            cause = f"{quote(self.name)} is the name of another side, or of someone on one."
            raise self.refuse(cause, "Pick another.")
        fight.rename_team(fighter.team, self.name)
        fight.tell("side", "{actor}'s side is now called {name}.", fighter, name=self.name)


@call("side {name} is {team}")
def read_side(line: Line, name: str, team: str) -> Action:
    """Name the side that a fighter is on."""
    return NameSide(line.fighter(name), (), _Side.read({"name": unquoted(team)}).name)
