"""Light armor, heavy armor and No Armor. A sheet with no `armor` has none of these rules."""

from __future__ import annotations

from decimal import Decimal

from kumite import hook
from kumite_ninpocho.engine.records import Attack, Fight, Fighter
from kumite_ninpocho.engine.tweaks import Tweak, Tweaking

ARMOR = {
    "light": (
        Tweak("dodge", 1, "light armor"),
        Tweak("chance_suffered", -5, "light armor", only=("secondary effect",)),
    ),
    "heavy": (
        Tweak("damage_reduction", 5, "heavy armor", only=("physical", "elemental")),
        Tweak("hp_modifier", 5, "heavy armor"),
        Tweak("cp_cost", 15, "heavy armor", "percent"),
        Tweak("chance_suffered", -10, "heavy armor", only=("secondary effect",)),
    ),
    "no armor": (
        Tweak("timing", Decimal("-0.25"), "No Armor", only=("ninjutsu", "taijutsu", "genjutsu")),
        Tweak("effect_chance", 5, "No Armor", only=("ninjutsu", "taijutsu")),
    ),
}
LIGHT_TURNS_AWAY = 25  # The share of a hit that light armor makes a miss.


class Armor(Tweaking):
    name = "armor"
    shown = False

    def tweaks(self, fighter: Fighter) -> tuple[Tweak, ...]:
        return ARMOR.get(fighter.sheet.armor or "", ())

    @hook
    def grade_hit(self, fight: Fight, fighter: Fighter, attack: Attack, share: int) -> int | None:
        return 0 if share == LIGHT_TURNS_AWAY and fighter.sheet.armor == "light" else None


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.armor:
        fight.attach(fighter, Armor())
