"""What waits on a fighter for a trigger: an effect that a technique has left, or the end of a status."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kumite.engine.statuses import Status
from kumite.sheets.triggers import OWN_ATTACK, read_triggers

if TYPE_CHECKING:
    from kumite.sheets.effects import Effect, Use


@dataclass(kw_only=True, eq=False, repr=False)
class Waiting(Status):
    """An effect with a `when`, left by a technique. In its trigger, `I` is whoever bears it."""

    name = "trigger"
    entry: str
    when: str
    effect: dict[str, Any]  # As written.

    def title(self) -> str:
        return self.entry

    def detail(self) -> str:
        return f"when {self.when}"

    @classmethod
    def leave(cls, effect: Effect, use: Use) -> None:
        """Leave it on the technique's target, or on its user if it has an `on` and that is no friend."""
        fight, friendly = use.fight, use.target.team == use.user.team
        if not friendly and all(each.phrase in OWN_ATTACK for each in read_triggers(effect.when)):
            return
        on_target = effect.lands_on == "target" or (friendly and effect.on != "self")
        bearer = use.target if on_target else use.user
        left = cls(entry=use.name, when=effect.when, effect=effect.written(), source=use.user.name)
        left.seen_by, left.parent = use.seen_by, use.parent.id if use.parent else None
        lasts = getattr(use, "lasts", None) or (
            None if use.parent and "lasts" in effect.honours else effect.lasts
        )
        if lasts:
            left.until = fight.ruleset.until(
                fight, bearer, lasts.rolled(fight, use.user, bearer, use.seen_by)
            )
        for earlier in bearer.all(cls):
            if (earlier.entry, earlier.source, earlier.effect) == (left.entry, left.source, left.effect):
                fight.lift(earlier)
        fight.attach(bearer, left)
        template = "{name} waits on {actor}, for when: {when}."
        fight.tell("status", template, bearer, seen_by=use.seen_by, name=use.name, when=effect.when)
        if effect.ends and "lasts" not in effect.honours:
            Ending.watch(effect, use, left.id - 1)


@dataclass(kw_only=True, eq=False, repr=False)
class Ending(Status):
    """Ends its parent on a trigger or a condition, in which `I` is whoever bears that."""

    name = "ending"
    shown = False
    entry: str
    on: str

    @classmethod
    def watch(cls, effect: Effect, use: Use, last_id: int) -> None:
        """Watch all that the effect has left since the status with this id."""
        fight = use.fight
        for left in fight.all_statuses(Status):
            if left.id > last_id and left.shown and left.source == use.user.name:
                ending = cls(entry=use.name, on=effect.ends, parent=left.id, source=left.source)
                fight.attach(fight.fighters.get(left.bearer, use.user), ending)
