"""Strength adds damage once to every melee attack, armed or not."""

from collections.abc import Iterator

from kumite import Modifier, Number, hook, modifies
from kumite_d20_rp.blows import DAMAGE
from kumite_d20_rp.checks import figure, stat_value
from kumite_d20_rp.sheets import Fight, Fighter

STR_PER_POINT = 5  # Or part of it.
MOST_EXTRA = 5


def _extra(fight: Fight, fighter: Fighter) -> int:
    return min(MOST_EXTRA, -(-stat_value(fight, fighter, "str") // STR_PER_POINT))


@modifies(DAMAGE)
def add_strength(fight: Fight, fighter: Fighter, number: Number) -> None:
    if "melee" in number.tags and (extra := _extra(fight, fighter)) > 0:
        number.add(extra, "strength")


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    yield figure("extra_melee_damage", fighter, Modifier(max(0, _extra(fight, fighter)), "strength"))
