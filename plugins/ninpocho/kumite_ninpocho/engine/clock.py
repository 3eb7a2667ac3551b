"""The ten-second line.

An action completes at (timing so far) / (the round's AP) x 10 seconds, and is paid for then. Actions that
complete together all happen, attacks first. What runs out at an instant is gone before its actions.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from decimal import Decimal

from kumite import Amount, Posts
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.actions import (
    THIS_POST,
    RoundAction,
    TimedAction,
    as_timed,
    priced,
    tell_dropped,
    why_stopped,
)
from kumite_ninpocho.engine.instants import Falling, close, in_order, let_fall, react_together
from kumite_ninpocho.engine.records import ROUND_SECONDS, Cast, Fight, Fighter, Instant, everyone
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import HEAD_START

_TICK = Decimal("1e-9")  # Times are cut to this, so that equal instants compare equal.
_ROUND = Decimal(ROUND_SECONDS)
_HEAD_START = HEAD_START.key


def seconds(fighter: Fighter, ap: Amount) -> Amount:
    """How long this much of the fighter's AP takes, this round."""
    allowance = fighter.pools["ap"].max
    if allowance == ROUND_SECONDS and type(ap) is int:
        return ap
    return (ap * _ROUND / (allowance or 1)).quantize(_TICK)


class Timeline:
    """One fighter's queue of actions for the round. The `head` is the one under way."""

    def __init__(self, fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
        self.fight, self.fighter, self.round_state = fight, fighter, round_state(fighter)
        self.queue: deque[TimedAction] = deque()
        self.head: TimedAction | None = None  # Under way.
        self.smart = False  # The head wasn't posted, but clears the way for the first in the queue.
        self.idle = False
        self.secretly_held = False  # Time has gone on a secret smart action, such as fighting a Genjutsu.
        self.spent: Amount = 0  # The AP of time gone once the head completes.
        if fighter.hooked[_HEAD_START]:
            self.spent = -fight.number(fighter, HEAD_START).total
        self.due: Amount = 0
        self._start_from_now()
        hooks.arrange_actions(fight, fighter, actions)
        for action in actions:
            if isinstance(action, RoundAction):
                action.act(fight, fighter)
            else:
                self.queue.append(action)

    def next_due(self) -> Amount | None:
        """When the next action completes. It starts one if none is under way."""
        record = self.round_state
        if self.fighter.out:
            self.queue.clear()
            self.head, self.idle = None, True
            return None
        if record.interrupted:
            record.interrupted = False
            self._reconsider()
        if record.delay:
            self.spent += record.delay
            self.due, record.delay = seconds(self.fighter, self.spent), 0
            if self.head and self.due > ROUND_SECONDS:
                if self.head.least_cost():
                    self._run_out(self.head)
                self.due = ROUND_SECONDS
        while not (self.head or self.idle):
            self._start_next()
        return self.due if self.head else None

    def fail(self, action: TimedAction, reason: str | None) -> None:
        """Give up a failed action. If it was a smart action, give up the posted one that needed it too."""
        action.abandon(self.fight, self.fighter)
        if action.least_cost() > self.fighter.pools["ap"].now:
            self._run_out(action)
            return
        if reason:
            tell_dropped(self.fight, self.fighter, action, reason)
        if self.smart:
            self.idle = not self.queue
            if self.queue:
                self._drop(self.queue.popleft(), "the way was not cleared for it")

    def _drop(self, lost: TimedAction, reason: str) -> None:
        seen_by = (self.fighter.name,) if self.secretly_held else None
        tell_dropped(self.fight, self.fighter, lost, reason, seen_by)

    def _reconsider(self) -> None:
        """After an interruption, restart from now if the head is skipped or needs a smart action."""
        fight, fighter, head = self.fight, self.fighter, self.head
        if head and (reason := head.skipped(fight, fighter)):
            tell_dropped(fight, fighter, head, reason, (fighter.name,))
        elif head and hooks.smart_action(fight, fighter, head):
            if not self.smart:
                self.queue.appendleft(head)
        elif not self.idle:
            return
        self.head, self.idle, self.round_state.delay = None, False, 0
        self._start_from_now()

    def _start_from_now(self) -> None:
        if self.fight.time:
            self.spent = Decimal(self.fight.time * self.fighter.pools["ap"].max) / ROUND_SECONDS

    def _start_next(self) -> None:
        fight, fighter = self.fight, self.fighter
        action = hooks.smart_action(fight, fighter, self.queue[0] if self.queue else None)
        self.smart = action is not None
        if action is None:
            if not self.queue:
                self.idle = True
                return
            action = self.queue.popleft()
            if reason := action.skipped(fight, fighter):
                tell_dropped(fight, fighter, action, reason, (fighter.name,))
                return
        elif action.private:
            self.secretly_held = True
        action.cost, action.timing = priced(fight, fighter, action)
        spent = self.spent + action.timing
        due = seconds(fighter, spent)
        late = due > ROUND_SECONDS
        if (late or action.cost > fighter.pools["ap"].now) and action.least_cost():
            self._run_out(action)
        else:
            self.head, self.due, self.spent = action, ROUND_SECONDS if late else due, spent
            action.begin(fight, fighter)

    def _run_out(self, action: TimedAction) -> None:
        """Actions are lost from the end, so everything after this one goes with it."""
        short = action.cost > self.fighter.pools["ap"].now
        for lost in self.queue if self.smart else (action, *self.queue):
            self._drop(lost, f"too little {'AP' if short else 'time'} is left")
        self.queue.clear()
        self.head, self.idle = None, True


def play_round(fight: Fight, posts: Posts) -> None:
    casts: list[Cast] = []
    _run_clock(fight, posts, casts)
    fight.end_round()
    while casts:
        casts.pop().let_go()


def _run_clock(fight: Fight, posts: Posts, casts: list[Cast]) -> None:
    let_fall(fight)  # The round's start closes.
    orders: dict[str, list[TimedAction]] = {}
    for actions in posts.values():
        for action in actions:
            orders.setdefault(action.actor, []).append(as_timed(action))
    timelines = [Timeline(fight, fighter, orders.pop(fighter.name, [])) for fighter in everyone(fight)]
    now: Amount = 0
    fight.make_calls_due(now)
    while not _close_moment(fight):
        if orders:
            _admit_minions(fight, timelines, orders)
        dues = [due for timeline in timelines if (due := timeline.next_due()) is not None]
        if now == ROUND_SECONDS and not dues:
            break
        then = _next_stop(fight, now, min(dues) if dues else ROUND_SECONDS)
        if then > now:
            fight.time = then
            fight.reach("second", passed=then - now)
            now = then
            if fight.calls or fight.statuses:
                fight.make_calls_due(now)
                let_fall(fight)
                if fight.judge():
                    break
        _complete(fight, [timeline for timeline in timelines if timeline.head and timeline.due <= now], casts)
    for name in sorted(orders) if not fight.over else ():
        seen_by = tuple(poster for poster, actions in posts.items() if any(a.actor == name for a in actions))
        fight.tell("skipped", "{name} was not there to carry out its orders.", seen_by=seen_by, name=name)
    fight.reach(THIS_POST.boundary)


def _admit_minions(fight: Fight, timelines: list[Timeline], actions: dict[str, list[TimedAction]]) -> None:
    for name in [name for name in actions if name in fight.fighters and not fight.fighters[name].out]:
        timelines.append(Timeline(fight, fight.fighters[name], actions.pop(name)))
        timelines.sort(key=lambda timeline: timeline.fighter.name)


def _next_stop(fight: Fight, now: Amount, latest: Amount) -> Amount:
    stops = hooks.next_clock_stop(fight)
    if (left := fight.soonest("second")) is not None:
        stops.append(now + left)
    if fight.calls and (second := fight.next_call_time()) is not None:
        stops.append(second)
    for stop in stops:
        if now < stop < latest:
            latest = stop
    return latest


def _complete(fight: Fight, timelines: Iterable[Timeline], casts: list[Cast]) -> None:
    """Judge every action of the instant before any lands, so that none can stop another."""
    attacks: list[TimedAction] = []
    others: list[TimedAction] = []
    timeline_of = {}
    for timeline in timelines:
        action, fighter, timeline.head = timeline.head, timeline.fighter, None
        if action is None or fighter.out:
            continue
        if reason := action.skipped(fight, fighter):
            tell_dropped(fight, fighter, action, reason, (fighter.name,))
        elif reason := why_stopped(fight, fighter, action):
            timeline.fail(action, reason)
        else:
            timeline_of[action.actor] = timeline
            (attacks if action.offensive else others).append(action)
    if attacks:
        _carry_out(fight, attacks, timeline_of, casts)
    if others:
        _carry_out(fight, others, timeline_of, casts)


def _carry_out(
    fight: Fight, actions: list[TimedAction], timeline_of: dict[str, Timeline], casts: list[Cast]
) -> None:
    instant = Instant({action.actor: action.cost for action in actions if action.offensive}, casts)
    for action in in_order(fight, actions):
        timeline, action.instant = timeline_of[action.actor], instant
        if action.offensive:
            instant.unpaid[action.actor] = 0
        if not timeline.fighter.gone and not action.carry_out(fight, timeline.fighter):
            timeline.fail(action, None)
    close(fight, instant, len(actions) == 1)


def _close_moment(fight: Fight) -> bool:
    """Let everything react that will, and say whether the fight is over."""
    while True:
        if fight.statuses:  # Tested here to spare a plain fight the call.
            let_fall(fight)
        if fight.judge():
            return True
        if reactions := hooks.moment_ends(fight):
            react_together(fight, reactions)
        elif not (fight.statuses and fight.get(Falling)):
            return fight.judge()
