"""A technique's effects land only on a full hit: bleeding and the like first, then the secondary effects.

A natural 20 adds 15 to every chance. An effect with no chance stated always happens, and one `on: self`
happens once however many targets there are.
"""

from __future__ import annotations

from collections.abc import Iterable

from kumite import Amount, Effect, Modifier, Number, Quantity
from kumite_ninpocho.engine.manners import Landing, Rider
from kumite_ninpocho.engine.records import Attack
from kumite_ninpocho.engine.tweaks import in_points
from kumite_ninpocho.quantities import CHANCE_SUFFERED, EFFECT_CHANCE, POTENCY

NATURAL_20_BONUS = 15


def chance_of(attack: Attack, quantity: Quantity, base: Amount, resisted: bool = True) -> Number:
    """The chance that an attack has an effect, with both fighters' modifiers."""
    cast = attack.cast
    number = attack.number(quantity, Modifier(base, "base"))
    if attack.natural:
        number.add(NATURAL_20_BONUS, "natural 20")
    if resisted and attack.contested:
        if quantity is EFFECT_CHANCE and cast.technique.school in ("ninjutsu", "taijutsu"):
            number.tags = cast.technique.tags | {"secondary effect"}
        cast.fight.consult(attack.target, CHANCE_SUFFERED, number)
    return in_points(number)


def landing_of(attack: Attack) -> Landing:
    cast = attack.cast
    technique = cast.technique
    return Landing(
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
        bool(technique.harms),
        technique.rolls,
    )


def land_effects(attack: Attack, effects: Iterable[Effect], landing: Landing | None = None) -> None:
    fight = attack.cast.fight
    landing = landing or landing_of(attack)
    first = not any(earlier.best == 100 for earlier in attack.cast.attacks if earlier is not attack)
    odds = [
        (effect, effect.odds(fight) if isinstance(effect, Rider) else EFFECT_CHANCE) for effect in effects
    ]
    for effect, quantity in sorted(odds, key=lambda pair: pair[1] is EFFECT_CHANCE):
        lapsed = landing.parent is not None and not landing.parent.id
        if (first or effect.on != "self") and not (lapsed or effect.bearer(landing).gone):
            chance = (
                None
                if effect.chance is None
                else chance_of(attack, quantity, effect.chance, effect.on != "self")
            )
            fight.apply(effect, landing, chance)
