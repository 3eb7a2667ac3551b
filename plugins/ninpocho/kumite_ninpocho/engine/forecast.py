"""A post laid on the ten-second line, as it would go if nobody else did anything.

It is walked on a copy of the fight. Weapons are handled and buffs take hold, but no attack is rolled.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import get_args

from kumite import Action, Amount, Forecast, Timed, known_to, show_number
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, priced, why_stopped
from kumite_ninpocho.engine.checking import by_actor, round_budget, summary_of
from kumite_ninpocho.engine.clock import seconds
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter
from kumite_ninpocho.engine.round_state import Default, round_state
from kumite_ninpocho.quantities import HEAD_START

_MOST_SMART = 6  # Before one action. A house rule's might otherwise be offered for ever.
_LEFT_TO_DICE = [each for each in get_args(Default) if each not in ("equip", "drop")]


def forecast_round(fight: Fight, poster: Fighter, actions: Sequence[Action]) -> Forecast:
    forecast, budget = Forecast(), round_budget(fight, poster, actions)
    held_back: Amount = 0
    for fighter, own in by_actor(fight, poster, actions):
        for action in own:
            aimed = action.held_back() if isinstance(action, RoundAction) else action
            if isinstance(aimed, UseTechnique) and (aimed.technique.harmful or _is_buff(aimed)):
                forecast.check_aim(fight, aimed, aimed.technique.harmful)
        if fight.fighters.get(fighter.name) is fighter:  # When a minion will join is not known yet.
            walk = _Walk(known_to(fight, poster.name), fighter.name, forecast)
            walk.take(own)
            held_back += walk.weigh_conditionals(own)
            budget.spent[fighter.name, "ap"] = budget.spent.get((fighter.name, "ap"), 0) + walk.added
    more = f", and up to {show_number(held_back)} AP for conditionals" if held_back else ""
    forecast.summary = summary_of(budget) + more
    forecast.timeline.sort(key=lambda each: each.second)
    return forecast


def _is_buff(action: UseTechnique) -> bool:
    technique = action.technique
    return bool(technique.effects or technique.barrier) and not (technique.harmful or technique.name_only)


class _Walk:
    """One fighter's way through the round."""

    def __init__(self, fight: Fight, name: str, forecast: Forecast) -> None:
        self.fight, self.fighter, self.forecast = fight, fight.fighters[name], forecast
        self.whose = f"{name}: " if self.fighter.owner else ""
        self.left = coming_ap(fight, self.fighter)
        fight.refill(self.fighter, "ap", self.left)
        round_state(self.fighter).new_round()
        self.spent: Amount = -fight.number(self.fighter, HEAD_START).total  # The AP of time gone.
        self.added: Amount = 0  # The AP of smart actions.
        self.last: TimedAction | None = None  # The last posted action that fits.
        self.full = self.unsure = False

    def take(self, actions: list[TimedAction]) -> None:
        for action in actions:
            if isinstance(action, RoundAction) and not action.held_back():
                action.foresee(self.fight, self.fighter)
                action.act(self.fight, self.fighter)
        for action in actions:
            if not isinstance(action, RoundAction):
                self._clear_way(action)
                self._take_posted(action)

    def _clear_way(self, action: TimedAction) -> None:
        for _ in range(_MOST_SMART):
            if self.full or not (smart := hooks.smart_action(self.fight, self.fighter, action)):
                return
            if not smart.certain:
                self.unsure = True
                round_state(self.fighter).declined += _LEFT_TO_DICE
                if type(smart) is type(self.last):  # The post makes that try itself.
                    continue
            self._place(smart, automatic=True)
            self.added += smart.cost
            said = f"'{smart.describe()}' ({show_number(smart.cost)} AP) comes before '{action.describe()}'"
            if smart.certain:
                self.forecast.remarks.append(f"{self.whose}automatic: {said}")
            else:
                self.forecast.warn(
                    action, f"{said}, and may fail.", "If it does, more time or the action is lost."
                )

    def _take_posted(self, action: TimedAction) -> None:
        fight, fighter, what = self.fight, self.fighter, f"'{action.describe()}'"
        if action.certain and (reason := action.skipped(fight, fighter)):
            self.added -= priced(fight, fighter, action)[0]
            self.forecast.remarks.append(f"{self.whose}{what} is skipped: {reason}")
            return
        blocked = None if self.unsure else hooks.why_blocked(fight, fighter, action)
        if not self._place(action):
            short = "AP" if action.cost > self.left else "time"
            self.forecast.warn(
                action, f"{what} will be dropped: too little {short} is left.", "Take something out."
            )
            return
        self.last = action
        if blocked:
            self.forecast.warn(action, f"As things stand, {what} will fail: {blocked}.")

    def _place(self, action: TimedAction, automatic: bool = False) -> bool:
        """Put an action next on the line, and say whether it fits."""
        fight, fighter = self.fight, self.fighter
        action.cost, action.timing = priced(fight, fighter, action)
        due = seconds(fighter, self.spent + action.timing)
        if (self.full or due > ROUND_SECONDS or action.cost > self.left) and action.least_cost():
            self.full = True
        if self.full:
            return False
        self.spent, self.left = self.spent + action.timing, max(0, self.left - action.cost)
        now = max(0, min(due, ROUND_SECONDS))
        self.forecast.timeline.append(Timed(now, self.whose + action.describe(), automatic))
        before, fight.time = fight.time or 0, now
        fight.reach("second", passed=now - before)
        if action.certain or (self._buffs_self(action) and not why_stopped(fight, fighter, action)):
            action.carry_out(fight, fighter)
        return True

    def _buffs_self(self, action: TimedAction) -> bool:
        if not isinstance(action, UseTechnique) or action.technique.harmful or action.technique.manual:
            return False
        return action.aimed_at(self.fight, self.fighter) == [self.fighter]

    def weigh_conditionals(self, actions: list[TimedAction]) -> Amount:
        """Warn of each conditional for which the round has no room, and give what they all may cost."""
        fight, fighter = self.fight, self.fighter
        total: Amount = 0
        delay: Amount = 0
        for action in actions:
            if not (isinstance(action, RoundAction) and (held := action.held_back())):
                continue
            response, earlier = copy(held), " as well as those above it" if total else ""
            cost, timing = priced(fight, fighter, response)
            draw = None if response.is_reflex() else hooks.smart_action(fight, fighter, response)
            if draw and draw.certain:
                extra = priced(fight, fighter, draw)
                cost, timing = cost + extra[0], timing + extra[1]
            total, delay = total + cost, delay + (0 if response.is_reflex() else timing)
            late = seconds(fighter, self.spent + delay) > ROUND_SECONDS
            if cost and self.last and (total > self.left or late):
                cause = (
                    f"If this conditional fires{earlier}, its {show_number(cost)} AP won't fit: "
                    f"'{self.last.describe()}' is dropped, or the conditional if it comes too late."
                )
                self.forecast.warn(action, cause, "Leave room for it, if you want both.")
        return total
