"""Melee can't cross between the air and the ground, and an airborne target has -4 dodge against the rest."""

from __future__ import annotations

from kumite import ModifierTo, hook
from kumite_ninpocho.engine.numbers import Modifying
from kumite_ninpocho.engine.records import Cast, Fight, Fighter

EXPOSED = ModifierTo("dodge", -4, "airborne", only=("ranged", "ninjutsu accuracy"))


class Airborne(Modifying):
    """Out of reach of melee from the ground."""

    name = "airborne"
    inflictable = True

    def modifiers(self, fighter: Fighter) -> tuple[ModifierTo, ...]:
        return (EXPOSED,)

    @hook
    def cannot_target(self, fight: Fight, cast: Cast, target: Fighter) -> str | None:
        apart = bool(cast.user.get(Airborne)) != bool(target.get(Airborne))
        return (
            "melee can't cross between the air and the ground"
            if apart and cast.technique.rolls == "melee"
            else None
        )

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.lift(self, f"{fighter.name} falls")
