"""A technique that only affects its user is no attack, unless the post aims it at another fighter."""

from kumite import Action, Line, hook
from kumite_pow_agl import Fight, Fighter, TurnAction


class UseOnSelf(TurnAction):
    def describe(self) -> str:
        assert self.technique
        return self.technique.name

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} uses {name}.", fighter, name=self.describe())
        self.take_effect(fight, fighter)


@hook
def read_line(fighter: Fighter, line: Line) -> Action | None:
    found = line.opens_with(fighter.sheet.techniques)
    if not found:
        return None
    technique, rest = found
    if not technique.is_utility or technique.barrier or "restrain" in rest.lower():
        return None
    return UseOnSelf(line.actor, (), technique) if line.targets(rest) in ((), (line.actor,)) else None
