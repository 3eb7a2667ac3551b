"""A technique's effects land only on a full hit: bleeding and the like first, then the secondary effects.

A natural 20 adds 15 to every chance. An effect with no chance stated always happens, and one `on: self`
happens once however many targets there are.
A chance that the technique itself lists is a secondary effect's, even if it is of a wound or suppression.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from kumite import Amount, Effect, Formula, Hits, Modifier, Number, Quantity, Use, fold, try_chance
from kumite_ninpocho.engine.damage import deal
from kumite_ninpocho.engine.numbers import in_points
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect
from kumite_ninpocho.engine.records import Attack, Cast
from kumite_ninpocho.quantities import CHANCE_SUFFERED, EFFECT_CHANCE, MENDING_CHANCE, ONGOING_DAMAGE, POTENCY

NATURAL_20_BONUS = 15


class _Totals(list[tuple[Effect, EffectContext, Number | None]]):
    """The user's own effects that read the damage dealt, waiting until every target has been struck."""


def try_to_wound(attack: Attack, quantity: Quantity, base: Amount, what: str) -> bool:
    """Roll the chance that a weapon or a table gives an attack, with both fighters' modifiers."""
    chance = against_target(attack, attack.number(quantity, Modifier(base, "base")), resisted=True)
    return try_chance(attack.cast.fight, attack.user, chance, what, attack.target)


def lists_own_chance(cast: Cast, quantity: Quantity) -> bool:
    """Whether the technique has an effect with this kind of chance, which takes the place of a weapon's."""
    parts = (part for effect in cast.technique.effects for part in effect.parts())
    return any(isinstance(each, NinpochoEffect) and each.odds(cast.fight) is quantity for each in parts)


def _listed_chance(attack: Attack, quantity: Quantity, effect: Effect, base: Amount | Formula) -> Number:
    start = (
        attack.bases(Modifier(0, "base"), base) if isinstance(base, Formula) else (Modifier(base, "base"),)
    )
    number, technique = attack.number(quantity, *start), attack.cast.technique
    wound = quantity not in (EFFECT_CHANCE, MENDING_CHANCE)
    if wound:
        number.modifiers += attack.number(EFFECT_CHANCE).modifiers
    if quantity is not MENDING_CHANCE and technique.school in ("ninjutsu", "taijutsu"):
        number.tags = technique.tags | {"secondary effect"}
    number = against_target(attack, number, resisted=effect.on != "self")
    if wound:  # Debilitate's half becomes points, so that it too is under the cap.
        points = sum(each.value for each in number.modifiers if each.stage == "add")
        for each in number.modifiers:
            if each.stage == "share":
                each.value, each.stage = Decimal(points * (each.value - 100)) / 100, "add"
    return number


def against_target(attack: Attack, number: Number, resisted: bool) -> Number:
    if attack.natural_20:
        number.add(NATURAL_20_BONUS, "natural 20")
    if resisted and attack.contested:
        attack.cast.fight.consult(attack.target, CHANCE_SUFFERED, number)
    return in_points(number)


def context_of(attack: Attack) -> EffectContext:
    cast = attack.cast
    technique = cast.technique
    return EffectContext(
        cast.fight,
        attack.user,
        attack.target,
        technique.name,
        cast.seen_by,
        attack.parent or cast.parent,
        None if attack.parent or cast.parent else technique.lasts,
        attack.number(POTENCY).whole,
        attack.critical,
        technique.school == "genjutsu",
        technique.stacks,
        bool(technique.damage_parts),
        technique.rolls,
        attack.number(ONGOING_DAMAGE, Modifier(100, "base", "base")).total,
        attack,
    )


def deal_with_effects(attack: Attack, critical: bool) -> None:
    """Deal a full hit, and try the effects that are rolled for each. Only its own natural 20 helps them."""
    technique = attack.cast.technique
    attack.tally = attack.tally or Hits(technique.name)
    of_any, attack.natural_20 = attack.natural_20, attack.face == 20 and critical
    with attack.tally.hit(context_of(attack)) as landing:
        land_effects(attack, technique.per_hit, landing)
        attack.natural_20 = of_any
        deal(attack, 100, critical)


def land_effects(attack: Attack, effects: Iterable[Effect], landing: EffectContext | None = None) -> None:
    fight = attack.cast.fight
    landing = landing or context_of(attack)
    earlier = takewhile(lambda each: each is not attack, attack.cast.attacks)
    first = not any(each.best_share == 100 for each in earlier)
    odds = [
        (effect, effect.odds(fight) if isinstance(effect, NinpochoEffect) else EFFECT_CHANCE)
        for effect in effects
    ]
    for effect, quantity in sorted(odds, key=lambda pair: pair[1] is EFFECT_CHANCE):
        lapsed = landing.parent is not None and not landing.parent.id
        if (first or effect.on != "self" or landing.tally) and not (lapsed or effect.bearer(landing).gone):
            chance = (
                None if effect.chance is None else _listed_chance(attack, quantity, effect, effect.chance)
            )
            if len(attack.cast.targets) > 1 and not landing.tally and _reads_total(effect):
                attack.cast.note(_Totals).append((effect, landing, chance))
            else:
                fight.apply(effect, landing, chance)


def land_inner(use: Use, effects: Iterable[Effect]) -> None:
    """Land the effects inside another, with the chances of the attack that brought it, if one did."""
    if isinstance(use, EffectContext) and use.attack:
        land_effects(use.attack, effects, use)
    else:
        for effect in effects:
            use.fight.apply(effect, use)


def _reads_total(effect: Effect) -> bool:
    return effect.on == "self" and not effect.when and "damage dealt" in fold(str(effect.written()))


def land_totals(cast: Cast) -> None:
    """Land the effects for which `damage dealt` is the sum over all of the targets."""
    for effect, landing, chance in cast.note(_Totals):
        hits = (hit for attack in cast.attacks for hit in attack.damages)
        total = sum(hit.dealt for hit in hits if hit.pool in (None, "hp"))
        if not (cast.user.gone or (landing.parent and not landing.parent.id)):
            asked = replace(landing.occasion(), damage=total)
            cast.fight.apply(effect, replace(landing, asked=asked), chance)
