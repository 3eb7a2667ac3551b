"""Every action has a cost in AP, and a timing that places it on the ten-second line."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from functools import cache
from inspect import getmembers, ismemberdescriptor
from typing import ClassVar, Self, final

from kumite import (
    Action,
    Amount,
    Audience,
    CostedAction,
    CostedRuleset,
    Line,
    Number,
    Secret,
    Until,
    action_fields,
    show_number,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.engine.options import UseLimit
from kumite_ninpocho.engine.records import Cast, Fight, Fighter, Instant, T
from kumite_ninpocho.engine.round_state import round_state

THIS_POST = Until("post")  # Reached when a round's play stops, even if the fight is over.
NO_AP = {"ap": 0}
HIDDEN_ACTION = "{actor} takes a hidden action."


@action_fields
class TimedAction(CostedAction):
    """An action on the ten-second line. Subclass it to give one a timing that differs from its cost."""

    judged_by_clock = True  # Actions that complete together are all judged before any is performed.
    moves: ClassVar[bool] = False
    covert: ClassVar[bool] = False  # Stealth hides it.
    certain: ClassVar[bool] = False  # It rolls no die, so a forecast may carry it out.
    struggles: ClassVar[bool] = False  # It tries to get free, which no ban stops.
    rests: ClassVar[bool] = False  # Its user recovers, and is open to attack meanwhile.
    remote: ClassVar[bool] = False  # A trap does it, whatever state its owner is in.

    cost: Amount = field(default=0, kw_only=True)  # Set as it starts, and paid as it completes.
    timing: Amount = field(default=0, kw_only=True)
    offensive: bool = field(default=False, kw_only=True)
    limits: tuple[UseLimit, ...] = field(default=(), kw_only=True)
    cause: Cast | None = field(default=None, kw_only=True)  # What it is a reaction to.
    instant: Instant | None = field(default=None, kw_only=True)  # The attacks that it completes among.
    private: bool = field(default=False, kw_only=True)  # Only its user may read what it is, or what it does.

    def __copy__(self) -> Self:
        """What `copy` would make, in a third of the time."""
        kind: type = type(self)
        twin = object.__new__(type(self))
        for name in _slots_of(kind):
            setattr(twin, name, getattr(self, name))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        """Its cost and its timing, both in AP."""
        cost = self.cost_in(fight, fighter, "ap")
        ap = cost.total if isinstance(cost, Number) else cost
        return ap, ap

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        """Its cost in CP, after any adjustment by the moderator."""
        return self.adjusted_cost("cp", self.cost_in(fight, fighter, "cp")) if self.costs else 0

    def price(self, fight: Fight, fighter: Fighter, pool: str) -> Amount:
        return priced(fight, fighter, self)[0] if pool == "ap" else self.chakra(fight, fighter)

    def least_cost(self) -> Amount:
        """The AP that must be left for it to complete."""
        return self.cost

    def needs_movement(self) -> bool:
        """Whether a bind stops it."""
        return self.moves

    def is_reflex(self) -> bool:
        """Whether it takes no time as a conditional."""
        return False

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None

    def suits(self, cause: Cast | None) -> bool:
        """Whether it can answer this technique, as a conditional."""
        return True

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        """Why it is passed over at no cost."""
        return hooks.why_skipped(fight, fighter, self)

    def begin(self, fight: Fight, fighter: Fighter) -> None:
        """Its time starts to run."""

    def abandon(self, fight: Fight, fighter: Fighter) -> None:
        """It began, but will not complete."""

    def ready(self, fight: Fight, fighter: Fighter) -> str | None:
        """Get set to complete, or say why it can't. Everyone hears the reason."""
        if self.costs and (cp := self.chakra(fight, fighter)) and cp > fighter.pools["cp"].now:
            return "too little CP is left"
        return self.why_blocked(fight, fighter)

    def precedence(self) -> Amount:
        """Among the actions of one instant, the lowest goes first."""
        return 1

    def contends_for(self) -> Sequence[str]:
        """The fighters or things for which it could matter that another's action came first."""
        return self.targets

    @final
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        """Pay the AP that was set as it started, and any CP in `costs`. A subclass defines `act`."""
        if self.private and fight.origin:
            fight.origin.seen_by = (fighter.name,)
        if self.cost:
            fight.change(fighter, "ap", -self.cost)
        if self.costs and (cp := self.chakra(fight, fighter)):
            fight.change(fighter, "cp", -cp, label=self.cost_label())
        self.act(fight, fighter)

    def carry_out(self, fight: Fight, fighter: Fighter) -> bool:
        return fight.perform(self)

    def announce(
        self, fight: Fight, fighter: Fighter, what: str, working: Sequence[Number] = (), **facts: object
    ) -> None:
        """Tell the action's one event. `what` is a template that follows the fighter's name."""
        template = f"{{actor}} {what}{' ({ap} AP)' if self.cost else ''}."
        seen_by = self.audience(fight, fighter)
        cover = None if seen_by is None else HIDDEN_ACTION
        fight.tell("action", template, fighter, None, working, seen_by, cover, ap=self.cost, **facts)

    def audience(self, fight: Fight, fighter: Fighter) -> Audience:
        """Who sees what it is."""
        return hooks.who_sees(fight, fighter) if self.covert else None


@cache
def _slots_of(kind: type) -> list[str]:
    return [name for name, _ in getmembers(kind, ismemberdescriptor)]


def take_up(fight: Fight, fighter: Fighter, status: T) -> T:
    """Attach a status that shows on the fighter's person, such as a weapon, and so is hidden with them."""
    hooks.conceal_status(fight, fighter, fight.attach(fighter, status))
    return status


class RoundAction(TimedAction):
    """Not an action, but something that holds for the round from its start, such as a conditional."""

    costs = NO_AP

    def held_back(self) -> TimedAction | None:
        """The action that it may lead to later in the round."""
        return None


@action_fields
class PlainAction(TimedAction):
    """Places on the line an action that has no timing of its own. It takes as long as it costs."""

    action: Action = field(kw_only=True)

    def describe(self) -> str:
        return self.action.describe()

    def cost_in(self, fight: Fight, fighter: Fighter, pool: str) -> Amount | Number:
        if isinstance(self.action, CostedAction):
            return self.action.cost_in(fight, fighter, pool)
        return super().cost_in(fight, fighter, pool)

    def chakra(self, fight: Fight, fighter: Fighter) -> Amount:
        return CostedRuleset.of(fight).price(fight, fighter, self.action, "cp")

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.action.why_illegal(fight, fighter) if isinstance(self.action, CostedAction) else None

    def ready(self, fight: Fight, fighter: Fighter) -> None:
        """The action itself is judged as it is performed."""

    def carry_out(self, fight: Fight, fighter: Fighter) -> bool:
        """Perform it, and add a costed action's price to the sentence that it tells."""
        told, cp = len(fight.events), self.chakra(fight, fighter)
        price = ", ".join(f"{show_number(n)} {unit}" for n, unit in ((self.cost, "AP"), (cp, "CP")) if n)
        happened = CostedRuleset.of(fight).perform(fight, self.action)
        for event in fight.events[told:] if price and isinstance(self.action, CostedAction) else ():
            if event.kind == "action" and event.depth == fight.depth + 1:
                event.template = f"{event.template.removesuffix('.')} ({price})."
        return happened


def as_timed(action: Action) -> TimedAction:
    if isinstance(action, TimedAction):
        return action
    return PlainAction(action.actor, action.targets, line=action.line, action=action)


def priced(fight: Fight, fighter: Fighter, action: TimedAction) -> tuple[Amount, Amount]:
    """Its cost and its timing, as the moderator may have adjusted them. Its timing follows its cost."""
    if not (action.line and (action.line.review or fight.review)) or isinstance(action, RoundAction):
        return action.ap_and_timing(fight, fighter)
    with fight.reviewing(action):
        cost, timing = action.ap_and_timing(fight, fighter)
    adjusted = action.adjusted_cost("ap", cost)
    return adjusted, max(0, timing + adjusted - cost) if timing or not cost else 0


def why_stopped(fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
    """Why an action that is due can't complete."""
    if action.cost > fighter.pools["ap"].now and action.least_cost() > fighter.pools["ap"].now:
        return "too little AP is left"
    blocked = None if action.remote else hooks.why_blocked(fight, fighter, action)
    return blocked or action.ready(fight, fighter)


def tell_dropped(
    fight: Fight, fighter: Fighter, action: TimedAction, reason: str, seen_by: Audience = None
) -> None:
    what = Secret(f"'{action.describe()}'", (fighter.name,), "an action")
    seen_by = (fighter.name,) if action.private else seen_by
    fight.tell(
        "skipped", "{actor} gives up {what}: {reason}.", fighter, seen_by=seen_by, what=what, reason=reason
    )


def react(fight: Fight, action: TimedAction, instant: Instant | None = None) -> bool:
    """Perform a reaction now. One that isn't a reflex pushes its owner's later actions back."""
    fighter = fight.fighters[action.actor]
    if fighter.gone or (fighter.out and not action.remote):
        return False
    action.instant = instant
    first = None if action.remote else hooks.smart_action(fight, fighter, action)
    if first and not (action.is_reflex() and first.ap_and_timing(fight, fighter)[0]):
        _at_once(fight, fighter, first)
    return _at_once(fight, fighter, action)


def _at_once(fight: Fight, fighter: Fighter, action: TimedAction) -> bool:
    action.cost, action.timing = priced(fight, fighter, action)
    promised = action.instant.unpaid.get(fighter.name, 0) if action.instant else 0
    short = promised and action.cost + promised > fighter.pools["ap"].now and "too little AP is left"
    if reason := action.skipped(fight, fighter) or short or why_stopped(fight, fighter, action):
        tell_dropped(fight, fighter, action, reason, (fighter.name,))
        return False
    if not action.is_reflex():
        round_state(fighter).delay += action.timing
    return action.carry_out(fight, fighter)


def sheet_of(line: Line) -> Sheet:
    """The sheet of whoever a line commands, who may have yet to join."""
    present = line.fight.fighters.get(line.actor)
    if line.poster and (not present or present.gone):
        for sheets in hooks.could_command(line.fight, line.poster):
            for sheet in sheets.values():
                if sheet.name == line.actor:
                    return sheet
    assert present
    assert isinstance(present.sheet, Sheet)
    return present.sheet
