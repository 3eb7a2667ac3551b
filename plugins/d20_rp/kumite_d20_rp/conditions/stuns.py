"""A stunned fighter loses their turn and their seals, but still defends. With no duration, it is one turn."""

from kumite import Action, Lasts, Status, hook
from kumite_d20_rp import Fight, Fighter, hooks
from kumite_d20_rp.engine.actions import takes_effort


class Stunned(Status):
    """Loses each turn while it lasts."""

    name = "stunned"
    inflictable = True

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        self.until = self.until or fight.ruleset.until(fight, fighter, Lasts(1, "turn"))
        super().inflict(fight, fighter)
        hooks.interrupted(fight, fighter, "stunned")

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        return "stunned" if takes_effort(action) else None

    @hook
    def cannot_use_hands(self, fight: Fight, fighter: Fighter) -> str:
        return "stunned"
