"""Ninpocho Chronicles: secret posts, merged on a ten-second line and paid for in AP."""

from kumite_ninpocho import hooks
from kumite_ninpocho.data.equipment import Ability, Item, Weapon
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import DamagePart, Technique
from kumite_ninpocho.engine.action_points import lose_ap
from kumite_ninpocho.engine.actions import RoundAction, TimedAction
from kumite_ninpocho.engine.damage import restore, suffer
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.options import EffectContext, NinpochoEffect, TechniqueOption, UseLimit
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, HitDamage
from kumite_ninpocho.engine.weapons import Wielding, in_hand

__all__ = [
    "Ability",
    "Attack",
    "Cast",
    "DamagePart",
    "EffectContext",
    "Fight",
    "Fighter",
    "HitDamage",
    "Item",
    "Maintained",
    "NinpochoEffect",
    "RoundAction",
    "Sheet",
    "Technique",
    "TechniqueOption",
    "TimedAction",
    "UseLimit",
    "UseTechnique",
    "Weapon",
    "Wielding",
    "action_for",
    "hooks",
    "in_hand",
    "lose_ap",
    "restore",
    "suffer",
]
