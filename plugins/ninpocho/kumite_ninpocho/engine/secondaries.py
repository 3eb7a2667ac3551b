"""Level, the pools and the secondaries, all of which follow from the stats and the class.

The level chart and the values of High, Average and Low are not published, so the defaults are ours and a
group can give its own under `rulings`.
"""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from kumite import (
    Exact,
    Modifier,
    Number,
    Options,
    Quantity,
    Refusal,
    Whole,
    hook,
    modifies,
    reads,
    show_number,
)
from kumite_ninpocho.data.classes import ROOKIE_MODIFIER
from kumite_ninpocho.data.vocabulary import AimName
from kumite_ninpocho.engine.records import Fight, Fighter
from kumite_ninpocho.quantities import (
    ACCURACY,
    AWARENESS,
    CP_MODIFIER,
    DODGE,
    GENJUTSU_DC,
    GENJUTSU_SAVE,
    HP_MODIFIER,
    MAX_CP,
    MAX_HP,
    STEALTH,
)

HIGHEST_LEVEL = 15
POWER_A_LEVEL = 240  # Ours.
# For each accuracy: the attacker's number and secondary, then the defender's.
OPPOSED: dict[AimName, tuple[Quantity, str, Quantity, str]] = {
    "melee": (ACCURACY, "melee", DODGE, "melee_dodge"),
    "ranged": (ACCURACY, "ranged", DODGE, "ranged_dodge"),
    "ninjutsu": (ACCURACY, "ninjutsu", DODGE, "ninjutsu_dodge"),
    "genjutsu": (GENJUTSU_DC, "genjutsu_dc", GENJUTSU_SAVE, "genjutsu_save"),
}


def _for_each_level(typed: object) -> object:
    if isinstance(typed, list | tuple) and len(typed) != HIGHEST_LEVEL:
        raise Refusal(
            f"This has {len(typed)} values.", f"Give one number, or {HIGHEST_LEVEL}: one for each level."
        )
    return typed if isinstance(typed, list | tuple) else [typed] * HIGHEST_LEVEL


ByLevel = Annotated[tuple[Exact, ...], reads(_for_each_level)]


class Charts(Options):
    levels: tuple[Whole, ...] | None = Field(
        None,
        min_length=1,
        max_length=HIGHEST_LEVEL,
        description="The least Power Level of each level, from 1.",
    )
    high: ByLevel | None = Field(
        None, description="What High adds: a number, or one for each level. Ours is 2."
    )
    average: ByLevel | None = Field(None, description="What Average adds, likewise. Ours is 0.")
    low: ByLevel | None = Field(None, description="What Low adds, likewise. Ours is -1.")


_OURS = {"high": Modifier(2, "High (ours)", "base"), "low": Modifier(-1, "Low (ours)", "base")}


def level(fight: Fight, fighter: Fighter) -> int:
    sheet, chart = fighter.sheet, fight.options(Charts).levels
    if sheet.level:
        return sheet.level
    if chart:
        return max(1, sum(least <= sheet.total_stats for least in chart))
    return min(HIGHEST_LEVEL, sheet.total_stats // POWER_A_LEVEL + 1)


def rating(fight: Fight, fighter: Fighter, secondary: str) -> tuple[Modifier, ...]:
    """The base of a secondary, before any buff."""
    bonus, slot = fighter.sheet.ratings[secondary]
    if not slot:
        return bonus
    charts = fight.options(Charts)
    if chart := charts.average if slot == "average" else charts.high if slot == "high" else charts.low:
        return (*bonus, Modifier(chart[level(fight, fighter) - 1], slot.title(), "base"))
    return (*bonus, _OURS[slot]) if slot in _OURS else bonus


def totals(fight: Fight, fighter: Fighter) -> Iterator[tuple[str, Number]]:
    """Each secondary with its buffs, as it stands against any technique that rolls it."""
    for aim, (offence, with_, defence, against) in OPPOSED.items():
        tags = (aim if aim in ("melee", "ranged") else f"{aim} accuracy",)
        yield with_, fight.number(fighter, offence, rating(fight, fighter, with_), tags=tags)
        yield against, fight.number(fighter, defence, rating(fight, fighter, against), tags=tags)
    for quantity in (STEALTH, AWARENESS):
        yield quantity.name, fight.number(fighter, quantity, rating(fight, fighter, quantity.name))


def _class_modifier(fight: Fight, fighter: Fighter, quantity: Quantity) -> Number:
    build = fighter.sheet.custom_class
    value = ROOKIE_MODIFIER if not build else build.hp if quantity is HP_MODIFIER else build.cp
    return fight.number(fighter, quantity, [Modifier(value, build.name if build else "Rookie", "base")])


@modifies(MAX_HP, MAX_CP, phase="early")
def from_stats(fight: Fight, fighter: Fighter, number: Number) -> None:
    stats, for_hp = fighter.sheet.stats, number.quantity is MAX_HP
    modifier = _class_modifier(fight, fighter, HP_MODIFIER if for_hp else CP_MODIFIER).total
    stat, name = (stats.stamina, "Stamina") if for_hp else (stats.chakra_control, "Chakra Control")
    lvl = level(fight, fighter)
    number.add((modifier + lvl) * stat, f"from ({modifier} + level {lvl}) x {stat} {name}", "base")


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> Iterator[Number]:
    sheet = fighter.sheet
    stats = [Modifier(value, name.replace("_", " "), "base") for name, value in sheet.stats]
    yield Number(Quantity("power_level", ""), fighter.name, stats)
    by_chart = (
        "by the chart" if fight.options(Charts).levels else f"from Power Level / {POWER_A_LEVEL} + 1 (ours)"
    )
    reached = Modifier(level(fight, fighter), "as stated" if sheet.level else by_chart, "base")
    yield Number(Quantity("level", ""), fighter.name, [reached])
    yield _class_modifier(fight, fighter, HP_MODIFIER)
    yield _class_modifier(fight, fighter, CP_MODIFIER)
    for name, number in totals(fight, fighter):
        number.about = f"{name} accuracy" if name in OPPOSED else name.replace("_", " ")
        yield number


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    stated = (
        ("HP", sheet.hp, fighter.pools["hp"].max),
        ("CP", sheet.cp, fighter.pools["cp"].max),
        ("Power Level", sheet.power_level, sheet.total_stats),
    )
    for what, claimed, actual in stated:
        if claimed is not None and claimed != actual:
            yield f"{what} is stated as {show_number(claimed)}, but is played as {show_number(actual)}."
    if build := sheet.custom_class:
        played = level(fight, fighter)
        for pool, added in (("HP", build.hp_level), ("CP", build.cp_level)):
            if added not in (None, played):
                yield f"The {pool} formula adds {added} for the level, but is played at level {played}."
