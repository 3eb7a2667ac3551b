"""A point is 2d6 + wit against a bar that rises with each point that the side has made this round.

One that carries stings its target. A stumble costs the speaker poise, and their whole side the floor.
"""

from dataclasses import dataclass, field

import kumite as k
from kumite_moot.speakers import Argument, Speaker

DICE = k.read_dice("2d6")
FIRST_BAR = 6
BAR_RISES_BY = 2
STUMBLE_COSTS = 2  # Poise.
POINT = k.Quantity("point", "The roll to make a point. `about` is the Argument.")
BAR = k.Quantity("bar", "What a point must reach. `about` is the Argument.")
DAMAGE = k.Quantity("damage", "The poise that a point takes. `about` is the Argument.", "nearest", least=0)
_JIBE = Argument.read({"name": "a jibe"})


@dataclass(kw_only=True, eq=False)
class Floor(k.Status):
    """How each side has fared this round."""

    name = "floor"
    shown = False
    points: dict[str, int] = field(default_factory=dict)
    stumbled: list[str] = field(default_factory=list)

    @k.hook
    def prevent_action(self, fighter: k.Fighter) -> str | None:
        return "the side has lost the floor" if fighter.team in self.stumbled else None

    @k.hook
    def round_ends(self, fight: k.Fight) -> None:
        fight.lift(self)


@dataclass
class Point(k.CostedAction):
    argument: Argument = _JIBE

    def describe(self) -> str:
        return f"{'jibe' if self.argument is _JIBE else self.argument.name} at {self.targets[0]}"

    def cost_in(self, fight: k.Fight, fighter: k.Fighter, pool: str) -> int:
        return self.argument.breath

    def why_blocked(self, fight: k.Fight, fighter: k.Fighter) -> str | None:
        return "the target has sat down" if fight.fighters[self.targets[0]].out else None

    def act(self, fight: k.Fight, fighter: k.Fighter[Speaker]) -> None:
        target, argument, floor = fight.fighters[self.targets[0]], self.argument, fight.keep(None, Floor)
        dice = fight.roll(fighter, DICE, "attack", target)
        roll = fight.number(fighter, POINT, [dice, k.Modifier(fighter.sheet.wit, "wit")], argument)
        height = k.Modifier(FIRST_BAR + argument.difficulty, "base", "base")
        made = floor.points.get(fighter.team, 0)
        rise = [k.Modifier(BAR_RISES_BY * made, "earlier points")] if made else []
        bar = fight.number(fighter, BAR, [height, *rise], argument)
        floor.points[fighter.team], stumbles = made + 1, roll.total < bar.total
        fight.tally["attacks"] += 1
        template = "{actor} tries {name} on {target}" + (", and stumbles." if stumbles else ". It carries.")
        fight.tell("action", template, fighter, target, [roll, bar], name=argument.name)
        if stumbles:
            floor.stumbled.append(fighter.team)
            fight.hurt(fighter, STUMBLE_COSTS, "stumble")
            k.hooks.attack_resolved(fight, k.AttackResult(fighter, target, "stopped", argument))
            return
        sting = fight.number(
            fighter, DAMAGE, [fight.roll(fighter, argument.sting, "damage", target)], argument
        )
        fight.damage(
            target, k.Damage(sting, fighter.name, argument.name, None, "{target} loses {amount} poise.")
        )
        k.hooks.attack_resolved(fight, k.AttackResult(fighter, target, "hit", argument))
        for effect in argument.effects:
            fight.apply(effect, k.Use(fight, fighter, target, argument.name))
        if argument.manual:
            fight.settle(fighter, argument.name, target)


@k.verb("attack|jibe {target}")
def read_point(line: k.Line, target: str, argument: Argument = _JIBE) -> k.Action:
    """Make a plain point. To use an argument instead, post `ARGUMENT at TARGET`."""
    if len(targets := line.targets(target)) != 1:
        raise line.refuse("A point has one target.", "Name one speaker.")
    return Point(line.actor, targets, argument)


@k.hook
def read_line(fighter: k.Fighter[Speaker], line: k.Line) -> k.Action | None:
    found = line.opens_with(fighter.sheet.arguments)
    return read_point(line, found[1], found[0]) if found else None


@k.hook
def choose_post(fight: k.Fight, fighter: k.Fighter[Speaker]) -> list[k.Action]:
    target = min(fight.enemies(fighter), key=lambda enemy: enemy.pools["poise"].now)
    return [Point(fighter.name, (target.name,), each) for each in (*fighter.sheet.arguments[:1], _JIBE)]


@k.hook
def post_options(fighter: k.Fighter[Speaker]) -> list[str]:
    return ["attack enemy", *(f"{each.name} at enemy" for each in fighter.sheet.arguments if not each.manual)]
