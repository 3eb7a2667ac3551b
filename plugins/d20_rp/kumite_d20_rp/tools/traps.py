"""Setting a trap rolls the higher of INT and WIS against one enemy's WIS to spot it.

Caltrops deal 1d4 and take 1 DEX for 1d6 rounds. An unspotted tag trap is secret, and on any later turn its
owner may `detonate` it for 2d10, which takes no action and can't be defended against.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kumite import Action, Lasts, Line, Number, Status, call, hook, modifies, read_dice, status_fields, verb
from kumite_d20_rp import Fight, Fighter, Suggestion, ToolLine, ToolUse, TurnAction, harm, hooks
from kumite_d20_rp.engine.actions import NO_TIME, foes
from kumite_d20_rp.engine.checks import DEX, beats, stat_check
from kumite_d20_rp.engine.records import average
from kumite_d20_rp.engine.scoring import hit_chance
from kumite_d20_rp.engine.tools import in_bag, take_out

if TYPE_CHECKING:
    from kumite_d20_rp.engine.outlook import Outlook

TRAP_DICE = "2d10"
CALTROP_DICE = "1d4"
CALTROP_ROUNDS = "1d6"
CALTROP_DEX = -1
A_TURN_LATE = 0.9  # For tactics: what damage is worth if it must wait.

_TRAP = "explosive tag trap"


def _hide(fight: Fight, fighter: Fighter, target: Fighter) -> tuple[bool, tuple[Number, Number]]:
    """Whether a trap goes unspotted, and the two rolls."""
    setting = stat_check(fight, fighter, ("int", "wis"), "set trap", target)
    spotting = stat_check(fight, target, ("wis",), "spot", fighter)
    return beats(fight, setting.whole, spotting.whole), (setting, spotting)


class Limping(Status):
    """Hurt by caltrops."""

    name = "limping"
    inflictable = True

    @modifies(DEX)
    def slow(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        number.add(CALTROP_DEX, "caltrops")


class ScatterCaltrops(ToolUse):
    def act(self, fight: Fight, fighter: Fighter) -> None:
        target = fight.fighters[self.targets[0]]
        self.spend(fight, fighter)
        unspotted, rolls = _hide(fight, fighter, target)
        template = "{actor} scatters caltrops for {target}: {outcome}."
        fight.tell(
            "action", template, fighter, target, rolls, outcome="trodden on" if unspotted else "spotted"
        )
        if unspotted:
            damage = fight.roll(fighter, read_dice(CALTROP_DICE), "damage", target)
            harm(fight, fighter, target, "caltrops", (damage,), frozenset({"tool", "caltrops"}))
        if unspotted and not target.out:
            rounds = fight.roll(fighter, read_dice(CALTROP_ROUNDS), "duration", target).value
            until = fight.ruleset.until(fight, target, Lasts(rounds, "round"))
            Limping(source=fighter.name, until=until).inflict(fight, target)


@status_fields
class Trap(Status):
    """A tag trap that its victim hasn't spotted."""

    name = "tag trap"
    victim: str
    since: int  # The round that it was laid in.

    def detail(self) -> str:
        return f"for {self.victim}"

    def go_off(self, fight: Fight, owner: Fighter, kind: str) -> None:
        victim = fight.fighters[self.victim]
        fight.lift(self)
        fight.tell(kind, "{actor}'s hidden tag goes off under {target}.", owner, victim)
        damage = fight.roll(owner, read_dice(TRAP_DICE), "damage", victim)
        harm(fight, owner, victim, _TRAP, (damage,), frozenset({"tool", "explosive tag"}))


def _armed(fight: Fight, owner: Fighter, victims: tuple[str, ...]) -> list[Trap]:
    traps = (trap for trap in owner.all(Trap) if not victims or trap.victim in victims)
    return [trap for trap in traps if not fight.fighters[trap.victim].out]


class LayTrap(ToolUse):
    def _stock(self, fight: Fight, fighter: Fighter) -> str | None:
        return next((tool for tool in (_TRAP, "explosive tag") if in_bag(fight, fighter, tool)), None)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if self._stock(fight, fighter) else f"{fighter.name} has no explosive tag left"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        target, owner = fight.fighters[self.targets[0]], hooks.provider(fight, fighter)
        take_out(fight, fighter, self._stock(fight, fighter) or _TRAP, 1)
        unspotted, rolls = _hide(fight, fighter, target)
        if unspotted:
            template = "{actor} lays a tag trap for {target}: unspotted."
            cover = "{actor} does something unseen."
            fight.tell("action", template, fighter, target, rolls, (owner.name,), cover)
            fight.attach(owner, Trap(victim=target.name, since=fight.round, seen_by=(owner.name,)))
        else:
            fight.tell("action", "{actor} lays a tag trap for {target}: spotted.", fighter, target, rolls)


class Detonate(TurnAction):
    costs = NO_TIME

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        ready = any(trap.since < fight.round for trap in _armed(fight, fighter, self.targets))
        return None if ready else "nothing is ready to go off"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        _armed(fight, fighter, self.targets)[0].go_off(fight, fighter, "action")


@hook
def tool_action(fight: Fight, tool_line: ToolLine) -> TurnAction | None:
    kind = {"caltrops": ScatterCaltrops, _TRAP: LayTrap}.get(tool_line.tool)
    return tool_line.at_foes(kind) if kind else None


@verb("detonate|trigger [the|my] [explosive] [tag] [trap] [at|on|under {target}]")
def read_detonate(line: Line, target: str = "") -> Action:
    """Set off your oldest tag trap, or the one laid for someone."""
    return Detonate(line.actor, foes(line, target) if target else ())


class TriggerCall(Action):
    def perform(self, fight: Fight, fighter: Fighter) -> None:
        for owner in (fighter, *fight.fighters.values()):
            for trap in _armed(fight, owner, () if owner is fighter else (fighter.name,)):
                trap.go_off(fight, owner, "trap")
                return
        fight.tell("skipped", "There is no trap of {actor}'s, or for them.", fighter, seen_by=())


@call("trigger {name} [trap]")
def read_trigger(line: Line, name: str) -> Action:
    """Set off a fighter's oldest tag trap, or else one that was laid for them."""
    return TriggerCall(line.fighter(name.removesuffix("'s")))


@hook
def suggest_actions(fight: Fight, fighter: Fighter, foe: Fighter, outlook: Outlook) -> Iterator[Suggestion]:
    if fighter.get(Trap):
        yield Suggestion(100, Detonate(fighter.name))
    if not (outlook.brawl or fighter.owner) and outlook.turns > 1:
        lead = fighter.sheet.roll_bonuses["int", "wis"].total - foe.sheet.roll_bonuses[("wis",)].total
        worth = hit_chance(lead) * outlook.damage(average(read_dice(TRAP_DICE))) * A_TURN_LATE
        yield Suggestion(worth, LayTrap(fighter.name, (foe.name,), tool=_TRAP))
