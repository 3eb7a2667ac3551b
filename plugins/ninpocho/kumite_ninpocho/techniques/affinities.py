"""Affinity moves, posted like `Ember (overcharge)`. Combo, Clash and Channeling have modules of their own."""

from __future__ import annotations

from decimal import Decimal

from kumite import Line, hook
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.moves import GREATER, LESSER, Move, MoveRules, move_name
from kumite_ninpocho.engine.options import TechniqueOption
from kumite_ninpocho.engine.records import Fight, Fighter

MOVES = {
    "overcharge": MoveRules("ninjutsu", LESSER, (("damage", 15, "percent"), ("cp_cost", 20, "percent"))),
    "spread": MoveRules("ninjutsu", LESSER, once=True, attack=True),
    "focus": MoveRules(
        "ninjutsu", LESSER, (("accuracy", 2, "add"), ("critical_range", 1, "add")), True, attack=True
    ),
    "debilitate": MoveRules("ninjutsu", LESSER, (("effect_chance", 150, "share"),), once=True, attack=True),
    "handseal expert": MoveRules("ninjutsu", LESSER, (("timing", Decimal("-0.5"), "add"),), hands=2),
    "control": MoveRules("ninjutsu", GREATER, (("cp_cost", -10, "percent"),), hands=1),
    "feint": MoveRules("ninjutsu", GREATER, attack=True),
}


class Spread(Move):
    more_targets = 1

    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        return super().why_illegal(fight, fighter, action) or (
            None if action.technique.damage_parts else "the move is for damage"
        )


class HandsealExpert(Move):
    def why_illegal(self, fight: Fight, fighter: Fighter, action: UseTechnique) -> str | None:
        hostile = action.technique.harmful or any(
            each.team != fighter.team for each in action.aimed_at(fight, fighter)
        )
        return (
            "the move is for support of oneself or an ally"
            if hostile
            else super().why_illegal(fight, fighter, action)
        )


class Feint(Move):
    is_feint = True


_SPECIAL = {"spread": Spread, "handseal expert": HandsealExpert, "feint": Feint}


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    name = move_name(words)
    return _SPECIAL.get(name, Move)(name, MOVES[name]) if name in MOVES else None


@hook
def move_names(fight: Fight, school: str) -> list[str]:
    return [*MOVES] if school == "ninjutsu" else []
