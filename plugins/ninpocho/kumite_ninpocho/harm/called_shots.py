"""A called shot is a basic strike at a penalty, whose full hit may make a limb or a weapon one level worse.

Only the Called Shot ability can break a limb.
"""

from __future__ import annotations

import re

from kumite import Action, Line, fold, hook, listed, verb
from kumite_ninpocho.arms.weapons import in_hand
from kumite_ninpocho.data.techniques import BasicStrike, Technique
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.landings import chance_of
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.tweaks import Tweak, try_chance
from kumite_ninpocho.harm.limbs import LEVELS, DamagedWeapon
from kumite_ninpocho.posting.phrasing import basic_strike, read_use
from kumite_ninpocho.quantities import CALLED_SHOT_CHANCE

AIM_PENALTY = {
    "arms": -2,
    "legs": -2,
    "head": -3,
    "hands": -5,
    "feet": -5,
    "neck": -5,
    "heart": -4,
    "weapon": -4,
}
CHANCES = (20, 15, 10)  # To sprain, fracture and break.

_SINGULAR = {"arm": "arms", "leg": "legs", "hand": "hands", "foot": "feet"}
_LIMB = rf"(?:the |their |his |her )?(?:left |right )?({'|'.join((*AIM_PENALTY, *_SINGULAR))})"


class CalledShot(TechniqueOption):
    def __init__(self, limb: str, weapon: str = "") -> None:
        self.limb, self.weapon = _SINGULAR.get(limb, limb), weapon

    def words(self) -> str:
        return f"called shot: {self.limb}"

    def tweaks(self) -> tuple[Tweak, ...]:
        return (Tweak("accuracy", AIM_PENALTY[self.limb], "called shot"),)

    def is_delicate(self) -> bool:
        return self.limb == "weapon"

    def disallows(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        if sum(isinstance(option, CalledShot) for option in action.options) > 1:
            return "a called shot has one mark"
        return (
            None if isinstance(action.technique, BasicStrike) else "only a basic strike can be a called shot"
        )

    def hits(self, attack: Attack) -> None:
        fight, user, target = attack.cast.fight, attack.user, attack.target
        wound = fight.rules.statuses[self.limb](source=user.name)
        earlier = target.all(type(wound))
        if isinstance(wound, DamagedWeapon):
            held = [each.name for each in in_hand(fight, target) if self.weapon in ("", fold(each.name))]
            wound.weapon = held[0] if held else self.weapon
            earlier = [each for each in target.all(DamagedWeapon) if each.weapon == wound.weapon]
        level = earlier[0].level if earlier else 0
        most = len(LEVELS) if "called shot" in user.sheet.perks else len(LEVELS) - 1
        if level < most and fight.rules.plays(type(wound)):
            chance = chance_of(attack, CALLED_SHOT_CHANCE, CHANCES[level])
            if try_chance(fight, user, chance, f"to damage the {self.limb}", target):
                wound.inflict(fight, target)


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    if (
        words == "called shot"
        and isinstance(technique, BasicStrike)
        and not re.search(_LIMB, fold(" ".join(line.notes)))
    ):
        raise line.refuse("A called shot names a limb.", f"Choose from {listed(AIM_PENALTY, 'or')}.")
    match = re.fullmatch(rf"called[ -]shot[:, –—-]+(?:to |at |on )?{_LIMB}(?:(?<=weapon):? (.+))?", words)
    return match and CalledShot(match[1], match[2] or "")


@verb("called shot|shot: {target_and_limb}")
def read_called_shot(line: Line, target_and_limb: str) -> Action:
    """Strike at a limb: `called shot Ren arms`. `called shot Ren weapon: Puppet` picks among weapons."""
    typed = re.sub(rf"[(\[]{_LIMB}[)\]]", r"\1", target_and_limb, flags=re.IGNORECASE)
    aim, _, weapon = re.split(r"( with |$)", typed, maxsplit=1, flags=re.IGNORECASE)
    last = re.fullmatch(
        rf"(?:(.+?)(?:'s|,|:| -| in| on| at| to)? )??{_LIMB}(?:(?<=weapon): (.+))?", aim, re.IGNORECASE
    )
    first = re.fullmatch(rf"(?:to |at )?{_LIMB},? (?:at|on|against|of) (.+)", aim, re.IGNORECASE)
    if fold(aim).endswith("'s trap"):
        whom, shot = first[2] if first else aim, CalledShot("weapon")
    elif first or last:
        whom, limb = (first[2], first[1]) if first else (last[1] or "", last[2]) if last else ("", "")
        shot = CalledShot(fold(limb), fold(last[3] or "") if last and not first else "")
    else:
        raise line.refuse("A called shot names a limb.", f"Choose from {listed(AIM_PENALTY, 'or')}.")
    whom = "" if fold(whom) in ("at", "to", "on") else whom
    action = read_use(line, basic_strike(sheet_of(line).rank), f"{whom} with {weapon}" if weapon else whom)
    if not any(each.words() == shot.words() for each in action.options):  # A note may have said it too.
        action.add(shot)
    return action
