"""POW against AGL: a game without dice, in which each turn answers what is incoming and then attacks."""

from kumite_pow_agl import hooks
from kumite_pow_agl.data.sheets import Fight, Fighter, Sheet, Technique
from kumite_pow_agl.engine.actions import Fault, TurnAction
from kumite_pow_agl.engine.answers import Answer, Block, Dodge, Take
from kumite_pow_agl.engine.attacks import Attack
from kumite_pow_agl.engine.harm import Harm
from kumite_pow_agl.engine.incoming import Incoming, Throw
from kumite_pow_agl.engine.movement import Move
from kumite_pow_agl.engine.plans import Plan

__all__ = [
    "Answer",
    "Attack",
    "Block",
    "Dodge",
    "Fault",
    "Fight",
    "Fighter",
    "Harm",
    "Incoming",
    "Move",
    "Plan",
    "Sheet",
    "Take",
    "Technique",
    "Throw",
    "TurnAction",
    "hooks",
]
