"""Defensive Stance trades 2 accuracy for 1 dodge, twice at most. A modifier can move each of the three."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal

from kumite import (
    Action,
    Amount,
    EndsWhenOut,
    Line,
    Modifier,
    Number,
    Quantity,
    action_fields,
    fold,
    hook,
    modifies,
    read_whole,
    show_number,
    verb,
)
from kumite_ninpocho.engine.actions import TimedAction, sheet_of, take_up
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.quantities import ACCURACY, DODGE, STANCE_COST, STANCE_DODGE, STANCE_STEPS

STANCE_AP = Decimal("0.5")
USUAL = {STANCE_STEPS: 2, STANCE_COST: 2, STANCE_DODGE: 1}


def _term(fight: Fight, name: str, quantity: Quantity) -> Number:
    """One term of the trade. A minion that has yet to join has the usual ones."""
    base = [Modifier(USUAL[quantity], "Defensive Stance", "base")]
    fighter = fight.fighters.get(name)
    return fight.number(fighter, quantity, base) if fighter else Number(quantity, name, base)


class Stance(EndsWhenOut):
    """Defensive Stance. Its level is the number of steps."""

    name = "defensive stance"
    highest_level = 2

    @modifies(ACCURACY, DODGE)
    def trade(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        gains = number.asked == DODGE.name
        quantity, steps = (STANCE_DODGE, self.level) if gains else (STANCE_COST, -self.level)
        rate, usual = _term(fight, self.bearer, quantity), USUAL[quantity]
        number.add(usual * steps, "Defensive Stance", seen_by=(self.bearer,))
        if change := rate.total - usual:
            number.put(replace(rate.modifiers[-1], value=change * steps, stage="add", group=None))

    @hook
    def moment_ends(self, fight: Fight) -> None:
        """It keeps no more steps than its bearer could now take."""
        self.level = min(self.level, _term(fight, self.bearer, STANCE_STEPS).whole)
        if not self.level:
            fight.lift(self, "it can't be kept up")


@action_fields
class TakeStance(TimedAction):
    """Entering, changing or leaving Defensive Stance."""

    covert = True
    steps: int = 1

    def describe(self) -> str:
        return f"defensive stance {self.steps}" if self.steps else "leave defensive stance"

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        return (STANCE_AP, STANCE_AP) if self.steps else (0, 0)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return "it is too many steps" if self.steps > _term(fight, fighter.name, STANCE_STEPS).total else None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        phrase = "takes Defensive Stance {steps}" if self.steps else "leaves Defensive Stance"
        self.announce(fight, fighter, phrase, steps=self.steps)
        if earlier := fighter.get(Stance):
            fight.lift(earlier)
        if self.steps:
            take_up(fight, fighter, Stance(level=self.steps))


def _terms(line: Line) -> tuple[int, Amount, Amount]:
    """The most steps, and the accuracy and the dodge of each."""
    most, cost, gain = (_term(line.fight, line.actor, quantity).total for quantity in USUAL)
    return int(most), cost, gain


def _limit_may_move(line: Line) -> bool:
    """Whether a choice, a mode or a condition could allow more steps by the time that they are taken."""
    return any(
        (ability.is_mode or ability.condition or effect.condition or effect.when)
        and getattr(effect, "modifier", None) == STANCE_STEPS.name
        for ability in sheet_of(line).abilities
        for effect in ability.effects
    )


def _noted_steps(line: Line) -> int:
    """The steps that a note like `+2 dodge for -4 accuracy` asks for. A better trade gets a warning."""
    most, cost, gain = _terms(line)
    for note in (*line.notes, ", ".join(claim.text for claim in line.claims)):
        if dodge := re.search(r"(?<![\d.])([1-9]) dodge", fold(note)):
            if note in line.notes:
                line.take_note(note)
            steps = max(1, min(int(int(dodge[1]) // (gain or 1)), most))
            stated = re.search(r"(\d) acc", fold(note))
            if steps * gain != int(dodge[1]) or (stated and int(stated[1]) != steps * cost):
                trade = f"+{show_number(steps * gain)} dodge for -{show_number(steps * cost)} accuracy"
                cause = f"Defensive Stance is played as {trade}, not as noted."
                line.report(cause, "If an ability betters the trade, the moderator can make a call.")
            return steps
    return 1


@verb("leave|exit|drop|end [my|the] defensive stance|mode")
@verb("leave|exit|drop|end [my|the] stance")
def read_leave_stance(line: Line) -> Action:
    """Leave Defensive Stance, for no AP."""
    return TakeStance(line.actor, steps=0)


@verb("[enter|activate|take|use] defensive stance|mode twice|x2")
def read_double_stance(line: Line) -> Action:
    """Trade 4 accuracy for 2 dodge."""
    return read_stance(line, "2")


@verb("[enter|activate|take|use] defensive stance|mode [{#steps}]")
@verb("go|switch into|to defensive stance|mode [{#steps}]")
def read_stance(line: Line, steps: str = "") -> Action:
    """Trade 2 accuracy for 1 dodge, once or twice."""
    most, cost, gain = _terms(line)
    level = read_whole(steps) if steps else _noted_steps(line)
    if level < 0 or (level > most and not _limit_may_move(line)):
        often = "once or twice" if most == 2 else f"{most} times at most"
        raise line.refuse(f"Defensive Stance is taken {often}.", f"Write 'defensive stance {most}' or less.")
    # A claim that only restates the trade has no working to be compared with.
    trade = [("dodge", gain * level, False), ("accuracy", -cost * level, False)]
    line.claims = tuple(each for each in line.claims if (each.number, each.value, each.percent) not in trade)
    return TakeStance(line.actor, steps=level)
