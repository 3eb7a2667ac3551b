"""Turning down, for one round, something that a fighter would otherwise do without being told."""

from __future__ import annotations

from kumite import Status, action_fields, hook
from kumite_ninpocho.engine.actions import RoundAction
from kumite_ninpocho.engine.maintained import EndsUpkeep
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.engine.round_state import Default, round_state


@action_fields
class Decline(RoundAction, EndsUpkeep):
    """Turning a smart action down."""

    default: Default = "escape"

    def lets_go_of(self) -> tuple[str | None, ...]:
        return (None,) if self.default == "maintain" else ()

    def foresee(self, fight: Fight, fighter: Fighter) -> None:
        self.act(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        if not fighter.gone and self.default not in round_state(fighter).declined:
            round_state(fighter).declined.append(self.default)
            fight.keep(fighter, Declining)


class Declining(Status):
    name = "declining"
    shown = False

    @hook(phase="late")
    def round_ends(self, fight: Fight) -> None:
        round_state(fight.fighters[self.bearer]).declined = []
        fight.lift(self)
