"""Strength adds damage once to every melee attack, armed or not."""

from collections.abc import Iterator
from functools import cache

from kumite import Modifier, Number, hook, modifies
from kumite_d20_rp import Fight, Fighter
from kumite_d20_rp.engine.checks import figure, stat_value
from kumite_d20_rp.engine.records import DAMAGE

STR_PER_POINT = 5  # Or part of it.
MOST_EXTRA = 5


@cache
def _extra(strength: int) -> Modifier:
    return Modifier(max(0, min(MOST_EXTRA, -(-strength // STR_PER_POINT))), "strength")


@modifies(DAMAGE)
def add_strength(fight: Fight, fighter: Fighter, number: Number) -> None:
    if "melee" in number.tags and (strength := stat_value(fight, fighter, "str", number.tags)) > 0:
        number.put(_extra(strength))


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    yield figure("extra_melee_damage", fighter, _extra(stat_value(fight, fighter, "str")))
