"""Clone replacement: a DEX check that meets a hit's total swaps its target with an adjacent clone.

Once posted it waits for a hit. It is tried once a combat, and as many times a day as the fighter's level.
"""

from collections.abc import Iterator
from decimal import Decimal

from kumite import Status, hook, status_fields, verb
from kumite_d20_rp import Attack, Fight, Fighter, Suggestion, TurnAction, hooks
from kumite_d20_rp.engine.actions import NO_TIME, is_within
from kumite_d20_rp.engine.checks import dex_check
from kumite_d20_rp.engine.minions import minions_of
from kumite_d20_rp.engine.records import dodging

ADJACENT_METRES = Decimal("1.5")  # Ours: 5 feet.


def _adjacent(one: Fighter, other: Fighter) -> bool:
    return not (one.at and other.at) or is_within(ADJACENT_METRES, one, other)


@status_fields
class Replacing(Status):
    """Ready to swap with a clone, or has already tried."""

    name = "clone replacement"
    shown = False
    tried: bool = False

    @hook(phase="early")
    def redirect_hit(self, fight: Fight, fighter: Fighter, attack: Attack) -> Fighter | None:
        if self.tried or hooks.cannot_defend(fight, fighter, dodging):
            return None
        clone = next((each for each in minions_of(fight, fighter, "clone") if _adjacent(fighter, each)), None)
        if not clone:
            return None
        self.tried = True
        if not dex_check(fight, fighter, "reflex", attack.attacker, attack.total, "swap with a clone"):
            return None
        fighter.at, clone.at = clone.at, fighter.at
        return clone


@verb("clone replacement")
@verb("defend by|with|using [clone] replacement")
class ReadyReplacement(TurnAction):
    """Be ready to swap with a clone when next hit. It takes no action."""

    costs = NO_TIME
    effortless = True

    def describe(self) -> str:
        return "clone replacement"

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        if fighter.owner:
            return "a minion has no clones"
        if fighter.sheet.replacements_today >= fighter.sheet.level:
            return f"{fighter.name} has used all {fighter.sheet.level} of today's clone replacements"
        replacing = fighter.get(Replacing)
        return "clone replacement is once a combat" if replacing and replacing.tried else None

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        # It may have been tried earlier in this very round, which is no fault of the post's.
        return None if fighter.get(Replacing) else self.why_illegal(fight, fighter)

    def foresee(self, fight: Fight, fighter: Fighter) -> None:
        fight.keep(fighter, Replacing)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        tried = fight.keep(fighter, Replacing).tried
        template = (
            "{actor} has spent their clone replacement." if tried else "{actor} readies a clone replacement."
        )
        fight.tell("action", template, fighter)


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
    if not fighter.get(Replacing) and minions_of(fight, fighter, "clone"):
        yield Suggestion(1, ReadyReplacement(fighter.name))
