"""A free attack follows one of its user's own, at the same accuracy and for a share of its base damage.

It costs nothing and brings no effects. It sets off no `I hit`, and so never another free attack.
"""

from copy import copy
from dataclasses import replace
from decimal import Decimal

from pydantic import Field

from kumite import Amount, AttackResult, Catalogue, Modifier, Percent, Refusal, Use
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import DamagePart
from kumite_ninpocho.engine.attacks import FULL_HIT, is_critical, roll, try_to_avoid
from kumite_ninpocho.engine.damage import deal, outgoing
from kumite_ninpocho.engine.occasions import attack_in
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Attack

_AFTER = (FULL_HIT, "I hit", "I miss", "I land a critical")


def _base(attack: Attack, part: DamagePart, one_hit: bool) -> Amount:
    """The base damage of one hit, or else of all the full hits."""
    full = [hit.number for hit in attack.damages if hit.part is part and hit.share == 100]
    numbers = [outgoing(attack, part)] if one_hit else full
    return sum(each.value for number in numbers for each in number.modifiers if each.stage == "base")


class FreeAttack(NinpochoEffect):
    """`{when: I land a full hit, free_attack: 12%}` rolls once more. With `on`, it goes for someone else."""

    key = "free_attack"
    honours = ("chance", "on")
    free_attack: Percent = Field(gt=0, description="Its share of the attack's base damage.")

    def check_plays(self, catalogue: Catalogue) -> None:
        if not self.when or not {each.lower() for each in _AFTER}.issuperset(self.when.lower().split(" or ")):
            mend = f"Give it 'when: {FULL_HIT}', 'I hit', 'I miss' or 'I land a critical'. Or write a 'post'."
            raise Refusal("A free attack follows an attack of its user's.", mend, (self.key,))
        if self.on == "self":
            raise Refusal("This would attack its own user.", "Take 'on' out.", ("on",))

    def outcome(self) -> str:
        return "a free attack"

    def apply(self, use: Use) -> None:
        about = use.occasion().about
        first = attack_in(about)
        if not (first and first.contested and first.cast.damage_parts):
            return
        cast, target = first.cast, use.target if "on" in self.model_fields_set else first.target
        if target.gone or (target is not first.target and hooks.cannot_target(use.fight, cast, target)):
            return
        parts = []
        for part in cast.damage_parts[: len(cast.technique.damage_parts) or 1]:  # The rest are a buff's.
            base = _base(first, part, one_hit=isinstance(about, AttackResult))
            worth = Modifier(Decimal(base * self.free_attack) / 100, "free attack", "base")
            parts.append(part._replace(base=worth, of_max=False, formula=None))
        template = "{name} gives {actor} a free attack on {target}."
        cover = f"{{actor}} has a free attack on {target.name}."
        use.fight.tell("note", template, first.user, target, (), use.seen_by, cover, name=use.name)
        plain = copy(cast.action)
        plain.options = ()
        cast = replace(cast, action=plain, damage_parts=tuple(parts), event=None)
        attack = Attack(cast, first.user, target, cast.modifiers, 1, True)
        if target is first.target:  # It has got past their auto-dodges and barriers already.
            attack.modifiers = first.modifiers
        else:
            try_to_avoid(attack)
        if not attack.stopped and (share := roll(attack)):
            deal(attack, share, attack.may_crit and is_critical(attack))
