"""Range grows by 2% a SOL for Ninjutsu, by 1% an AGL for throws, and by the greater if it is infused."""

from dataclasses import replace

from kumite import Amount, Modifier, Number, Quantity, hook, modifies
from kumite_pow_agl import Fight, Fighter, Technique
from kumite_pow_agl.engine.places import centimetres
from kumite_pow_agl.engine.stats import AGL, RANGE, SOL, rate

REACH_METRES = 2
PERCENT_A_POINT = {
    "ninjutsu": {"sol": 2},
    "genjutsu": {"sol": 2},
    "physical": {"agl": 1},
    "infused": {"sol": 2, "agl": 1},
}

REACH = Quantity("reach", "The metres within which anything with no range works.", least=0, tags=())


def attack_range(fight: Fight, fighter: Fighter, technique: Technique | None) -> Number:
    if technique is None or technique.range is None:
        return fight.number(fighter, REACH, [Modifier(REACH_METRES, "arm's length (ours)", "base")])
    scalers = PERCENT_A_POINT[technique.kind]
    percent, stat = max(
        (scalers[stat.name] * rate(fight, fighter, stat, "range").total, stat.name)
        for stat in (SOL, AGL)
        if stat.name in scalers
    )
    modifiers = [
        Modifier(technique.range, technique.name, "base"),
        Modifier(percent, stat.upper(), "percent"),
    ]
    return fight.number(fighter, RANGE, modifiers, technique, technique.tags)


@hook
def range_of(fight: Fight, fighter: Fighter, technique: Technique) -> Amount | None:
    if technique.kind == "genjutsu" and technique.range is None:
        return None  # It works on anyone in sight.
    return centimetres(attack_range(fight, fighter, technique).total)


@modifies(RANGE, phase="late")
def boosters_add_last(number: Number) -> None:
    """SOL and AGL multiply only the base range. A booster's metres are added afterward."""
    number.modifiers = [replace(m, stage="after") if m.stage == "add" else m for m in number.modifiers]


@hook
def describe_sheet(fight: Fight, fighter: Fighter) -> list[Number]:
    numbers = [attack_range(fight, fighter, None)]
    for technique in fighter.sheet.techniques:
        if technique.range and technique.kind != "buff":
            numbers.append(attack_range(fight, fighter, technique))
            numbers[-1].about = f"{technique.name} range"
    return numbers
