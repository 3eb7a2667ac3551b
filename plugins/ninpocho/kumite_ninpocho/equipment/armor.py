"""Light armor, heavy armor and No Armor. A sheet with no `armor` has none of these rules."""

from __future__ import annotations

from decimal import Decimal

from kumite import ModifierTo, hook
from kumite_ninpocho.engine.numbers import Modifying
from kumite_ninpocho.engine.records import Attack, Fight, Fighter

ARMOR = {
    "light": (
        ModifierTo("dodge", 1, "light armor"),
        ModifierTo("chance_suffered", -5, "light armor", only=("secondary effect",)),
    ),
    "heavy": (
        ModifierTo("damage_reduction", 5, "heavy armor", only=("physical", "elemental")),
        ModifierTo("hp_modifier", 5, "heavy armor"),
        ModifierTo("cp_cost", 15, "heavy armor", "percent"),
        ModifierTo("chance_suffered", -10, "heavy armor", only=("secondary effect",)),
    ),
    "no armor": (
        ModifierTo("timing", Decimal("-0.25"), "No Armor", only=("ninjutsu", "taijutsu", "genjutsu")),
        ModifierTo("effect_chance", 5, "No Armor", only=("ninjutsu", "taijutsu")),
    ),
}
LIGHT_TURNS_AWAY = 25  # The share of a hit that light armor makes a miss.


class Armor(Modifying):
    name = "armor"
    shown = False

    def modifiers(self, fighter: Fighter) -> tuple[ModifierTo, ...]:
        return ARMOR.get(fighter.sheet.armor or "", ())

    @hook
    def grade_hit(self, fight: Fight, fighter: Fighter, attack: Attack, share: int) -> int | None:
        return 0 if share == LIGHT_TURNS_AWAY and fighter.sheet.armor == "light" else None


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.armor:
        fight.attach(fighter, Armor())
