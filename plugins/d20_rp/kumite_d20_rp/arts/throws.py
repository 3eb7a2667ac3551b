"""Either grappler may try a throw at -4. It ends the grapple, for a 10-foot fall + half the STR score."""

from collections.abc import Iterator

from kumite import Action, Line, Modifier, hook, verb
from kumite_d20_rp.arts.grapples import Grappled, grip_on, manoeuvre, odds_against
from kumite_d20_rp.conditions.falling import fall_dice
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import Suggestion, TurnAction, foes
from kumite_d20_rp.engine.attacks import harm
from kumite_d20_rp.engine.checks import stat_value

THROW_PENALTY = -4
THROW_FEET = 10


def _half_score(fight: Fight, fighter: Fighter) -> int:
    return (10 + 2 * stat_value(fight, fighter, "str")) // 2


class Throw(TurnAction):
    def describe(self) -> str:
        return f"throw {self.targets[0]}" if self.targets else "throw"

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if grip_on(fighter, self.targets) else "a throw needs a grapple with the target"

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        grip = fighter.all(Grappled)[0]
        target = fight.fighters[grip.partner]
        if manoeuvre(fight, fighter, target, "throw", "{actor} tries to throw {target}", THROW_PENALTY):
            fall = fight.roll(fighter, fall_dice(THROW_FEET), "damage", target)
            strength = Modifier(_half_score(fight, fighter), "half STR score")
            fight.lift(grip, "the throw")
            harm(fight, fighter, target, "throw", (fall, strength), frozenset({"taijutsu", "throw"}))


@verb("throw [{target}]")
def read_throw(line: Line, target: str = "") -> Action:
    """Throw the fighter whom you are in a grapple with."""
    return Throw(line.actor, foes(line, target) if target else ())


@hook
def suggest(fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
    if grip := grip_on(fighter, ()):
        odds = odds_against(fight, fighter, fight.fighters[grip.partner], THROW_PENALTY)
        yield Suggestion(2 * odds * (3.5 + _half_score(fight, fighter)), Throw(fighter.name))
