"""Each quarter of the round's AP spent resting gives back 4% of HP and CP, and the fourth gives 8%.

A quarter's AP is paid as it completes. A resting fighter doesn't dodge, even by a technique, and maintains
nothing. The chances to mend are rolled once as the rest ends, on the AP that it really took.
"""

from __future__ import annotations

import re
from decimal import Decimal

from kumite import (
    Action,
    Amount,
    EndsWhenOut,
    Line,
    action_fields,
    fold,
    hook,
    read_number,
    show_number,
    status_fields,
    verb,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import THIS_POST, TimedAction, priced
from kumite_ninpocho.engine.damage import restore
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.maintained import EndsUpkeep
from kumite_ninpocho.engine.numbers import percent_of
from kumite_ninpocho.engine.over_time import quarters_of
from kumite_ninpocho.engine.records import ROUND_SECONDS, Attack, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state

RECOVERY = (4, 4, 4, 8)

_REMAINDER = (
    r"(?:(?:for|with|using|on) )?(?:(?:the|my|any|all|all my|all the) )?"
    r"(?:(?:remaining|leftover|left over|spare|unspent) (?:ap|time)"
    r"|(?:rest|remainder)(?: of (?:the|my|this) (?:round|ap|turn|time))?"
    r"|(?:whatever|what)(?: ap)?(?: is|'s| i have) left(?: over)?|until the (?:round ends|end of the round))"
)
_QUARTER_SECONDS = Decimal(ROUND_SECONDS) / len(RECOVERY)


@status_fields
class Resting(EndsWhenOut):
    """Recovering, and not dodging."""

    name = "resting"
    since: Amount
    quarters: int  # That it will come to.
    paid: int = 0
    ap_spent: Amount = 0

    def pay(self, fight: Fight, quarters: int) -> None:
        """Each quarter takes its AP as it completes, and the recovery stops once that isn't there."""
        fighter = fight.fighters[self.bearer]
        ap = Decimal(fighter.pools["ap"].max) / len(RECOVERY)
        for _ in range(self.paid, min(quarters, self.quarters)):
            if fighter.pools["ap"].now < ap:
                self.quarters = self.paid
                return
            self.paid += 1
            self.ap_spent -= fight.change(fighter, "ap", -ap)
            percent = RECOVERY[min(int(round_state(fighter).count("quarters rested")), len(RECOVERY)) - 1]
            for pool in ("hp", "cp"):
                restore(fight, fighter, pool, percent_of(fighter.pools[pool].max, percent), "rest")

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        if isinstance(action, UseTechnique):
            barred = action.technique.dodge or action.technique.maintain is not None
        else:
            barred = isinstance(action, Rest) and action.resting is not self
        return f"{fighter.name} is resting" if barred else None

    @hook
    def next_clock_stop(self, fight: Fight) -> Amount:
        return self.since + (self.paid + 1) * _QUARTER_SECONDS

    @hook
    def moment_ends(self, fight: Fight) -> None:
        self.pay(fight, int(((fight.time or 0) - self.since) // _QUARTER_SECONDS))

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, attack: Attack) -> str:
        return f"{fighter.name} is resting"


@action_fields
class Rest(TimedAction, EndsUpkeep):
    """Resting for some AP."""

    rests = True
    length: Amount = 0  # In AP.
    rest_of_round: bool = False
    planned: Amount = 0  # The AP that it began with in mind.
    resting: Resting | None = None

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        """Once the round is under way, a rest shrinks to the AP that is left."""
        ap = min(self.length, fighter.pools["ap"].now) if fight.in_round else self.length
        return ap, ap

    def least_cost(self) -> Amount:
        return 0

    def begin(self, fight: Fight, fighter: Fighter) -> None:
        now = fight.time or 0
        quarters = min(quarters_of(fighter, self.cost), int((ROUND_SECONDS - now) // _QUARTER_SECONDS))
        self.resting = fight.attach(fighter, Resting(since=now, quarters=quarters, until=THIS_POST))
        self.planned, round_state(fighter).last_rest = self.cost, fight.round
        fight.tell("status", "{actor} starts to rest.", fighter)
        hooks.stops_maintaining(fight, fighter, None, "resting")

    def abandon(self, fight: Fight, fighter: Fighter) -> None:
        if self.resting:
            fight.lift(self.resting)

    def ready(self, fight: Fight, fighter: Fighter) -> None:
        if not (self.resting and self.resting.id):  # As a conditional, it begins and completes at once.
            self.begin(fight, fighter)
        self.cost = 0  # It pays as it goes.

    def act(self, fight: Fight, fighter: Fighter) -> None:
        resting = self.resting
        assert resting
        event = fight.tell("action", "{actor} finishes resting ({ap} AP).", fighter, ap=0)
        if resting.id:
            resting.pay(fight, resting.quarters)
        ap = resting.ap_spent - fight.change(fighter, "ap", min(0, resting.ap_spent - self.planned))
        event.facts = {"ap": ap}
        if resting.id:
            fight.lift(resting)
            hooks.rested(fight, fighter, ap)


@hook(phase="late")
def arrange_actions(fight: Fight, fighter: Fighter, actions: list[TimedAction]) -> None:
    for action in actions:
        if type(action) is Rest and action.rest_of_round:
            others = sum(priced(fight, fighter, each)[0] for each in actions if each is not action)
            action.length = max(
                0, (fighter.pools["ap"].now if fight.in_round else coming_ap(fight, fighter)) - others
            )


@verb("rest [for] [{#ap}] [ap]")
@verb("remaining|leftover ap: rest|resting")
def read_rest(line: Line, ap: str = "") -> Action:
    """Rest for so many AP, or with no number for all that the post leaves over."""
    length = read_number(ap) if ap else line.stated.get("ap")
    if length is not None and length <= 0:
        raise line.refuse(f"A rest of {show_number(length)} AP is no rest.", "Write one like 'rest 5'.")
    return Rest(line.actor, length=length or 0, rest_of_round=length is None)


@verb("rest|resting {remainder}")
@verb("use|spend {remainder} to|on rest|resting")
@verb("use|spend {remainder} resting")
def read_rest_of_round(line: Line, remainder: str) -> Action | None:
    """Rest for all that the post leaves over: `rest for the remaining AP`."""
    return read_rest(line) if re.fullmatch(_REMAINDER, fold(remainder)) else None
