"""A ration pill restores 5 chakra as each of the next 1d8 turns starts. It must be listed in `tools`."""

from kumite import Action, Lasts, Status, hook, may_recover, read_dice
from kumite_d20_rp import Fight, Fighter, ToolLine, ToolUse, TurnAction
from kumite_d20_rp.engine.checks import figure

PILL_CHAKRA = 5
PILL_ROUNDS = "1d8"

_PILL = "ration pill"


class OnPill(Status):
    """A ration pill at work. A second one replaces it."""

    name = "ration pill"

    @hook(phase="early")
    def turn_starts(self, fight: Fight, fighter: Fighter, actions: list[Action]) -> None:
        if not may_recover(fight, fighter, "chakra", _PILL):
            return
        if gained := fight.change(fighter, "chakra", PILL_CHAKRA, label="ration pill"):
            fight.tell("pool", "{actor} regains {gained} chakra from the pill.", fighter, gained=gained)

    @hook
    def chakra_due(self, fight: Fight, fighter: Fighter) -> int:
        return PILL_CHAKRA


class EatPill(ToolUse):
    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.spend(fight, fighter)
        rounds = figure("rounds", fighter, fight.roll(fighter, read_dice(PILL_ROUNDS), "duration"))
        fight.tell("action", "{actor} eats a ration pill.", fighter, None, (rounds,))
        if earlier := fighter.get(OnPill):
            fight.lift(earlier)
        fight.attach(fighter, OnPill(until=fight.ruleset.until(fight, fighter, Lasts(rounds.whole, "turn"))))


@hook
def tool_action(fight: Fight, tool_line: ToolLine) -> TurnAction | None:
    line = tool_line.line
    if tool_line.tool != _PILL:
        return None
    if tool_line.aim and line.targets(tool_line.aim) != (line.actor,):
        raise line.refuse("A pill is eaten by whoever holds it.", "Take the target out.")
    return EatPill(line.actor, tool=_PILL)
