"""A grapple, a hold and a throw are each a check of d20 + CMB that must meet the target's CMD.

In a grapple neither fighter can move away, and a weapon is at -2 for each size above tiny. It ends when
either is out, or when whoever began it is trapped or stunned. CMB and CMD are ours, after Pathfinder.

Whoever began it may try a hold: a swift action on the same turn, and a standard action later. A held fighter
can't defend or form seals, and their only standard action is an escape, at a further -2.

Either fighter may try a throw at -4. It ends the grapple, and deals a 10-foot fall + half the STR score.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from kumite import (
    Action,
    Line,
    Modifier,
    Number,
    Quantity,
    Status,
    action_fields,
    hook,
    modifies,
    read_dice,
    status_fields,
    verb,
)
from kumite_d20_rp import Defence, Escape, Fight, Fighter, Suggestion, TurnAction, harm, hooks
from kumite_d20_rp.engine.actions import NO_TIME, Slots, Turn, foes, slots_of
from kumite_d20_rp.engine.checks import CHECK, check, parts, stat_number, stat_value
from kumite_d20_rp.engine.escapes import UNOPPOSED_DC, Escapable
from kumite_d20_rp.engine.records import ATTACK

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

ESCAPE_PENALTY = -2
HELD_ESCAPE_PENALTY = -2
THROW_PENALTY = -4
THROW_DICE = "1d6"  # A fall of 10 feet.
PENALTY_PER_SIZE = -2

CMB = Quantity("cmb", "Half level + STR (ours): what a grapple check adds.", "down", label="CMB", tags=())
CMD = Quantity(
    "cmd", "10 + half level + STR + DEX (ours): what a grapple check must meet.", "down", label="CMD", tags=()
)


def cmb(fight: Fight, fighter: Fighter, tags: tuple[str, ...] = ()) -> Number:
    strength = parts(stat_number(fight, fighter, "str", tags), "STR")
    return fight.number(fighter, CMB, (*strength, fighter.sheet.half_level))


def cmd(fight: Fight, fighter: Fighter, tags: tuple[str, ...] = ()) -> Number:
    strength = parts(stat_number(fight, fighter, "str", tags), "STR")
    dexterity = parts(stat_number(fight, fighter, "dex", tags), "DEX")
    return fight.number(
        fighter, CMD, (Modifier(10, "", "base"), *strength, *dexterity, fighter.sheet.half_level)
    )


def grapple_check(
    fight: Fight, fighter: Fighter, other: Fighter | None, name: str, opening: str, penalty: int = 0
) -> bool:
    """Roll a grapple check, tell it as the action, and say whether it succeeds."""
    tags = ("taijutsu", "grapple", name)
    modifiers = [*parts(cmb(fight, fighter, tags), "CMB"), *([Modifier(penalty, name)] if penalty else [])]
    roll = check(fight, fighter, modifiers, tags, other)
    needed = (
        cmd(fight, other, tags) if other else Number(CMD, None, [Modifier(UNOPPOSED_DC, "unopposed", "base")])
    )
    success = roll.total >= needed.total
    outcome = "success" if success else "failure"
    fight.tell("action", opening + ": {outcome}.", fighter, other, (roll, needed), outcome=outcome)
    return success


@status_fields
class Grappled(Escapable):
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

    def _prolong(self, fight: Fight, grip: Grappled) -> None:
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
        if grapple_check(fight, fighter, other, "escape", "{actor} tries to break free", ESCAPE_PENALTY):
            fight.lift(self, f"{fighter.name} escaped")

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.lift(self, f"{fighter.name} is out")

    @hook
    def interrupted(self, fight: Fight, fighter: Fighter, why: str) -> None:
        if self.in_control and why != "held":
            fight.lift(self, f"{fighter.name} is {why}, and lets go")

    @hook
    def cannot_move(self, fight: Fight, fighter: Fighter) -> str:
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
    hostile = True

    def describe(self) -> str:
        return f"grapple {self.targets[0]}"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        busy = (each.name for each in (fighter, *self.standing_targets(fight)) if each.get(Grappled))
        return next((f"{name} is already in a grapple" for name in busy), super().why_blocked(fight, fighter))

    def act(self, fight: Fight, fighter: Fighter) -> None:
        target = fight.fighters[self.targets[0]]
        if grapple_check(fight, fighter, target, "grab", "{actor} tries to grapple {target}"):
            Grappled(source=fighter.name).inflict(fight, target)


@verb("let go")
class LetGo(TurnAction):
    """End a grapple that you began. It takes no action."""

    costs = NO_TIME

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        grip = fighter.get(Grappled)
        return None if grip and grip.in_control else "only whoever began a grapple can let go"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} lets go.", fighter)
        for grip in fighter.all(Grappled):
            fight.lift(grip, "let go")


@verb("grapple|grab [{target}]")
def read_grapple(line: Line, target: str = "") -> Action:
    """Start a grapple."""
    return Grapple(line.actor, foes(line, target))


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    for number in (cmb(fight, fighter), cmd(fight, fighter)):
        number.about = f"{number.quantity.title} (ours)"
        yield number


class Held(Status):
    """Pinned. It ends with the grapple."""

    name = "held"
    inflictable = True

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        Grappled(source=self.source, until=self.until, parent=self.parent).inflict(fight, fighter)
        if grip := fighter.get(Grappled):
            self.parent = grip.id
            super().inflict(fight, fighter)
            hooks.interrupted(fight, fighter, "held")

    @hook
    def prevent_action(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        barred = "standard action" in slots_of(fight, fighter, action) and not isinstance(action, Escape)
        return "held" if barred else None

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, way: Defence) -> str:
        return "held"

    @hook
    def cannot_use_hands(self, fight: Fight, fighter: Fighter) -> str:
        return "held"

    @modifies(CHECK)
    def hinder_escape(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if "escape" in number.tags:
            number.add(HELD_ESCAPE_PENALTY, "held")

    @hook
    def suggest_actions(self, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Suggestion]:
        yield Suggestion(100, Escape(fighter.name))


@action_fields
class Hold(TurnAction):
    """With no target, it is on whoever the fighter grips."""

    follows_grapple: bool = False

    def describe(self) -> str:
        return f"hold {self.targets[0]}" if self.targets else "hold"

    def within(self, turn: Turn) -> TurnAction:
        return replace(self, follows_grapple=any(isinstance(action, Grapple) for action in turn.done))

    def takes(self, fight: Fight, fighter: Fighter) -> Slots:
        return ("swift action",) if self.follows_grapple else ("standard action",)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        grip = grip_on(fighter, self.targets)
        if not (grip and grip.in_control):
            return "a hold needs a grapple of their own on the target"
        return f"{grip.partner} is already held" if fight.fighters[grip.partner].get(Held) else None

    def act(self, fight: Fight, fighter: Fighter) -> None:
        target = fight.fighters[fighter.all(Grappled)[0].partner]
        if grapple_check(fight, fighter, target, "hold", "{actor} tries to hold {target}"):
            Held(source=fighter.name).inflict(fight, target)


@verb("hold|pin [{target}]")
def read_hold(line: Line, target: str = "") -> Action:
    """Pin the fighter whom you have grappled."""
    return Hold(line.actor, foes(line, target) if target else ())


def _half_score(fight: Fight, fighter: Fighter) -> int:
    return (10 + 2 * stat_value(fight, fighter, "str", ("taijutsu", "throw"))) // 2


class Throw(TurnAction):
    def describe(self) -> str:
        return f"throw {self.targets[0]}" if self.targets else "throw"

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if grip_on(fighter, self.targets) else "a throw needs a grapple with the target"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        grip = fighter.all(Grappled)[0]
        target = fight.fighters[grip.partner]
        if grapple_check(fight, fighter, target, "throw", "{actor} tries to throw {target}", THROW_PENALTY):
            fall = fight.roll(fighter, read_dice(THROW_DICE), "damage", target)
            strength = Modifier(_half_score(fight, fighter), "half STR score")
            fight.lift(grip, "the throw")
            harm(fight, fighter, target, "throw", (fall, strength), frozenset({"taijutsu", "throw"}))


@verb("throw [{target}]")
def read_throw(line: Line, target: str = "") -> Action:
    """Throw the fighter whom you are in a grapple with."""
    return Throw(line.actor, foes(line, target) if target else ())


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    def odds(one: Fighter, other: Fighter, penalty: int = 0) -> float:
        """By the sheets alone, since what else bears on an enemy's numbers may be secret."""
        ours, theirs = one.sheet.roll_bonuses[("str",)].total, other.sheet.roll_bonuses[("str",)].total
        return min(1, max(0, (11 + ours + penalty - theirs - other.sheet.stats["dex"]) / 20))

    def pinning(other: Fighter) -> float:
        """What a hold brings: a sure hit for each turn that it lasts."""
        turns = 1 / max(0.1, odds(other, fighter, ESCAPE_PENALTY + HELD_ESCAPE_PENALTY))
        return min(float(other.pools["hp"].now) - outlook.pace, outlook.sure_hits(turns - 1) + outlook.pace)

    if grip := grip_on(fighter, ()):
        partner, damage = fight.fighters[grip.partner], 3.5 + _half_score(fight, fighter)
        yield Suggestion(odds(fighter, partner) * pinning(partner), Hold(fighter.name))
        yield Suggestion(odds(fighter, partner, THROW_PENALTY) * outlook.damage(damage), Throw(fighter.name))
    elif not (outlook.brawl or fighter.get(Grappled) or outlook.helpless):
        chance = odds(fighter, foe)
        at_once = chance * pinning(foe)
        worth = chance * (at_once + (1 - chance) * max(0, at_once - outlook.pace))
        yield Suggestion(worth, Grapple(fighter.name, (foe.name,)), Hold(fighter.name))
