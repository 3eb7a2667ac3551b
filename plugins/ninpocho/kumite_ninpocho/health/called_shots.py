"""A called shot is a basic strike at a penalty, whose full hit may make a limb or a weapon one level worse.

Only the Called Shot ability can break a limb.
"""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kumite import (
    Action,
    Amount,
    Catalogue,
    Line,
    Modifier,
    ModifierTo,
    Number,
    Percent,
    Quantity,
    Refusal,
    Status,
    Use,
    fold,
    hook,
    listed,
    modifies,
    one_of,
    status_fields,
    verb,
)
from kumite_ninpocho.data.techniques import BasicStrike, Technique
from kumite_ninpocho.data.vocabulary import LIMB_LEVELS, LIMB_PLURALS
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.landings import against_target, try_to_wound
from kumite_ninpocho.engine.numbers import pick, work
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, TechniqueOption, Wound
from kumite_ninpocho.engine.reading.lines import basic_strike, read_use
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.weapons import DRAWING_AP, in_hand
from kumite_ninpocho.quantities import CALLED_SHOT_CHANCE, DAMAGE, EFFECT_CHANCE, HANDLING_AP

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
WEAPON_LEVELS = ("chipped", "cracked", "splintered")
WEAPON_DAMAGE = (90, 90, 85)
WEAPON_HANDLING_AP = Decimal("0.25")

_LIMB = rf"(?:the |their |his |her )?(?:left |right )?({'|'.join((*AIM_PENALTY, *LIMB_PLURALS))})"


@status_fields
class DamagedWeapon(Wound):
    """Each weapon, and so each puppet, has a level of its own."""

    name = "weapon"
    highest_level = 3
    odds = CALLED_SHOT_CHANCE
    weapon: str = ""
    augment: str | None = None

    def detail(self) -> str:
        return f"{self.weapon} {WEAPON_LEVELS[self.level - 1]}"

    def is_like(self, other: Status) -> bool:
        return isinstance(other, DamagedWeapon) and other.weapon == self.weapon

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        weapon = next((each for each in in_hand(fight, fighter) if self.weapon in ("", each.name)), None)
        if not weapon:
            fight.tell("status", "{actor} has no such weapon in hand.", fighter)
            return
        self.weapon = weapon.name
        damaged = self.take_hold(fight, fighter)
        fight.tell("status", "{actor}'s weapon: {state}.", fighter, state=damaged.detail())
        if damaged.level == self.highest_level and weapon.augments and not damaged.augment:
            damaged.augment = weapon.augments[pick(fight, fighter, len(weapon.augments))].name
            template = "{actor}'s {augment} is disabled."
            fight.tell("status", template, fighter, seen_by=(fighter.name,), augment=damaged.augment)

    @modifies(DAMAGE, HANDLING_AP)
    def spoil(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        about, state = number.about, WEAPON_LEVELS[self.level - 1]
        if isinstance(about, Attack) and about.cast.weapon and about.cast.weapon.name == self.weapon:
            number.add(WEAPON_DAMAGE[self.level - 1], state, "share")
        elif about == self.weapon and self.level > 1:
            number.rebase(DRAWING_AP + WEAPON_HANDLING_AP, state)

    @hook
    def disabled_augment(self, fight: Fight, fighter: Fighter, weapon: str) -> str | None:
        return self.augment if weapon == self.weapon and self.level == self.highest_level else None


class CalledShot(TechniqueOption):
    def __init__(self, limb: str, weapon: str = "") -> None:
        self.limb, self.weapon = LIMB_PLURALS.get(limb, limb), weapon
        self.words, self.disarms_traps = f"called shot: {self.limb}", self.limb == "weapon"
        self.modifiers = (ModifierTo("accuracy", AIM_PENALTY[self.limb], "called shot"),)

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        if sum(isinstance(option, CalledShot) for option in action.options) > 1:
            return "a called shot has one mark"
        if isinstance(action.technique, BasicStrike) or _can_be_aimed(action.technique):
            return None
        return "only a basic strike can be a called shot"

    def hits_in_full(self, attack: Attack) -> None:
        fight, target = attack.cast.fight, attack.target
        if not isinstance(attack.cast.technique, BasicStrike):  # Its own effect rolls.
            return
        if worse := _next_wound(fight, attack.user, target, self.limb, self.weapon):
            wound, level = worse
            if try_to_wound(attack, CALLED_SHOT_CHANCE, CHANCES[level], f"to damage the {self.limb}"):
                wound.inflict(fight, target)


def _next_wound(
    fight: Fight, user: Fighter, target: Fighter, limb: str, weapon: str = ""
) -> tuple[Status, int] | None:
    """The wound to inflict and the limb's level so far, unless the user can make it no worse."""
    wound = fight.rules.statuses[limb](source=user.name)
    if isinstance(wound, DamagedWeapon):
        held = [each.name for each in in_hand(fight, target) if weapon in ("", fold(each.name))]
        wound.weapon = held[0] if held else weapon
    level = next((each.level for each in target.all(type(wound)) if wound.is_like(each)), 0)
    can_break = target is user or "called shot" in user.sheet.perks
    most = len(LIMB_LEVELS) if can_break else len(LIMB_LEVELS) - 1
    return (wound, level) if level < most and fight.rules.plays(type(wound)) else None


class CalledShotPenalty(NinpochoEffect):
    """`{called_shot: legs, chance: 4%}` makes a limb or the `weapon` one level worse, as a called shot would.

    A `random` one is the weapon only if its bearer holds one (ours). With `aimed`, the technique may be
    posted as a called shot, and this is its roll. Anyone can break what is their own (ours).
    """

    key = "called_shot"
    honours = ("chance", "on")
    called_shot: Annotated[str, one_of("random", "aimed", *AIM_PENALTY)]
    chances: tuple[Percent, ...] = Field(
        (), description="To sprain, fracture and break, in place of `chance`."
    )

    def check_plays(self, catalogue: Catalogue) -> None:
        if self.called_shot == "aimed" and (self.waits or self.on != "target"):
            mend = "Name the limb, or write 'random'."
            raise Refusal("Only the technique's own hit on its target can be aimed.", mend, ("called_shot",))
        if not self.chances:
            return
        if len(self.chances) != len(CHANCES) or not all(0 <= each <= 100 for each in self.chances):
            mend = "Write three percents, such as [20%, 15%, 10%]."
            raise Refusal("These are the chances to sprain, fracture and break.", mend, ("chances",))
        if self.chance is not None or self.called_shot == "random":
            cause = "'chances' go by the level of one limb, in place of 'chance'."
            raise Refusal(
                cause, "Keep only 'chance', or name the limb and keep only 'chances'.", ("chances",)
            )

    def outcome(self) -> str:
        return "a called shot penalty"

    def hostile(self) -> bool:
        return self.lands_on == "target"

    def odds(self, fight: Fight) -> Quantity:
        return CALLED_SHOT_CHANCE

    def acts_before_damage(self) -> bool:
        """A chance by level must see what the hit before it did."""
        return bool(self._by_level)

    @property
    def _by_level(self) -> tuple[Amount, ...]:
        return self.chances or (CHANCES if self.called_shot == "aimed" and self.chance is None else ())

    def play(self, use: Use, chance: Number | None = None) -> bool:
        if self.called_shot == "aimed" and not _shot_in(use):
            return False
        if self._by_level and (use.fired is self or not self.waits):
            aimed = self._aimed(use)
            if not aimed or not (worse := self._worse(aimed[0])):
                return False
            base = Modifier(self._by_level[worse[1]], "base")
            if self.on == "self":  # Skill at called shots doesn't turn on its owner.
                chance = Number(EFFECT_CHANCE, use.user.name, [base])
            elif isinstance(use, EffectContext) and use.attack:
                own = use.attack.number(CALLED_SHOT_CHANCE, base)
                chance = against_target(use.attack, own, resisted=True)
            else:
                chance = work(use.fight, use.user, CALLED_SHOT_CHANCE, [base])
        return super().play(use, chance)

    def _worse(self, use: Use) -> tuple[Status, int] | None:
        fight, victim, limb, weapon = use.fight, self.bearer(use), self.called_shot, ""
        if limb == "aimed" and (shot := _shot_in(use)):
            limb, weapon = shot.limb, shot.weapon
        elif limb == "random":
            limbs = [each for each in AIM_PENALTY if each != "weapon" or in_hand(fight, victim)]
            limb = limbs[pick(fight, use.user, len(limbs))]
        return _next_wound(fight, use.user, victim, limb, weapon)

    def apply(self, use: Use) -> None:
        if worse := self._worse(use):
            worse[0].inflict(use.fight, self.bearer(use))


def _shot_in(use: Use) -> CalledShot | None:
    options = use.attack.cast.action.options if isinstance(use, EffectContext) and use.attack else ()
    return next((each for each in options if isinstance(each, CalledShot)), None)


def _can_be_aimed(technique: Technique) -> bool:
    parts = (part for effect in technique.effects for part in effect.parts())
    return any(isinstance(each, CalledShotPenalty) and each.called_shot == "aimed" for each in parts)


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
    elif first:
        whom, shot = first[2], CalledShot(fold(first[1]))
    elif last:
        whom, shot = last[1] or "", CalledShot(fold(last[2]), fold(last[3] or ""))
    else:
        raise line.refuse("A called shot names a limb.", f"Choose from {listed(AIM_PENALTY, 'or')}.")
    whom = "" if fold(whom) in ("at", "to", "on") else whom
    action = read_use(line, basic_strike(sheet_of(line).rank), f"{whom} with {weapon}" if weapon else whom)
    if not any(each.words == shot.words for each in action.options):  # A note may have said it too.
        action.add(shot)
    return action
