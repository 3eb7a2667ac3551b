"""A post may turn off, for one round, what a fighter does unasked: `don't escape`, `don't dodge`."""

from __future__ import annotations

import re

from kumite import Action, Line, Status, fold, hook, status_fields, verb
from kumite_ninpocho.engine.actions import THIS_POST, RoundAction
from kumite_ninpocho.engine.declining import Decline
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.round_state import Default

# What may follow "don't", for each default.
PHRASES: dict[Default, str] = {
    "escape": "(?:try to )?(?:escape|break free)(?: (?:the |any )?binds?)?",
    "equip": "(?:equip|draw|pick up)(?: (?:a |any |my )?weapons?)?",
    "drop": "drop(?: (?:a |any |my )?weapons?)?",
    "maintain": "maintain(?: anything)?",
    "retreat": "(?:resume|continue)(?: (?:the |my )?retreat(?:ing)?)?",
    "aid": "accept (?:aid|help|healing)",
    "cross": "cross(?: the arena)?",
    "free sense": "(?:end my genjutsu|free (?:the |a )?senses?)",
    "resist": "resist(?: anything)?",
}


@status_fields
class NotDodging(Status):
    """Makes no roll against these attackers this round."""

    name = "yielding"
    shown = False
    to: tuple[str, ...]  # With none, anyone.

    @hook(phase="early")
    def avoid_attack(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        if not self.to or attack.user.name in self.to:
            attack.no_defence = f"{fighter.name} doesn't avoid it"


class WaiveDodge(RoundAction):
    def act(self, fight: Fight, fighter: Fighter) -> None:
        fight.attach(fighter, NotDodging(to=self.targets, until=THIS_POST))


@verb("don't|dont|never {action}")
@verb("do not {action}")
def read_refusal(line: Line, action: str) -> Action:
    """Turn a default down: escape, equip, drop, maintain, resume, accept aid, cross, end my genjutsu, resist.

    `don't dodge` and `don't dodge NAME` waive the roll against attacks.
    """
    if dodge := re.fullmatch(r"dodge(?: anything| (.+?)(?:'s attacks?)?)?", action, re.IGNORECASE):
        return WaiveDodge(line.actor, line.targets(dodge[1]) if dodge[1] else ())
    for default, phrase in PHRASES.items():
        if re.fullmatch(phrase, fold(action)):
            return Decline(line.actor, default=default)
    mend = "Choose dodge, resist, escape, equip, drop, maintain, resume, accept aid, cross or free a sense."
    raise line.refuse(f"'{action}' is nothing that a fighter does unasked.", mend)
