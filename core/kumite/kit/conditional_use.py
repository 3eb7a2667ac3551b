"""An entry with an `if` may be used only while that holds. Otherwise it is skipped, at no cost."""

from __future__ import annotations

from collections.abc import Sequence

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.events import Change
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, Until
from kumite.kit.named_effects import stacks_of
from kumite.sheets.condition_tests import AmountTest
from kumite.sheets.occasions import Losses, Occasion, is_secret, occasion_of
from kumite.sheets.sheets import entries_in


class AskingConditions(Status):
    """Borne by the field once any sheet has a condition, so that other fights pay nothing."""

    name = "conditions"
    shown = False

    @hook
    def check_post(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        """Only the first action of the turn that is due can be judged before it is played."""
        if fight.ruleset.seconds or not actions or fighter not in fight.waiting():
            return
        first = actions[0]
        if first.actor == fighter.name and (reason := why_unmet(fight, fighter, first, own_only=True)):
            raise first.refuse(f"'{first.describe()}' is not allowed: {reason}.")

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        reason = why_unmet(fight, fighter, action)
        return "what they try can't be used just now" if reason and fight.ruleset.private_sheets else reason

    @hook(phase="early")
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        counts_up = fight.rules.gauges[change.pool].counts_up
        loss = change.amount if counts_up else -change.amount
        if loss > 0 and not (fighter.gone or is_secret(fight)):
            losses = fighter.get(Losses) or fight.attach(fighter, Losses(until=Until("round_end")))
            losses.lost[change.pool] = losses.lost.get(change.pool, 0) + loss


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.has_conditions:
        fight.keep(None, AskingConditions)


@hook
def condition_word(fighter: Fighter, occasion: Occasion, word: str) -> int | None:
    name = word.removeprefix("stacks of ")
    return stacks_of(fighter, name, occasion) if name != word else None


def why_unmet(fight: Fight, fighter: Fighter, action: Action, own_only: bool = False) -> str | None:
    """Which condition stops the action. `own_only` skips any that could tell of another's secrets."""
    for entry in entries_in(action):
        if not entry.condition or entry.is_ability(fight.rules):
            continue
        if own_only and any(
            test.who != "me" or (isinstance(test, AmountTest) and test.against)
            for test in entry.condition.tests
        ):
            continue
        if not entry.condition.holds(occasion_of(fight, fighter, action, entry.name)):
            return f"{entry.name} may be used only if {entry.condition}"
    return None
