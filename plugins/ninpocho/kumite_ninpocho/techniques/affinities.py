"""Affinity moves, posted like `Ember (overcharge)`. Combo, Clash and Channeling have modules of their own."""

from __future__ import annotations

from decimal import Decimal
from typing import Final

from kumite import Line, hook
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.moves import GREATER, LESSER, Move, move_name
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import Fight, Fighter

FOCUS: Final = (("accuracy", 2, "add"), ("critical_range", 1, "add"))


class Spread(Move):
    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        harmless = None if action.technique.damage_parts else "the move is for damage"
        return super().why_illegal(fight, fighter, action) or harmless


class Support(Move):
    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        targets = action.aimed_at(fight, fighter)
        if action.technique.harmful or any(each.team != fighter.team for each in targets):
            return "the move is for support of oneself or an ally"
        return super().why_illegal(fight, fighter, action)


MOVES = (
    Move("overcharge", "ninjutsu", LESSER, (("damage", 15, "percent"), ("cp_cost", 20, "percent"))),
    Spread("spread", "ninjutsu", LESSER, once=True, attack=True, more_targets=1),
    Move("focus", "ninjutsu", LESSER, FOCUS, once=True, attack=True),
    Move("debilitate", "ninjutsu", LESSER, (("effect_chance", 150, "share"),), once=True, attack=True),
    Support("handseal expert", "ninjutsu", LESSER, (("timing", Decimal("-0.5"), "add"),), seal_hands=(2,)),
    Move("control", "ninjutsu", GREATER, (("cp_cost", -10, "percent"),), seal_hands=(1,)),
    Move("feint", "ninjutsu", GREATER, attack=True, is_feint=True),
)


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    return next((move for move in MOVES if move.name == move_name(words)), None)


@hook
def move_names(fight: Fight, school: str) -> list[str]:
    return [move.name for move in MOVES] if school == "ninjutsu" else []
