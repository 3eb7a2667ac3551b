"""The d20 RP rules: initiative, opposed d20 rolls, hand seals, tools and minions."""

from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.data.techniques import Technique
from kumite_d20_rp.engine.actions import Suggestion, TurnAction
from kumite_d20_rp.engine.attacks import harm, strike
from kumite_d20_rp.engine.casting import Cast
from kumite_d20_rp.engine.escapes import Escape
from kumite_d20_rp.engine.minions import Recruit
from kumite_d20_rp.engine.records import Attack, AttackProfile, Defence
from kumite_d20_rp.engine.strikes import Strike
from kumite_d20_rp.engine.tools import ToolLine, ToolUse

__all__ = [
    "Attack",
    "AttackProfile",
    "Cast",
    "Defence",
    "Escape",
    "Fight",
    "Fighter",
    "Recruit",
    "Sheet",
    "Strike",
    "Suggestion",
    "Technique",
    "ToolLine",
    "ToolUse",
    "TurnAction",
    "harm",
    "hooks",
    "strike",
]
