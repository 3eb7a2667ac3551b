"""Damage is base x (1 + bonuses) x the hit's share x critical x (1 - reduction), rounded once.

The attacker's bonuses and the target's weaknesses share one cap. Only Genjutsu reduction lessens a Genjutsu.
Damage that is a percent of a maximum takes the hit's share and nothing else.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from kumite import (
    Amount,
    Audience,
    Damage,
    DamageEffect,
    Gauge,
    Modifier,
    Number,
    Secret,
    Use,
    may_recover,
    show_number,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import DAMAGE_TYPES, DamagePart
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, NON_ELEMENTAL, OTHER_ELEMENTS
from kumite_ninpocho.engine.action_points import lose_ap
from kumite_ninpocho.engine.numbers import has_modifiers, work
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect
from kumite_ninpocho.engine.records import Attack, Fight, Fighter, HitDamage, Lingering
from kumite_ninpocho.engine.unstoppable import stoppable, unstoppable_part
from kumite_ninpocho.quantities import (
    CRITICAL_BONUS,
    CRITICAL_MULTIPLIER,
    CRITICAL_TAKEN,
    DAMAGE,
    DAMAGE_REDUCTION,
    DAMAGE_TAKEN,
    GENJUTSU_REDUCTION,
    PIERCE,
)

CRITICAL = 2
PASSIVE = "passive"  # The tag of damage that is neither an attack nor a price that its victim pays.

_BONUS, _TAKEN = CRITICAL_BONUS.key, CRITICAL_TAKEN.key
_ELEMENTS = frozenset((*BASE_ELEMENTS, *OTHER_ELEMENTS)) - {NON_ELEMENTAL}
_TEMPLATES = {"hp": "{target} takes {amount} damage.", "cp": "{target} takes {amount} CP damage."}


def deal(attack: Attack, share: int, critical: bool) -> None:
    cast, target = attack.cast, attack.target
    fight = cast.fight
    for part in cast.damage_parts:
        if target.gone:
            return
        number = outgoing(attack, part)
        if share < 100:
            number.add(share, "partial hit", "share")
        if attack.past_barrier < 100:
            number = stoppable(attack, part, number)  # The rest landed as the barrier was hit.
            number.add(attack.past_barrier, "past the barrier", "share")
        if not part.of_max:
            if critical:
                number.add(_critical_multiplier(attack, number), "critical", "times")
            _defend(attack, part, number)
        damage = HitDamage(
            number, attack.user.name, cast.technique.name, part.pool, _TEMPLATES[part.pool], 0, part, share
        )
        chakra = target.pools["cp"].now
        dealt = fight.damage(target, damage)
        attack.damages += (damage,)
        if part.pool == "cp" and dealt > chakra:
            damage.overflow = dealt - chakra
            hooks.cp_overdrawn(fight, target, damage.overflow, attack.user)
        hooks.hit_lands(fight, target, attack, damage)


def outgoing(attack: Attack, part: DamagePart) -> Number:
    """One pool of one hit, with the attacker's bonuses and nothing of the target's."""
    cast = attack.cast
    tags = (cast.technique.tags - {*DAMAGE_TYPES.values()}) | part.tags if part.tags else cast.technique.tags
    if part.of_max:
        amount = Decimal(attack.target.pools[part.pool].max * part.base.value) / 100
        base = Modifier(amount, f"{part.base.value}% of the maximum", "base")
        return Number(DAMAGE, attack.user.name, [base], attack, tags)
    start = attack.bases(part.base, part.formula) if part.formula else (part.base,)
    return work(cast.fight, attack.user, DAMAGE, start, attack.modifiers, tags, attack)


def deal_unstoppable(attack: Attack) -> None:
    """Deal the part of one hit that goes through the barrier that takes the rest."""
    cast, target = attack.cast, attack.target
    for part in cast.damage_parts:
        whole = outgoing(attack, part)
        if not target.gone and (extra := unstoppable_part(attack, part, whole)):
            whole.add(extra - whole.total, "the barrier", "after")
            template = f"{_TEMPLATES[part.pool][:-1]} through the barrier."
            damage = HitDamage(whole, attack.user.name, cast.technique.name, part.pool, template, 0, part)
            cast.fight.damage(target, damage)


def _critical_multiplier(attack: Attack, damage: Number) -> Amount:
    """A critical never deals less than a plain hit. A line at 0 names each entry that moved it."""
    fight, target = attack.cast.fight, attack.target
    start = Modifier(1, "base", "base"), Modifier(CRITICAL, "critical", "times")
    multiplier = attack.number(CRITICAL_MULTIPLIER, *start).total
    if not (attack.modifiers or fight.review or attack.user.hooked[_BONUS] or target.hooked[_TAKEN]):
        return multiplier
    bonus = attack.number(CRITICAL_BONUS)
    taken = work(fight, target, CRITICAL_TAKEN, tags=damage.tags, about=attack)
    taken.modifiers = [replace(each, group=CRITICAL_TAKEN.name) for each in taken.modifiers]
    for each in (*bonus.modifiers, *taken.modifiers):
        damage.put(Modifier(0, each.label, source=each.source, seen_by=each.seen_by))
    return max(min(1, multiplier), multiplier + bonus.total + taken.total)


def _defend(attack: Attack, part: DamagePart, number: Number) -> None:
    fight, target = attack.cast.fight, attack.target
    illusion = attack.cast.technique.school == "genjutsu" and "illusionary" in number.tags
    if has_modifiers(fight, target, DAMAGE_TAKEN):
        fight.consult(target, DAMAGE_TAKEN, number)
        if illusion:
            _drop_general_relief(attack, number)
    quantity = GENJUTSU_REDUCTION if illusion else DAMAGE_REDUCTION
    if has_modifiers(fight, target, quantity):
        reduction = work(fight, target, quantity, tags=number.tags, about=attack).total
        if reduction and (reduction := max(0, reduction - attack.number(PIERCE).total)):
            extra = attack.past_barrier == 100 and unstoppable_part(attack, part, number)
            number.add(reduction, "damage reduction", "reduce", seen_by=(target.name,))
            if extra:
                number.add(
                    Decimal(extra * reduction) / 100, "unstoppable", "after", seen_by=(attack.user.name,)
                )


def _drop_general_relief(attack: Attack, number: Number) -> None:
    """Remove the reductions that apply to any jutsu. Only those that name Genjutsu lessen one."""
    general = Number(DAMAGE, number.owner, (), attack, ("jutsu",))
    attack.cast.fight.consult(attack.target, DAMAGE_TAKEN, general)
    for modifier in general.modifiers:
        if modifier.value < (modifier.stage == "times") and modifier in number.modifiers:
            number.modifiers.remove(modifier)


def suffer(
    fight: Fight,
    fighter: Fighter,
    amount: Amount | Modifier,
    cause: str,
    by: str | None = None,
    pool: str = "hp",
    technique: str = "",
    illusory: bool = False,
    label: Secret | None = None,
    types: tuple[str, ...] = (PASSIVE,),
    changes: Sequence[Modifier] = (),
) -> Amount:
    """Deal passive damage, which no reduction, barrier or temporary HP stops. The cause is public."""
    base = amount if isinstance(amount, Modifier) else Modifier(amount, cause, "base")
    if fighter.gone or base.value <= 0:
        return 0
    template = f"{_TEMPLATES[pool][:-1]} from {cause.replace('{', '{{').replace('}', '}}')}."
    number = Number(
        DAMAGE, fighter.name, [base, *changes], tags=(*types, "illusionary") if illusory else types
    )
    chakra = fighter.pools["cp"].now
    kind = Lingering if technique else Damage
    dealt = fight.damage(fighter, kind(number, by, technique or cause, pool, template, label=label or cause))
    if pool == "cp" and dealt > chakra:
        hooks.cp_overdrawn(fight, fighter, dealt - chakra, fight.fighters.get(by or ""))
    return dealt


class PassiveDamage(DamageEffect, NinpochoEffect):
    """`{damage: 200}` deals passive damage once. It may be dice or `5%`, and may have `pool: cp` or `ap`.

    With a `type`, the victim's `damage_taken` for only that type counts, unless it is a percent of a maximum.
    """

    key = "damage"
    moves_allowances = True

    def outcome(self) -> str:
        return f"losing {self.damage} AP" if self.pool == "ap" else super().outcome()

    def hostile(self) -> bool:
        return self.lands_on == "target"

    def move(self, use: Use, gauge: Gauge, amount: Modifier) -> None:
        cause, by = (use.name, use.user.name) if use.seen_by is None else ("an effect", None)
        if gauge.refills:
            lose_ap(use.fight, self.bearer(use), amount.value, cause)
            return
        illusory, label = isinstance(use, EffectContext) and use.illusory, Secret(use.name, use.seen_by)
        fight, victim = use.fight, self.bearer(use)
        types = self.type if _ELEMENTS.isdisjoint(self.type) else (*self.type, "elemental")
        of_max = self.percent or (self.formula and self.formula.unit)
        changes = _taken_by_type(fight, victim, types) if types and not of_max else ()
        if "unreducible" not in types:
            types = (*types, PASSIVE)
        suffer(fight, victim, amount, cause, by, gauge.name, "", illusory, label, types, changes)


def _taken_by_type(fight: Fight, victim: Fighter, types: tuple[str, ...]) -> list[Modifier]:
    """The victim's weaknesses and resistances that name one of these types."""
    typed, plain = Number(DAMAGE, victim.name, tags=types), Number(DAMAGE, victim.name)
    for number in (typed, plain):
        fight.consult(victim, DAMAGE_TAKEN, number)
    return [each for each in typed.modifiers if each not in plain.modifiers]


def restore(
    fight: Fight,
    fighter: Fighter,
    pool: str,
    amount: Amount,
    cause: str,
    working: tuple[Number, ...] = (),
    ordinary: bool = True,
    seen_by: Audience = None,
    label: Secret | None = None,
) -> Amount:
    """Give back HP or CP. Ordinary healing stops short of illusionary damage. Anyone sees the gain."""
    held = fighter.pools[pool]
    if fighter.hooked["forbid_recovery"] and not may_recover(
        fight, fighter, pool, label.text if label else cause
    ):
        return 0
    barred = hooks.beyond_healing(fight, fighter, "hp") if ordinary and pool == "hp" else 0
    amount = max(0, min(amount, held.max - held.now - (barred or 0)))
    if amount or working:
        template = "{actor} regains {amount} {pool} from {cause}."
        unit = pool.upper()
        cover = f"{{actor}} regains {show_number(amount)} {unit}." if amount and seen_by is not None else None
        fight.tell(
            "heal", template, fighter, None, working, seen_by, cover, amount=amount, pool=unit, cause=cause
        )
        fight.change(fighter, pool, amount, label=label or Secret(cause, seen_by))
    return amount
