"""Senbon, smoke bombs and poison smoke bombs are thrown with DEX, and dodged or blocked as usual.

A senbon deals 1d4, and then stuns for a round if a bare d20 shows 18 or more.
"""

from kumite import hook, read_dice
from kumite_d20_rp import (
    Attack,
    AttackProfile,
    Fight,
    Fighter,
    ToolLine,
    ToolUse,
    TurnAction,
    strike,
)
from kumite_d20_rp.engine.attacks import inflict
from kumite_d20_rp.engine.checks import d20, figure
from kumite_d20_rp.engine.records import OnHit

SENBON_DICE = "1d4"
SENBON_STUNS_FROM = 18


def _roll_to_stun(fight: Fight, attack: Attack) -> None:
    roll = figure("stun", attack.attacker, d20(fight, attack.attacker, "check", attack.target))
    found = roll.total >= SENBON_STUNS_FROM
    template = "The senbon finds a nerve." if found else "The senbon finds no nerve."
    fight.tell("check", template, attack.attacker, attack.target, (roll,))
    if found:
        inflict(fight, "stunned", attack.target, attack.attacker)


def _leaves(status: str) -> OnHit:
    return lambda fight, attack: inflict(fight, status, attack.target, attack.attacker)


_MISSILES = {
    name: AttackProfile(
        name,
        frozenset({"thrown", "tool", name, kind}),
        ("dex",),
        dice,
        on_hit=(on_hit,),
        opening="{actor} throws a {how} at {target}",
    )
    for name, kind, dice, on_hit in (
        ("senbon", "weapon", (read_dice(SENBON_DICE),), _roll_to_stun),
        ("smoke bomb", "bomb", (), _leaves("smoked")),
        ("poison smoke bomb", "bomb", (), _leaves("poisoned")),
    )
}


class Toss(ToolUse):
    hostile = True

    def act(self, fight: Fight, fighter: Fighter) -> None:
        self.spend(fight, fighter)
        strike(fight, fighter, fight.fighters[self.targets[0]], _MISSILES[self.tool], self)


@hook
def tool_action(fight: Fight, tool_line: ToolLine) -> TurnAction | None:
    return tool_line.at_foes(Toss) if tool_line.tool in _MISSILES else None
