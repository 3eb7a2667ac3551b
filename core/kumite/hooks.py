"""The hooks that every ruleset has: combatant, action and round. A ruleset declares more of its own."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kumite.engine.decorators import declare

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.engine.dice import Die
    from kumite.engine.events import AttackResult, Change, Damage, Event, HeldEntry
    from kumite.engine.fight import Fight
    from kumite.engine.fighters import Fighter, Look
    from kumite.engine.numbers import Number
    from kumite.engine.statuses import Status
    from kumite.posts.lines import Line
    from kumite.sheets.sheets import Entry

# Combatant


@declare.each
def prepare(fight: Fight, fighter: Fighter) -> None:
    """The fighter is about to join, or their sheet is amended. Attach the statuses that the sheet gives."""


@declare.each
def joins(fight: Fight, fighter: Fighter) -> None:
    """The fighter has entered the fight, with pools filled."""


@declare.each
def lined_up(fight: Fight, fighter: Fighter) -> None:
    """Everyone who starts the fight has joined. A refusal raised here is placed on the fighter's sheet."""


@declare.each
def work_out(fight: Fight, fighter: Fighter, number: Number) -> None:
    """A number is being worked out. Add modifiers, and change nothing else. Answer it with `@modifies`."""


@declare.each
def takes_damage(fight: Fight, fighter: Fighter, damage: Damage) -> None:
    """Damage is about to land. `damage.number` can still be modified."""


@declare.each
def pool_changed(fight: Fight, fighter: Fighter, change: Change) -> None:
    """One of the fighter's pools has moved. `change.damage` is set if damage moved it."""


@declare.veto
def forbid_status(fight: Fight, fighter: Fighter, status: Status) -> str | None:
    """A status is about to be inflicted on the fighter. Return a reason to stop it, for the record."""


@declare.each
def status_inflicted(fight: Fight, fighter: Fighter, status: Status) -> None:
    """A status has been inflicted on the fighter, by its `source` if it has one."""


@declare.each
def goes_out(fight: Fight, fighter: Fighter) -> None:
    """The fighter has been knocked out, or has left while standing."""


@declare.first
def can_be_named(fight: Fight, fighter: Fighter, poster: Fighter) -> bool | None:
    """A post names a minion that is hidden from its poster. Return True to allow it."""


@declare.each
def conceal(fight: Fight, fighter: Fighter, look: Look) -> None:
    """A view is being made. Edit `look` to narrow who sees the fighter, their pools or their place."""


@declare.collect
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterable[Number] | None:
    """`kumite sheet` is run. Return numbers to list; one whose `about` is text goes under that name."""


@declare.collect
def review_sheet(fight: Fight, fighter: Fighter) -> Iterable[str] | None:
    """`kumite check` is run. Return the sheet's faults. They fail the check, but the sheet still plays."""


@declare.collect
def held_entries(fight: Fight, fighter: Fighter) -> Iterable[HeldEntry] | None:
    """Reminders are due. Return the fighter's entries that count now, so not a style that they have left."""


# Action


@declare.first
def read_line(fight: Fight, fighter: Fighter, line: Line) -> Action | None:
    """A line of a post opens with no verb, as an entry's name does. Return the action that it means."""


@declare.first
def choose_post(fight: Fight, fighter: Fighter) -> Sequence[Action]:
    """Nobody has posted for the fighter, as in a simulation. Return their actions."""
    return ()


@declare.collect
def post_options(fight: Fight, fighter: Fighter) -> Iterable[str] | None:
    """What might the fighter post? Return lines that the sheet allows, with roles for names: `hold enemy`."""


@declare.each
def check_post(fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
    """A whole post has been read. Raise `action.refuse(...)` if its actions can't go together."""


@declare.veto
def forbid_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    """An action is posted, and again when its time comes. Return why it is illegal, to refuse the post."""


@declare.veto
def prevent_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    """An action's time has come. Return a reason to skip it, which the record gives to everyone."""


@declare.collect
def before_action(fight: Fight, fighter: Fighter, action: Action) -> Action | None:
    """The action is about to happen. Return a reaction to have it performed first."""


@declare.collect
def after_action(fight: Fight, fighter: Fighter, action: Action) -> Action | None:
    """The action has happened. Return a reaction to have it performed next."""


@declare.each
def entry_used(fight: Fight, fighter: Fighter, entry: Entry) -> None:
    """The fighter has used an entry of their sheet, such as an item or a style. The ruleset announces it."""


@declare.react
def attack_resolved(fight: Fight, result: AttackResult) -> Action | None:
    """An attack has hit or missed one target, and dealt its damage. Return a reaction to have it follow."""


@declare.each
def die_rolled(fight: Fight, fighter: Fighter, die: Die) -> None:
    """The fighter has rolled one die, which doesn't count yet. Set `die.face` to change it."""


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
    """A round is part played. Return True if the fighter's place in its order has gone by."""
    return False


@declare.each
def advise(fight: Fight) -> None:
    """A step is being written up for people. Tell events of kind `advice` to end it with; change nothing."""
