"""Shunshin is a move. Attacks are at -2 for the rest of the round, and a melee attack during it is at -8.

That attack needs a DEX check for balance against its damage. A failure halves the damage, and the attacker
falls prone beside the target, taking 1d6 for each full 10 feet moved.
"""

from dataclasses import replace

from kumite import (
    Action,
    Line,
    Number,
    Status,
    Until,
    hook,
    lazy_dataclass,
    modifies,
    read_whole,
    status_fields,
    verb,
)
from kumite_d20_rp import Cast, Fight, Fighter, Strike, TurnAction, hooks
from kumite_d20_rp.engine.actions import MOVE, Slots, Turn
from kumite_d20_rp.engine.checks import dex_check
from kumite_d20_rp.engine.records import ATTACK

AFTER_PENALTY = -2
DURING_PENALTY = -8


@status_fields
class InShunshin(Status):
    """Marks a fighter during a Shunshin, and for the rest of that round."""

    name = "after shunshin"
    shown = False
    midway: bool = False
    tripped_by: str = ""

    @modifies(ATTACK)
    def spoil_aim(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if self.midway:
            number.add(DURING_PENALTY, "during Shunshin")
        else:
            number.add(AFTER_PENALTY, "after Shunshin")

    @hook
    def damage_rolled(self, fight: Fight, fighter: Fighter, damage: Number) -> None:
        if self.midway:
            target = damage.about.target
            if not dex_check(fight, fighter, "balance", target, damage.total, "keep their balance"):
                damage.add(50, "lost balance", "share")
                self.tripped_by = target.name


def _begin_shunshin(fight: Fight, fighter: Fighter) -> InShunshin:
    return fighter.get(InShunshin) or fight.attach(fighter, InShunshin(until=Until("round_end")))


class Shunshin(TurnAction):
    costs = MOVE

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return hooks.cannot_move(fight, fighter) or super().why_blocked(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} moves by Shunshin.", fighter)
        _begin_shunshin(fight, fighter)
        for target in self.standing_targets(fight):
            fighter.at = target.at or fighter.at


@lazy_dataclass(slots=True, kw_only=True, eq=False, repr=False)
class ShunshinStrike(TurnAction):
    """A melee attack, wrapped in the move that it is made during."""

    hostile = True
    attack: TurnAction
    feet: int

    def within(self, turn: Turn) -> TurnAction:
        return replace(self, attack=self.attack.within(turn))

    def takes(self, fight: Fight, fighter: Fighter) -> Slots:
        return ("move", *self.attack.takes(fight, fighter))

    def chakra(self, fight: Fight, fighter: Fighter) -> int | Number:
        return self.attack.chakra(fight, fighter)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return self.attack.why_illegal(fight, fighter)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return hooks.cannot_move(fight, fighter) or self.attack.why_blocked(fight, fighter)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        shunshin = _begin_shunshin(fight, fighter)
        shunshin.midway, shunshin.tripped_by = True, ""
        self.attack.perform(fight, fighter)
        shunshin.midway = False
        if shunshin.tripped_by and not fighter.out:
            fighter.at = fight.fighters[shunshin.tripped_by].at or fighter.at
            hooks.falls(fight, fighter, self.feet)


@verb("shunshin {attack} [from|over|after] {#feet} feet|ft")
@verb("shunshin {#feet} feet|ft [and] {attack}")
def read_shunshin_strike(line: Line, attack: str, feet: str) -> Action | None:
    """Make a melee attack in the middle of the move, such as `shunshin attack Ren from 30 feet`."""
    if line.find_fighter(attack):
        return None
    inner = line.read(attack)
    if not (isinstance(inner, Strike) or (isinstance(inner, Cast) and inner.technique.kind == "taijutsu")):
        raise line.refuse("Only a melee attack can be made during a Shunshin.", "Give it a line of its own.")
    return ShunshinStrike(line.actor, inner.targets, attack=inner, feet=_read_feet(line, feet))


@verb("shunshin to|toward|behind {target} [from|over] {#feet} feet|ft")
@verb("shunshin [{#feet} feet|ft] [to|toward|behind {target}]")
def read_shunshin(line: Line, feet: str = "0", target: str = "") -> Action:
    """Move in a flicker."""
    _read_feet(line, feet)
    return Shunshin(line.actor, (line.fighter(target),) if target else ())


def _read_feet(line: Line, typed: str) -> int:
    if (feet := read_whole(typed)) < 0:
        raise line.refuse("A distance can't be negative.", "Give the feet moved.")
    return feet
