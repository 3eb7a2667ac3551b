"""A grapple is a check of d20 + CMB that meets the target's CMD. It ends when either fighter is out, or
when whoever began it is trapped or stunned.

Neither can move away, and a weapon is at -2 for each size above tiny. CMB and CMD are ours, after Pathfinder.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from kumite import Action, Line, Modifier, Number, Quantity, hook, modifies, verb
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.engine.actions import TurnAction, foes
from kumite_d20_rp.engine.checks import check, parts, stat_number
from kumite_d20_rp.engine.escapes import UNOPPOSED_DC, Snare
from kumite_d20_rp.engine.records import ATTACK

ESCAPE_PENALTY = -2
PENALTY_PER_SIZE = -2

CMB = Quantity("cmb", "Half level + STR (ours): what a grapple check adds.", "down", label="CMB", tags=())
CMD = Quantity(
    "cmd", "10 + half level + STR + DEX (ours): what a grapple check must meet.", "down", label="CMD", tags=()
)


def cmb(fight: Fight, fighter: Fighter) -> Number:
    strength = parts(stat_number(fight, fighter, "str"), "STR")
    return fight.number(fighter, CMB, (*strength, fighter.sheet.half_level))


def cmd(fight: Fight, fighter: Fighter) -> Number:
    strength = parts(stat_number(fight, fighter, "str"), "STR")
    dexterity = parts(stat_number(fight, fighter, "dex"), "DEX")
    return fight.number(
        fighter, CMD, (Modifier(10, "", "base"), *strength, *dexterity, fighter.sheet.half_level)
    )


def odds_against(fight: Fight, fighter: Fighter, other: Fighter, penalty: int = 0) -> float:
    """For tactics: the chance of a grapple check."""
    return min(1, max(0, (21 + cmb(fight, fighter).whole + penalty - cmd(fight, other).whole) / 20))


def manoeuvre(
    fight: Fight, fighter: Fighter, other: Fighter | None, name: str, opening: str, penalty: int = 0
) -> bool:
    """Roll a grapple check, tell it as the action, and say whether it succeeds."""
    modifiers = [*parts(cmb(fight, fighter), "CMB"), *([Modifier(penalty, name)] if penalty else [])]
    roll = check(fight, fighter, modifiers, ("taijutsu", "grapple", name), other)
    needed = cmd(fight, other) if other else Number(CMD, None, [Modifier(UNOPPOSED_DC, "unopposed", "base")])
    success = roll.total >= needed.total
    outcome = "success" if success else "failure"
    fight.tell("action", opening + ": {outcome}.", fighter, other, (roll, needed), outcome=outcome)
    return success


@dataclass(kw_only=True, eq=False)
class Grappled(Snare):
    """In a grapple. Both fighters bear it, and it ends for both at once."""

    name = "grappled"
    inflictable = True
    partner: str = ""
    in_control: bool = False

    def detail(self) -> str:
        return f"{'gripping' if self.in_control else 'by'} {self.partner}" if self.partner else ""

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        if fighter.out:
            return
        if grip := fighter.get(Grappled):
            self._prolong(fight, grip)
            return
        other = fight.fighters.get(self.source or "")
        if other and other is not fighter and not (other.out or other.get(Grappled)):
            self.partner = other.name
            fight.attach(other, Grappled(partner=fighter.name, in_control=True))
        super().inflict(fight, fighter)

    def _prolong(self, fight: Fight, grip: "Grappled") -> None:
        """A fighter is in one grapple at a time, so a longer one gives its time to the one under way."""
        longer = grip.until and (self.until is None or self.until.left >= grip.until.left)
        if longer or self.supersedes(grip):
            fight.retime(grip, self.until)
            grip.parent = self.parent

    def ends(self, fight: Fight, why: str) -> None:
        super().ends(fight, why)
        if self.partner and (theirs := fight.fighters[self.partner].get(Grappled)):
            fight.lift(theirs, why)

    def struggle(self, fight: Fight, fighter: Fighter) -> None:
        other = fight.fighters.get(self.partner)
        if manoeuvre(fight, fighter, other, "escape", "{actor} tries to break free", ESCAPE_PENALTY):
            fight.lift(self, f"{fighter.name} escaped")

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.lift(self, f"{fighter.name} is out")

    @hook
    def interrupted(self, fight: Fight, fighter: Fighter, why: str) -> None:
        if self.in_control and why != "held":
            fight.lift(self, f"{fighter.name} is {why}, and lets go")

    @hook
    def forbid_moving(self, fight: Fight, fighter: Fighter) -> str:
        return "caught in a grapple"

    @modifies(ATTACK)
    def cramp_weapons(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if bulk := number.about.profile.bulk:
            number.add(PENALTY_PER_SIZE * bulk, "weapon size in a grapple")


def grip_on(fighter: Fighter, targets: tuple[str, ...]) -> Grappled | None:
    """The fighter's grapple with the target, or with anyone if none is named."""
    grip = fighter.get(Grappled)
    return grip if grip and grip.partner and targets in ((), (grip.partner,)) else None


class Grapple(TurnAction):
    def describe(self) -> str:
        return f"grapple {self.targets[0]}"

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        busy = (each.name for each in (fighter, *self.standing_targets(fight)) if each.get(Grappled))
        return next((f"{name} is already in a grapple" for name in busy), self.absent_targets(fight))

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        target = fight.fighters[self.targets[0]]
        if manoeuvre(fight, fighter, target, "grab", "{actor} tries to grapple {target}"):
            Grappled(source=fighter.name).inflict(fight, target)


class LetGo(TurnAction):
    slots = ()

    def hindrance(self, fight: Fight, fighter: Fighter) -> str | None:
        grip = fighter.get(Grappled)
        return None if grip and grip.in_control else "only whoever began a grapple can let go"

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} lets go.", fighter)
        for grip in fighter.all(Grappled):
            fight.lift(grip, "let go")


@verb("grapple|grab [{target}]")
def read_grapple(line: Line, target: str = "") -> Action:
    """Start a grapple."""
    return Grapple(line.actor, foes(line, target))


@verb("let go")
def read_let_go(line: Line) -> Action:
    """End a grapple that you began. It takes no action."""
    return LetGo(line.actor)


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    for number in (cmb(fight, fighter), cmd(fight, fighter)):
        number.about = f"{number.quantity.title} (ours)"
        yield number
