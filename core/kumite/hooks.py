"""The hooks that every ruleset has: combatant, action and round. A ruleset declares more of its own."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kumite.engine.decorators import declare

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.engine.events import AttackResult, Change, Damage, Event, HeldEntry
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter, Look
    from kumite.engine.numbers import Number
    from kumite.posts.lines import Line
    from kumite.sheets.sheets import Entry

# Combatant


@declare.each
def prepare(fight: Fight, fighter: Fighter) -> None:
    """Attach the statuses that follow from the sheet alone. Runs before pools exist, and on an amend."""


@declare.each
def joins(fight: Fight, fighter: Fighter) -> None:
    """The fighter has entered the fight, with pools filled."""


@declare.each
def lined_up(fight: Fight, fighter: Fighter) -> None:
    """Everyone who starts the fight has joined. A refusal raised here is placed on the fighter's sheet."""


@declare.each
def work_out(fight: Fight, fighter: Fighter, number: Number) -> None:
    """Add modifiers to a number, rolling nothing and changing nothing else. Answer it with `@modifies`."""


@declare.each
def takes_damage(fight: Fight, fighter: Fighter, damage: Damage) -> None:
    """Damage is about to land. `damage.number` can still be modified."""


@declare.each
def pool_changed(fight: Fight, fighter: Fighter, change: Change) -> None:
    """One of the fighter's pools has moved. `change.damage` is set if damage moved it."""


@declare.each
def goes_out(fight: Fight, fighter: Fighter) -> None:
    """The fighter has been knocked out, or has left while standing."""


@declare.first
def can_be_named(fight: Fight, fighter: Fighter, poster: Fighter) -> bool | None:
    """Answer True to let a post name this minion, though it is concealed from the poster."""


@declare.each
def conceal(fight: Fight, fighter: Fighter, look: Look) -> None:
    """Narrow who may see the fighter, their pools or their place."""


@declare.collect
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterable[Number] | None:
    """Derived numbers for `kumite sheet`. One whose `about` is text is listed under that name."""


@declare.collect
def review_sheet(fight: Fight, fighter: Fighter) -> Iterable[str] | None:
    """Faults that fail `kumite check`, although the sheet still plays as written."""


@declare.collect
def held_entries(fight: Fight, fighter: Fighter) -> Iterable[HeldEntry] | None:
    """The fighter's entries that count just now. Leave out one that is off, such as a style not entered."""


# Action


@declare.first
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    """Read a line of the fighter's post that opens with no verb, such as a technique's name."""


@declare.first
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    """Tactics: what the fighter does when nobody posts for them."""
    return ()


@declare.veto
def forbid_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    """Why the action is illegal. A post that holds it is refused. It is asked again at its time."""


@declare.veto
def prevent_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    """Why the action can't happen right now. It is skipped, and the record gives the reason to everyone."""


@declare.collect
def before_action(fight: Fight, fighter: Fighter, action: Action) -> Action | None:
    """The action is about to happen. Return a reaction to have it performed first."""


@declare.collect
def after_action(fight: Fight, fighter: Fighter, action: Action) -> Action | None:
    """The action has happened. Return a reaction to have it performed next."""


@declare.each
def entry_used(fight: Fight, fighter: Fighter, entry: Entry) -> None:
    """The fighter has used a technique or an item, or entered a style. The ruleset announces it."""


@declare.each
def attack_resolved(fight: Fight, result: AttackResult) -> None:
    """An attack has hit or missed one target. The ruleset announces it, for each hit that it rolls."""


@declare.each
def event_told(fight: Fight, event: Event) -> None:
    """An event has entered the record."""


# Round


@declare.each
def round_starts(fight: Fight) -> None:
    """A round has begun, and nobody has acted."""


@declare.each
def round_ends(fight: Fight) -> None:
    """Everyone has acted. Statuses that last until the round's end are still borne."""


@declare.first
def place_passed(fight: Fight, fighter: Fighter) -> bool:
    """Whether the fighter's place in this round's order has gone by, as a joiner's may have."""
    return False


@declare.each
def advise(fight: Fight) -> None:
    """A step is being written up for people. Tell events of kind `advice` to end it with; change nothing."""
