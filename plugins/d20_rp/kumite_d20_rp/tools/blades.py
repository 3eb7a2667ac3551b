"""Kunai and shuriken deal the unarmed dice for each one thrown, on one roll, with no weapon penalty.

One rolls DEX, and several the higher of DEX and STR. A windmill shuriken adds 1d6. A turn picks up two.
"""

import re
from dataclasses import replace

from kumite import Action, Line, Modifier, action_fields, fold, hook, lazy_dataclass, read_dice, verb
from kumite_d20_rp import (
    AttackProfile,
    Fight,
    Fighter,
    Strike,
    ToolLine,
    ToolUse,
    TurnAction,
    hooks,
    strike,
)
from kumite_d20_rp.data.gear import find_tool
from kumite_d20_rp.data.sheets import Stat, Stats
from kumite_d20_rp.engine.actions import foes
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.strikes import bare_hands, read_stat
from kumite_d20_rp.engine.tools import counted, in_bag, take_out, used

VOLLEY_PENALTY = {1: 0, 2: -2, 3: -3}
WINDMILL_DICE = "1d6"
PICKED_UP = 2

_SMALL = ("kunai", "shuriken")
_WINDMILL = "windmill shuriken"


@lazy_dataclass(slots=True, kw_only=True, eq=False, repr=False)
class Volley(ToolUse):
    """A throw of kunai or shuriken."""

    hostile = True
    stat: Stat | None = None

    def profile(self, fighter: Fighter) -> AttackProfile:
        count, dice = self.quantity, bare_hands[fighter.sheet.rank].dice
        stats: Stats = ("dex", "str") if count > 1 else ("dex",)
        return AttackProfile(
            self.tool,
            frozenset({"thrown", "weapon", "tool", self.tool}),
            (self.stat,) if self.stat else stats,
            (*dice, read_dice(WINDMILL_DICE)) if self.tool == _WINDMILL else dice * count,
            (Modifier(VOLLEY_PENALTY[count], f"for {count} at once"),) if VOLLEY_PENALTY[count] else (),
            opening="{actor} throws {how} at {target}",
            how=f"{count if count > 1 else 'a'} {self.tool}",
        )

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.spend(fight, fighter)
        strike(fight, fighter, fight.fighters[self.targets[0]], self.profile(fighter), self)


@hook
def tool_action(fight: Fight, tool_line: ToolLine) -> TurnAction | None:
    line, tool, count, aim = tool_line
    if tool == _WINDMILL:
        return tool_line.at_foes(Volley)
    if tool not in _SMALL:
        return None
    if count not in VOLLEY_PENALTY:
        raise line.refuse(f"From 1 to {max(VOLLEY_PENALTY)} {tool} can be thrown at once, not {count}.")
    aim, *stat = re.split(r"(?:^| )(?:using|with) ", aim, maxsplit=1, flags=re.IGNORECASE)
    return Volley(line.actor, foes(line, aim), tool=tool, quantity=count, stat=read_stat("".join(stat)))


class Stab(Strike):
    def profile(self, fight: Fight, fighter: Fighter) -> AttackProfile:
        tags = frozenset({"taijutsu", "melee", "weapon", "tool", "kunai"})
        opening = "{actor} attacks {target} with a kunai"
        return replace(
            bare_hands[fighter.sheet.rank], name="kunai", tags=tags, stats=("dex",), opening=opening
        )

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if in_bag(fight, fighter, "kunai") else f"{fighter.name} has no kunai left"


@verb("attack|strike|slash|stab [{target}] with [a] kunai")
def read_stab(line: Line, target: str = "") -> Action | None:
    """Fight with a kunai from the bag in hand: DEX, the unarmed dice, and it is not used up."""
    listed_as_weapon = any(fold(weapon.name) == "kunai" for weapon in sheet_of(line).weapons)
    return None if listed_as_weapon else Stab(line.actor, foes(line, target))


@action_fields
class PickUp(TurnAction):
    """Recovers thrown blades, of the first kind first."""

    tools: tuple[str, ...] = _SMALL
    most: int = PICKED_UP

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        lying = any(used(fight, fighter, tool) for tool in self.tools)
        return hooks.cannot_move(fight, fighter) if lying else "nothing of theirs lies on the ground"

    def act(self, fight: Fight, fighter: Fighter) -> None:
        room, found = self.most, []
        for tool in self.tools:
            if count := min(room, used(fight, fighter, tool)):
                take_out(fight, fighter, tool, -count)
                found.append(f"{count} {tool}")
                room -= count
        fight.tell("action", "{actor} picks up {found}.", fighter, found=" and ".join(found))


@verb("pick up [{#count}] [{tool}]")
def read_pick_up(line: Line, count: str = "", tool: str = "") -> Action:
    """Recover up to two of the kunai or shuriken that you threw."""
    most, words = counted(count, tool, PICKED_UP)
    named = find_tool(" ".join(words))
    if (words and named not in _SMALL) or not 1 <= most <= PICKED_UP:
        raise line.refuse(f"A turn picks up 1 or {PICKED_UP} kunai or shuriken.", "Write 'pick up 2 kunai'.")
    return PickUp(line.actor, (), (named,) if named else _SMALL, most)
